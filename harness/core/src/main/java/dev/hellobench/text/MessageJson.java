package dev.hellobench.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * In JSON a {@link Message} is its English sentence, which scripts read. A stored file also lists
 * the templates and values of its sentences, so that a report can show them in another language.
 */
final class MessageJson {
  /** The messages with values that were written. */
  record Written(Set<Message> messages) {}

  /** The messages of a file, by their English sentences. */
  record Known(Map<String, Message> messages) {}

  private MessageJson() {}

  static JacksonModule module() {
    return new SimpleModule()
        .addSerializer(Message.class, new Serializer())
        .addDeserializer(Message.class, new Deserializer());
  }

  /** For example: ["port {0} is in use", "8080"]. */
  static JsonNode toArray(Message message) {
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

  static Known known(JsonNode arrays) {
    Map<String, Message> messages = new HashMap<>();
    arrays
        .valueStream()
        .map(MessageJson::fromArray)
        .forEach(message -> messages.put(message.english(), message));
    return new Known(messages);
  }

  private static Message fromArray(JsonNode array) {
    return Message.of(
        array.path(0).asString(""),
        array
            .valueStream()
            .skip(1)
            .map(value -> value.isArray() ? fromArray(value) : value.asString(""))
            .toArray());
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
