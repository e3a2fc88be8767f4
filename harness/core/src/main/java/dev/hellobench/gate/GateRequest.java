package dev.hellobench.gate;

import dev.hellobench.gate.build.BuildSettings;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.host.Host;
import dev.hellobench.measure.LoadStyle;
import dev.hellobench.measure.ServicePlan;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ServerCheck;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.text.Message;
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
 * @param duration of the load on each JVM, all its turns together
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
  TrialSetup setup(Side side, GateCase gateCase, boolean trustAnyCertificate) {
    Entry entry = sides.of(side);
    Scenario scenario = scenario(gateCase);
    LoadTool tool = LoadTools.BUILT_IN;
    return new TrialSetup(
        new Workload(
            scenario.name(),
            tool.name(),
            connections,
            scenario.rate(),
            Optional.empty(),
            Optional.empty()),
        new Timing(duration, warmUpLimit, TIMEOUT, 1, Optional.empty(), Optional.empty()),
        LoadStyle.USUAL,
        Optional.empty(),
        spec(side, gateCase.server()),
        SecretResolver.scenario(scenario),
        entry.launcher(),
        Map.of(tool.name(), LoadTools.require(tool, entry.launcher().home())),
        List.of(Host.local()),
        ServerCheck.NONE,
        trustAnyCertificate,
        ServicePlan.NONE);
  }

  /** Why that side cannot run the scenario, if it cannot. */
  Optional<Message> obstacle(Side side, String server, Scenario scenario) {
    return sides.of(side).launcher().obstacle(spec(side, server), scenario, /* http10= */ false);
  }

  private ServerSpec spec(Side side, String server) {
    return new ServerSpec(
        server,
        model(server),
        sides.of(side).args(),
        List.of(),
        Optional.empty(),
        false,
        Optional.empty());
  }

  private Scenario scenario(GateCase gateCase) {
    return Names.lookUp("scenario", gateCase.scenario(), Names.index(scenarios, Scenario::name));
  }

  /** As the latest one took, or else as is usual for that server. */
  Duration timeForAPair(GateCase gateCase) {
    Duration warmUp =
        Collections.min(List.of(model(gateCase.server()).typicalWarmUp(), warmUpLimit));
    return gateCase.pairs().isEmpty()
        ? warmUp.plus(duration).plusSeconds(1).multipliedBy(2)
        : gateCase.pairs().get(gateCase.pairs().size() - 1).took();
  }

  private static ServerModel model(String server) {
    return Catalogue.servers()
        .getOrDefault(
            server,
            new ServerModel(
                server,
                "",
                0,
                false,
                USUAL_WARM_UP,
                Optional.empty(),
                Optional.empty(),
                Optional.empty()));
  }
}
