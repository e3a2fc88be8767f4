package dev.hellobench.testing;

import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.gate.store.GateSetup;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.gate.store.SideMeasurement;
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
    long ok = Math.round(400_000 / rateCost);
    return new SideMeasurement(
        ok,
        unsuccessful,
        0,
        ok / 4.0,
        Duration.ofNanos(Math.round(10_000 * cpuCost * ok)),
        Duration.ZERO,
        Optional.of(1.0),
        Optional.empty(),
        0.5,
        WarmUp.Outcome.SETTLED,
        Optional.of("status 500").filter(any -> unsuccessful > 0));
  }

  public static Pair slower(double cpuCost, double rateCost) {
    return new Pair(jvm(1, 1, 0), jvm(cpuCost, rateCost, 0), Duration.ofSeconds(20));
  }

  public static Pair failing(long inBaseline, long inCandidate) {
    return new Pair(jvm(1, 1, inBaseline), jvm(1, 1, inCandidate), Duration.ofSeconds(20));
  }

  public static GateCase gateCase(String server, List<Pair> pairs) {
    return new GateCase(server, "hello", pairs, Optional.empty());
  }

  /** A pair for each cost, in CPU alone. */
  public static GateCase costing(String server, double... costs) {
    return gateCase(server, DoubleStream.of(costs).mapToObj(cost -> slower(cost, 1)).toList());
  }

  public static GateRun run(GateCase... matches) {
    RunRecord example = Examples.record(Examples.plan(Preset.QUICK, "netty"));
    GateSetup setup =
        new GateSetup(
            GateThresholds.USUAL,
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
            Map.of("hellobench", "1"));
    return GateRun.begun(Instant.EPOCH, List.of("gate"))
        .with(setup)
        .with(List.of(matches))
        .ended(GateRun.Ending.COMPLETE);
  }
}
