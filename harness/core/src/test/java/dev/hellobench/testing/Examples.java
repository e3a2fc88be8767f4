package dev.hellobench.testing;

import dev.hellobench.model.Contender;
import dev.hellobench.model.JavaVersion;
import dev.hellobench.model.Latency;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.Machine;
import dev.hellobench.model.Measurement;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.Plan;
import dev.hellobench.model.Preset;
import dev.hellobench.model.RunRecord;
import dev.hellobench.model.ServerModel;
import dev.hellobench.model.ServerUse;
import dev.hellobench.model.Status;
import dev.hellobench.model.Timing;
import dev.hellobench.model.Trial;
import dev.hellobench.model.TrialResult;
import dev.hellobench.model.WarmUp;
import dev.hellobench.model.Workload;
import dev.hellobench.suite.Catalogue;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Made-up plans and results, for testing the code that only passes them around. */
public final class Examples {
  public static final Workload HELLO = new Workload("hello", "wrk", 40);
  public static final WarmUp SETTLED =
      new WarmUp(
          WarmUp.Outcome.SETTLED,
          Duration.ofSeconds(4),
          List.of(new WarmUp.Slice(Optional.of(9.0), Optional.empty())));

  private Examples() {}

  public static Plan plan(Preset preset, String... servers) {
    ServerModel model = Catalogue.servers().get("netty");
    List<Contender> contenders =
        Stream.of(servers)
            .map(name -> new Contender(name, model, List.of(), List.of(), Optional.empty(), false))
            .toList();
    Timing timing =
        new Timing(
            Duration.ofSeconds(1),
            Duration.ofSeconds(30),
            Duration.ofSeconds(10),
            3,
            Optional.of(Duration.ofMinutes(10)));
    return new Plan(
        "example",
        preset,
        contenders,
        List.of(Catalogue.scenarios().get("hello")),
        List.of("wrk"),
        List.of(40),
        Optional.empty(),
        timing,
        List.of(),
        7);
  }

  public static RunRecord record(Plan plan) {
    return new RunRecord(
        RunRecord.FORMAT,
        Instant.EPOCH,
        List.of("run"),
        Optional.empty(),
        plan,
        new Machine("Linux", "amd64", "CPU", 2, 1L << 33, false, Map.of()),
        new JavaVersion(17, "17.0.1", ""),
        Map.of(),
        List.of("-Xmx512m"),
        Optional.of(new Pinning(List.of(0), List.of(1))),
        Map.of("wrk", "4"),
        Map.of());
  }

  /** One second of load, in which some of the completed requests had a bad status. */
  public static LoadResult load(long completed, long bad, double p99Millis) {
    Latency latency =
        new Latency(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.of(p99Millis),
            Optional.of(2 * p99Millis));
    return new LoadResult(
        completed, completed - bad, bad, bad, completed, Map.of("status", bad), completed, latency);
  }

  public static Measurement measurement(LoadResult load, boolean reused) {
    ServerUse use =
        new ServerUse(
            Duration.ofMillis(400),
            Duration.ofMillis(100),
            Optional.of(100L << 20),
            Optional.of(17),
            Optional.empty());
    return new Measurement(
        load,
        reused,
        Optional.of(40L),
        Optional.of(use),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }

  public static TrialResult ok(String server, LoadResult load, boolean reused) {
    return new TrialResult(
        new Trial(1, server, HELLO, 1),
        Status.OK,
        Optional.empty(),
        Optional.of(SETTLED),
        Optional.of(measurement(load, reused)),
        Optional.empty(),
        Optional.empty(),
        List.of(),
        List.of(),
        Optional.empty());
  }

  public static TrialResult failed(String server, String reason, String... logTail) {
    return TrialResult.failed(new Trial(2, server, HELLO, 1), reason, List.of(logTail));
  }
}
