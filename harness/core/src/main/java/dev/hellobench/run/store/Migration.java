package dev.hellobench.run.store;

import dev.hellobench.measure.LoadStyle;
import dev.hellobench.text.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Brings the {@code run.json} of an older format into today's shape. The file is not changed. */
final class Migration {
  private static final int FIRST_WITH_PARTS = 3;
  private static final List<String> MOVED_INTO_THE_PART =
      List.of("servers", "scenarios", "connections", "pacing", "timing", "jvm_args");

  private Migration() {}

  /** All else that later formats added is optional. */
  static JsonNode toCurrent(JsonNode record) {
    if (record.path("format").asInt(0) < FIRST_WITH_PARTS
        && record instanceof ObjectNode whole
        && record.path("plan") instanceof ObjectNode plan) {
      whole.putObject("jdks");
      intoOnePart(plan);
    }
    if (record instanceof ObjectNode whole) {
      whole.putArray("imported"); // An imported run has a record of another kind.
    }
    return record;
  }

  private static void intoOnePart(ObjectNode plan) {
    ObjectNode part = plan.putArray("parts").addObject();
    MOVED_INTO_THE_PART.forEach(key -> part.set(key, plan.remove(key)));
    part.putObject("tools").set("names", plan.remove("tools")).putArray("spares");
    part.putArray("jvms");
    part.set("manner", Json.MAPPER.valueToTree(LoadStyle.USUAL));
    part.putArray("substitutions");
    plan.putArray("claims");
  }
}
