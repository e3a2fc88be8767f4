package dev.hellobench.gate;

import dev.hellobench.gate.build.BuildSettings;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.run.RunSetup;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Names;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a user asks of the gate.
 *
 * @param servers empty for all that the builds have
 * @param duration of the load on each JVM, all its slices together
 * @param budget for the whole gate, builds included
 * @param insecure no certificate is verified
 */
public record GateRequest(
    Sides<Entry> sides,
    BuildSettings buildSettings,
    List<String> servers,
    List<Scenario> scenarios,
    int connections,
    Duration duration,
    Duration warmUpLimit,
    GateThresholds rule,
    Optional<Duration> budget,
    boolean insecure) {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);
  private static final Duration USUAL_WARM_UP = Duration.ofSeconds(15);

  /**
   * One side.
   *
   * @param given a jar, a built checkout or a git ref
   * @param args for its server
   */
  public record Entry(String given, ServerLauncher launcher, List<String> args) {}

  /** One JVM of a pair is prepared and loaded just as that of a trial is. */
  RunSetup runSetup(Side side, String server, Scenario scenario) {
    Entry entry = sides.of(side);
    Plan plan =
        new Plan(
            "gate",
            Preset.QUICK,
            List.of(
                new ServerSpec(
                    server, model(server), entry.args(), List.of(), Optional.empty(), false)),
            List.of(scenario),
            List.of(Workload.BUILT_IN_TOOL),
            List.of(connections),
            Optional.empty(),
            new Timing(duration, warmUpLimit, TIMEOUT, 1, Optional.empty()),
            entry.launcher().jvmArgs(),
            0);
    return RunSetup.assemble(plan, entry.launcher(), Map.of());
  }

  Scenario scenario(GateCase match) {
    return Names.lookUp("scenario", match.scenario(), Names.index(scenarios, Scenario::name));
  }

  /** As the latest one took, or else as is usual for that server. */
  Duration timeForAPair(GateCase match) {
    Duration warmUp = Collections.min(List.of(model(match.server()).typicalWarmUp(), warmUpLimit));
    return match.pairs().isEmpty()
        ? warmUp.plus(duration).plusSeconds(1).multipliedBy(2)
        : match.pairs().get(match.pairs().size() - 1).took();
  }

  private static ServerModel model(String server) {
    return Catalogue.servers()
        .getOrDefault(
            server, new ServerModel(server, "", 0, false, USUAL_WARM_UP, Optional.empty()));
  }
}
