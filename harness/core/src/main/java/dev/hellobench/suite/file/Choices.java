package dev.hellobench.suite.file;

import dev.hellobench.measure.Pacing;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings for a run from one source: a preset, a suite file or the command line. */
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
    List<String> jvmArgs,
    Optional<List<String>> standIns,
    JvmChoices jvms,
    LoadStyleChoices loadStyle) {

  public static final Choices NONE = onlyWarmUp(Optional.empty());

  public static final List<String> KEYS =
      Stream.of(
              List.of(
                  "servers",
                  "scenarios",
                  "tools",
                  "stand_in",
                  "connections",
                  "rates",
                  "slo",
                  "duration",
                  "warmup",
                  "timeout",
                  "rounds",
                  "budget",
                  "jvm_args"),
              JvmChoices.KEYS,
              LoadStyleChoices.KEYS)
          .flatMap(List::stream)
          .toList();

  /** Reads the {@link #KEYS}. */
  public static Choices read(YamlValue.Fields fields, Definitions definitions) {
    return new Choices(
        fields.get("servers").map(value -> value.nonEmptyList(definitions::serverName)),
        fields.get("scenarios").map(value -> value.nonEmptyList(definitions::scenarioName)),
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
        new SecretWithholder("suite").words(fields.texts("jvm_args")),
        fields.get("stand_in").map(value -> value.list(YamlValue::text)),
        JvmChoices.read(fields, definitions),
        LoadStyleChoices.read(fields));
  }

  /**
   * Keeps only a warm-up of zero. Such a part measures a cold start, so no preset may change it.
   */
  Choices coldStart() {
    return warmUp.filter(Duration::isZero).isPresent() ? onlyWarmUp(warmUp) : NONE;
  }

  private static Choices onlyWarmUp(Optional<Duration> warmUp) {
    return new Choices(
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        warmUp,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        List.of(),
        Optional.empty(),
        JvmChoices.NONE,
        LoadStyleChoices.NONE);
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
        // An explicit number of rounds cancels an earlier time budget.
        later.rounds.isPresent() ? later.budget : later.budget.or(this::budget),
        Stream.concat(jvmArgs.stream(), later.jvmArgs.stream()).toList(),
        later.standIns.or(this::standIns),
        jvms.then(later.jvms),
        loadStyle.then(later.loadStyle));
  }
}
