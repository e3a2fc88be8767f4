package dev.hellobench.testing;

import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.measure.LoadStyle;
import dev.hellobench.measure.Pacing;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Part.ToolList;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Made-up plans and results, for testing the code that only passes them around. */
public final class Examples {
  public static final Workload HELLO =
      new Workload("hello", "wrk", 40, Optional.empty(), Optional.empty(), Optional.empty());
  public static final WarmUp SETTLED =
      new WarmUp(
          WarmUp.Outcome.SETTLED,
          Duration.ofSeconds(4),
          List.of(new WarmUp.Slice(Optional.of(9.0), Optional.empty())));

  private Examples() {}

  public static Plan plan(Preset preset, String... servers) {
    ServerModel model = Catalogue.servers().get("netty");
    List<ServerSpec> specs =
        Stream.of(servers)
            .map(
                name ->
                    new ServerSpec(
                        name,
                        model,
                        List.of(),
                        List.of(),
                        Optional.empty(),
                        false,
                        Optional.empty()))
            .toList();
    return plan(preset, specs, List.of(40), Optional.empty());
  }

  /** The scenario hello, under wrk. */
  public static Plan plan(
      Preset preset, List<ServerSpec> servers, List<Integer> connections, Optional<Pacing> pacing) {
    Timing timing =
        new Timing(
            Duration.ofSeconds(1),
            Duration.ofSeconds(30),
            Duration.ofSeconds(10),
            3,
            Optional.of(Duration.ofMinutes(10)),
            Optional.empty());
    Part part =
        new Part(
            Optional.empty(),
            Optional.empty(),
            servers,
            List.of(Catalogue.scenarios().get("hello")),
            new ToolList(List.of("wrk"), List.of(), Optional.empty()),
            connections,
            List.of(),
            pacing,
            timing,
            List.of(),
            LoadStyle.USUAL,
            List.of(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());
    return new Plan("example", preset, List.of(part), List.of(), 7, Optional.empty());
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
        Map.of("wrk", Message.verbatim("4")),
        Map.of(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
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
        completed,
        completed - bad,
        bad,
        bad,
        completed,
        Map.of("status", bad),
        completed,
        latency,
        Optional.empty());
  }

  public static Measurement measurement(LoadResult load, boolean reused) {
    ServerUse use =
        new ServerUse(
            Duration.ofMillis(400),
            Duration.ofMillis(100),
            Optional.of(100L << 20),
            Optional.of(17),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());
    return new Measurement(
        load,
        Optional.of(reused),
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
        Optional.empty(),
        Optional.empty());
  }

  public static TrialResult failed(String server, String reason, String... logTail) {
    return TrialResult.failed(new Trial(2, server, HELLO, 1), Message.of(reason), List.of(logTail));
  }
}
