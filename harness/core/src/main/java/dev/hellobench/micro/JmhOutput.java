package dev.hellobench.micro;

import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.text.Json;
import dev.hellobench.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Reads what JMH wrote for one benchmark. */
final class JmhOutput {
  private static final String UNIT = "us/op";
  // Bounded, since each repetition of a group takes stack.
  private static final Pattern THROWN =
      Pattern.compile("\\b(?:\\w++\\.){1,20}\\w*(?:Exception|Error)\\b.*");

  private JmhOutput() {}

  /**
   * Each fork's figures. JMH's own score and error are not used, as they count every iteration as
   * an independent sample.
   */
  static List<MicroResult.Fork> forks(String json, MicroTiming timing) throws TrialFailure {
    JsonNode benchmark = onlyBenchmark(json);
    JsonNode wall = benchmark.path("primaryMetric");
    if (!wall.path("scoreUnit").asString("").equals(UNIT)) {
      throw new TrialFailure(
          "JMH did not report {0}. Have the benchmark give its average time in that unit.", UNIT);
    }
    JsonNode cpu = benchmark.path("secondaryMetrics").path("process.cpu");
    JsonNode allocation = benchmark.path("secondaryMetrics").path("process.alloc");
    List<MicroResult.Fork> forks = new ArrayList<>();
    for (int fork = 0; fork < timing.forks(); fork++) {
      forks.add(
          new MicroResult.Fork(
              mean(wall, fork, timing)
                  .orElseThrow(() -> new TrialFailure("JMH did not finish every iteration.")),
              mean(cpu, fork, timing),
              mean(allocation, fork, timing)));
    }
    return forks;
  }

  /** What went wrong, from the text of a JMH that failed. */
  static Message complaint(String output) {
    if (output.contains("Another JMH instance might be running")) {
      return Message.of(
          "another JMH is running, and the two would disturb each other. Wait until it ends.");
    }
    Matcher thrown = THROWN.matcher(output);
    String said =
        thrown.find() ? thrown.group() : String.join(" ", CommandOutput.lastLines(output, 2));
    return Message.verbatim(said.replaceFirst("\\.?$", "."));
  }

  private static JsonNode onlyBenchmark(String json) throws TrialFailure {
    try {
      JsonNode benchmarks = Json.MAPPER.readTree(json);
      if (benchmarks.isArray() && benchmarks.size() == 1) {
        return benchmarks.path(0);
      }
      throw new TrialFailure("JMH did not report exactly one result.");
    } catch (JacksonException e) {
      throw new TrialFailure("JMH's result is not readable JSON.");
    }
  }

  /** Empty unless every iteration has the figure: JMH leaves no mark where one is missing. */
  private static Optional<Double> mean(JsonNode metric, int fork, MicroTiming timing) {
    JsonNode forks = metric.path("rawData");
    List<Double> values =
        forks
            .path(fork)
            .valueStream()
            .filter(JsonNode::isNumber)
            .map(value -> value.numberValue().doubleValue())
            .filter(value -> value >= 0)
            .toList();
    return forks.size() == timing.forks() && values.size() == timing.iterations()
        ? Optional.of(values.stream().mapToDouble(Double::doubleValue).sum() / values.size())
            .filter(Double::isFinite)
        : Optional.empty();
  }
}
