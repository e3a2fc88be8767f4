package dev.hellobench.text;

import java.util.LinkedHashSet;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The JSON dialect of every file that we write: snake_case keys, and the same bytes on every
 * system.
 */
public final class Json {
  public static final JsonMapper MAPPER =
      JsonMapper.builder()
          .addModule(MessageJson.module())
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .defaultPrettyPrinter(
              new DefaultPrettyPrinter(
                      Separators.createDefaultInstance()
                          .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                          .withObjectEmptySeparator("")
                          .withArrayEmptySeparator(""))
                  .withObjectIndenter(new DefaultIndenter("  ", "\n")))
          .build();

  /** The key under which a stored file lists the templates and values of its sentences. */
  public static final String MESSAGES = "messages";

  private Json() {}

  /** A record as it is stored. */
  public static ObjectNode toStored(Record value) {
    var written = new MessageJson.Written(new LinkedHashSet<>());
    ObjectNode json =
        MAPPER.writer().withAttribute(MessageJson.Written.class, written).valueToTree(value);
    written.messages().forEach(each -> json.withArray(MESSAGES).add(MessageJson.toArray(each)));
    return json;
  }

  /** Reads what {@link #toStored} wrote. */
  public static ObjectReader storedReader(JsonNode json, Class<?> type) {
    return MAPPER
        .readerFor(type)
        .withAttribute(MessageJson.Known.class, MessageJson.known(json.path(MESSAGES)));
  }

  public static String write(Object value) {
    return MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n";
  }

  /** For scripts: one line, in ASCII, which comes through any code page. */
  public static String line(Object value) {
    return MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(value) + "\n";
  }
}
