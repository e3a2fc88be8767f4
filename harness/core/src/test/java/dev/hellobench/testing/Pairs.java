package dev.hellobench.testing;

import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.gate.store.GateSetup;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.gate.store.TypicalCost;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.stats.Sides;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** Made-up pairs, whose baseline answers 100,000 requests a second for 10 µs each. */
public final class Pairs {
  private Pairs() {}

  /** A JVM that is so many times as slow. */
  public static SideMeasurement jvm(double cpuCost, double rateCost, long unsuccessful) {
    return jvm(cpuCost, rateCost, unsuccessful, 1);
  }

  private static SideMeasurement jvm(
      double cpuCost, double rateCost, long unsuccessful, double p99Millis) {
    long ok = Math.round(400_000 / rateCost);
    return new SideMeasurement(
        ok,
        unsuccessful,
        0,
        ok / 4.0,
        Optional.of(cpuCost)
            .filter(Double::isFinite)
            .map(cost -> Duration.ofNanos(Math.round(10_000 * cost * ok))),
        Duration.ZERO,
        Optional.of(Duration.ZERO),
        Optional.of(p99Millis),
        Optional.empty(),
        0.5,
        WarmUp.Outcome.SETTLED,
        Optional.of("status 500").filter(any -> unsuccessful > 0));
  }

  public static Pair slower(double cpuCost, double rateCost) {
    return new Pair(
        jvm(1, 1, 0), jvm(cpuCost, rateCost, 0), Optional.empty(), Duration.ofSeconds(20));
  }

  public static Pair failing(long inBaseline, long inCandidate) {
    return new Pair(
        jvm(1, 1, inBaseline), jvm(1, 1, inCandidate), Optional.empty(), Duration.ofSeconds(20));
  }

  /** The candidate needs so many times the CPU time in a typical block, and in all. */
  public static Pair inBlocks(double typicalCost, double totalCost) {
    TypicalCost typical =
        new TypicalCost(80, new Sides<>(10.0, 10 * typicalCost), new Sides<>(1e5, 1e5));
    return new Pair(
        jvm(1, 1, 0), jvm(totalCost, 1, 0), Optional.of(typical), Duration.ofSeconds(20));
  }

  /** Both sides answer so many requests, at the same speed. */
  public static Pair withP99(double baselineMillis, double candidateMillis, int requests) {
    double rateCost = 400_000.0 / requests;
    return new Pair(
        jvm(1, rateCost, 0, baselineMillis),
        jvm(1, rateCost, 0, candidateMillis),
        Optional.empty(),
        Duration.ofSeconds(20));
  }

  public static GateCase gateCase(String server, List<Pair> pairs) {
    return new GateCase(
        server, "hello", Optional.empty(), pairs, Optional.empty(), Optional.empty());
  }

  /** A pair for each cost, in CPU alone. */
  public static GateCase costing(String server, double... costs) {
    return gateCase(server, DoubleStream.of(costs).mapToObj(cost -> slower(cost, 1)).toList());
  }

  public static GateRun run(GateCase... matches) {
    return run(GateThresholds.USUAL.withPairs(8), matches);
  }

  public static GateRun run(GateThresholds thresholds, GateCase... matches) {
    RunRecord example = Examples.record(Examples.plan(Preset.QUICK, "netty"));
    GateSetup setup =
        new GateSetup(
            thresholds,
            Sides.each(
                side ->
                    new GateSetup.SideSetup(
                        side.label() + ".jar",
                        Optional.empty(),
                        example.jdk(),
                        List.of(),
                        List.of())),
            40,
            Duration.ofSeconds(4),
            example.machine(),
            example.pinning(),
            Map.of("hellobench", "1"),
            Optional.empty());
    return GateRun.begun(Instant.EPOCH, List.of("gate"))
        .with(setup)
        .with(List.of(matches))
        .ended(GateRun.Ending.COMPLETE);
  }
}
