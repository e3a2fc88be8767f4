package dev.hellobench.measure.load.tools;

import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.text.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/** Reads the generator's line of JSON, which may have come from another host. */
final class GeneratorJson {
  /** Beyond any real figure, and small enough that sums of them do not overflow. */
  private static final double LARGEST_FIGURE = 1e15;

  private GeneratorJson() {}

  static LoadResult read(String output) throws UnreadableOutputException {
    try {
      LoadResult result = of(Json.MAPPER.readTree(output));
      if (isWhole(result.detail().orElseThrow())
          && result.ok() <= result.completed()
          && isInRange(Json.MAPPER.valueToTree(result))) {
        return result;
      }
      throw unreadable();
    } catch (JacksonException e) {
      throw unreadable();
    }
  }

  private static LoadResult of(JsonNode json) {
    long completed = json.required("completed").longValue();
    long ok = json.required("ok").longValue();
    long failed = json.required("failed").longValue();
    Map<String, Long> errors = new HashMap<>();
    json.required("errors").forEachEntry((kind, count) -> errors.put(kind, count.longValue()));
    Latency latency =
        new Latency(
            number(json, "mean_ms"),
            number(json, "p50_ms"),
            number(json, "p90_ms"),
            number(json, "p99_ms"),
            number(json, "max_ms"));
    LoadDetail detail =
        Json.MAPPER
            .readerFor(LoadDetail.class)
            .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .readValue(json);
    return new LoadResult(
        completed,
        ok,
        failed,
        failed,
        ok + failed,
        errors,
        json.required("reported_rps").doubleValue(),
        latency,
        Optional.of(detail));
  }

  private static Optional<Double> number(JsonNode json, String key) {
    return Optional.of(json.required(key)).filter(JsonNode::isNumber).map(JsonNode::doubleValue);
  }

  private static boolean isWhole(LoadDetail detail) {
    return detail.seconds().stream().allMatch(Objects::nonNull)
        && detail.firstErrors().values().stream().allMatch(Objects::nonNull);
  }

  private static boolean isInRange(JsonNode figures) {
    return figures.isNumber()
        ? figures.doubleValue() >= 0 && figures.doubleValue() <= LARGEST_FIGURE
        : figures.valueStream().allMatch(GeneratorJson::isInRange);
  }

  private static UnreadableOutputException unreadable() {
    return new UnreadableOutputException("it is not the generator's line of JSON");
  }
}
