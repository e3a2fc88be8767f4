package dev.hellobench.suite;

import dev.hellobench.model.Pacing;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What one source has chosen for a run: a preset, a suite file or the command line. */
public record Choices(
    Optional<List<String>> servers,
    Optional<List<String>> scenarios,
    Optional<List<String>> tools,
    Optional<List<Integer>> connections,
    Optional<List<Integer>> rates,
    Optional<Duration> slo,
    Optional<Duration> duration,
    Optional<Duration> warmUp,
    Optional<Duration> timeout,
    Optional<Integer> rounds,
    Optional<Duration> budget,
    List<String> jvmArgs) {

  static final List<String> KEYS =
      List.of(
          "servers",
          "scenarios",
          "tools",
          "connections",
          "rates",
          "slo",
          "duration",
          "warmup",
          "timeout",
          "rounds",
          "budget",
          "jvm_args");

  /** Reads the {@link #KEYS}. The two functions give the name of a server and of a scenario. */
  static Choices read(
      YamlValue.Fields fields,
      Function<YamlValue, String> server,
      Function<YamlValue, String> scenario) {
    return new Choices(
        fields.get("servers").map(value -> value.nonEmptyList(server)),
        fields.get("scenarios").map(value -> value.nonEmptyList(scenario)),
        fields.get("tools").map(value -> value.nonEmptyList(YamlValue::text)),
        fields
            .get("connections")
            .map(value -> value.nonEmptyList(item -> item.as(Values::connections))),
        fields.get("rates").map(value -> value.nonEmptyList(item -> item.as(Values::rate))),
        fields.get("slo").map(value -> value.as(Values::limit)),
        fields.get("duration").map(value -> value.as(Values::seconds)),
        fields.get("warmup").map(value -> value.as(Values::upToADay)),
        fields.get("timeout").map(value -> value.as(Values::seconds)),
        fields.get("rounds").map(value -> value.as(Values::rounds)),
        fields.get("budget").map(value -> value.as(Values::upToADay)),
        fields.texts("jvm_args"));
  }

  Optional<Pacing> pacing() {
    return rates.isEmpty() && slo.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Pacing(rates.orElse(List.of()).stream().distinct().sorted().toList(), slo));
  }

  /** These choices, replaced by those of {@code later} where it has any. JVM arguments add up. */
  Choices then(Choices later) {
    return new Choices(
        later.servers.or(this::servers),
        later.scenarios.or(this::scenarios),
        later.tools.or(this::tools),
        later.connections.or(this::connections),
        later.rates.or(this::rates),
        later.slo.or(this::slo),
        later.duration.or(this::duration),
        later.warmUp.or(this::warmUp),
        later.timeout.or(this::timeout),
        later.rounds.or(this::rounds),
        // Whoever asks for a number of rounds gets them all, whatever an earlier budget said.
        later.rounds.isPresent() ? later.budget : later.budget.or(this::budget),
        Stream.concat(jvmArgs.stream(), later.jvmArgs.stream()).toList());
  }
}
