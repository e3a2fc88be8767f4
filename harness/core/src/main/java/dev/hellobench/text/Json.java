package dev.hellobench.text;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The JSON dialect of every file that we write: snake_case keys, and the same bytes on every
 * system.
 *
 * <p>A {@link Message} is written as its English sentence, which scripts read. A stored file also
 * lists the templates and values of its sentences, so that a report can show them in another
 * language.
 */
public final class Json {
  public static final JsonMapper MAPPER =
      JsonMapper.builder()
          .addModule(
              new SimpleModule()
                  .addSerializer(Message.class, new Serializer())
                  .addDeserializer(Message.class, new Deserializer()))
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

  /** The messages with values that were written. */
  private record Written(Set<Message> messages) {}

  /** The messages of a file, by their English sentences. */
  private record Known(Map<String, Message> messages) {}

  private Json() {}

  /** A record as it is stored. */
  public static ObjectNode toStored(Record value) {
    var written = new Written(new LinkedHashSet<>());
    ObjectNode json = MAPPER.writer().withAttribute(Written.class, written).valueToTree(value);
    written.messages().forEach(each -> json.withArray(MESSAGES).add(toArray(each)));
    return json;
  }

  /** Reads what {@link #toStored} wrote. */
  public static ObjectReader storedReader(JsonNode json, Class<?> type) {
    List<Message> messages = json.path(MESSAGES).valueStream().map(Json::fromArray).toList();
    Known known = new Known(Names.index(messages, Message::english));
    return MAPPER.readerFor(type).withAttribute(Known.class, known);
  }

  public static String write(Object value) {
    return MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n";
  }

  /** For scripts: one line, in ASCII, which comes through any code page. */
  public static String line(Object value) {
    return MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(value) + "\n";
  }

  /** For example: ["port {0} is in use", "8080"]. */
  private static JsonNode toArray(Message message) {
    ArrayNode array = JsonNodeFactory.instance.arrayNode().add(message.template());
    for (Object value : message.values()) {
      if (value instanceof Message inner) {
        array.add(toArray(inner));
      } else {
        array.add(value.toString());
      }
    }
    return array;
  }

  private static Message fromArray(JsonNode array) {
    Stream<Object> values =
        array
            .valueStream()
            .skip(1)
            .map(each -> each.isArray() ? fromArray(each) : each.asString(""));
    return Message.of(array.path(0).asString(""), values.toArray());
  }

  private static final class Serializer extends ValueSerializer<Message> {
    @Override
    public void serialize(Message message, JsonGenerator json, SerializationContext context) {
      if (context.getAttribute(Written.class) instanceof Written written
          && !message.values().isEmpty()) {
        written.messages().add(message);
      }
      json.writeString(message.english());
    }
  }

  private static final class Deserializer extends ValueDeserializer<Message> {
    @Override
    public Message deserialize(JsonParser json, DeserializationContext context) {
      String english = context.readValue(json, String.class);
      Message asStored = new Message(english, List.of());
      return context.getAttribute(Known.class) instanceof Known known
          ? known.messages().getOrDefault(english, asStored)
          : asStored;
    }
  }
}
