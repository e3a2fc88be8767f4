package dev.hellobench.gate;

import dev.hellobench.model.Contender;
import dev.hellobench.model.GateRule;
import dev.hellobench.model.Match;
import dev.hellobench.model.Names;
import dev.hellobench.model.Plan;
import dev.hellobench.model.Preset;
import dev.hellobench.model.Scenario;
import dev.hellobench.model.ServerModel;
import dev.hellobench.model.Side;
import dev.hellobench.model.Sides;
import dev.hellobench.model.Timing;
import dev.hellobench.model.Workload;
import dev.hellobench.run.Rig;
import dev.hellobench.server.ServerLauncher;
import dev.hellobench.suite.Catalogue;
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
    Recipe recipe,
    List<String> servers,
    List<Scenario> scenarios,
    int connections,
    Duration duration,
    Duration warmUpLimit,
    GateRule rule,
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
  Rig rig(Side side, String server, Scenario scenario) {
    Entry entry = sides.of(side);
    Plan plan =
        new Plan(
            "gate",
            Preset.QUICK,
            List.of(
                new Contender(
                    server, model(server), entry.args(), List.of(), Optional.empty(), false)),
            List.of(scenario),
            List.of(Workload.BUILT_IN_TOOL),
            List.of(connections),
            Optional.empty(),
            new Timing(duration, warmUpLimit, TIMEOUT, 1, Optional.empty()),
            entry.launcher().jvmArgs(),
            0);
    return Rig.assemble(plan, entry.launcher(), Map.of());
  }

  Scenario scenario(Match match) {
    return Names.lookUp("scenario", match.scenario(), Names.index(scenarios, Scenario::name));
  }

  /** As the latest one took, or else as is usual for that server. */
  Duration timeForAPair(Match match) {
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
