package dev.hellobench.results.store;

import dev.hellobench.secret.HomeFolder;
import dev.hellobench.secret.Scrubber;
import dev.hellobench.text.Json;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Takes what is private out of a record before it is stored or shown. */
public final class StoredTexts {
  // These quote what other programs said.
  private static final Set<String> QUOTING_KEYS =
      Set.of(
          "reason", "log_tail", "first_errors", "first_error", "fault", "example", Json.MESSAGES);
  // A request's path may look like a folder's.
  private static final Set<String> REQUEST_KEYS = Set.of("scenarios", "scenario", "ready_path");

  private StoredTexts() {}

  /** The same result, with no secret in its messages, and with ~ for the home folder. */
  public static <T extends Record> T scrubbed(T result) {
    JsonNode tree = withTilde(result);
    change(tree, false, QUOTING_KEYS, (text, quotes) -> quotes ? Scrubber.text(text) : text);
    return Json.storedReader(tree, result.getClass()).readValue(tree);
  }

  public static JsonNode withTilde(Record record) {
    return changePaths(Json.toStored(record), HomeFolder::shorten);
  }

  /** The reverse, for a run that goes on. */
  public static JsonNode withHomeFolder(JsonNode record) {
    return changePaths(record, HomeFolder::expand);
  }

  private static JsonNode changePaths(JsonNode record, UnaryOperator<String> change) {
    return change(
        record, false, REQUEST_KEYS, (text, ofRequest) -> ofRequest ? text : change.apply(text));
  }

  /** The {@code change} is told whether a text stands under one of the keys. */
  private static JsonNode change(
      JsonNode node, boolean under, Set<String> keys, BiFunction<String, Boolean, String> change) {
    if (node instanceof ObjectNode object) {
      for (Map.Entry<String, JsonNode> entry : object.properties()) {
        boolean isUnder = under || keys.contains(entry.getKey());
        entry.setValue(change(entry.getValue(), isUnder, keys, change));
      }
    } else if (node instanceof ArrayNode array) {
      IntStream.range(0, array.size())
          .forEach(index -> array.set(index, change(array.get(index), under, keys, change)));
    }
    return node.isString() ? Json.MAPPER.stringNode(change.apply(node.asString(), under)) : node;
  }
}
