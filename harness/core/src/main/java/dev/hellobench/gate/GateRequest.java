package dev.hellobench.gate;

import dev.hellobench.gate.build.BuildSettings;
import dev.hellobench.gate.build.SingleJar;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.host.Host;
import dev.hellobench.measure.LoadStyle;
import dev.hellobench.measure.ServicePlan;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ServerCheck;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.measure.server.ServiceAddresses;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.text.Message;
import dev.hellobench.text.Names;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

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
    List<GateLoad> loads,
    Duration duration,
    Duration warmUpLimit,
    GateThresholds rule,
    Optional<Duration> budget,
    boolean insecure) {

  private static final Duration USUAL_WARM_UP = Duration.ofSeconds(15);

  /**
   * One side.
   *
   * @param given a jar, a built checkout or a git ref
   * @param args for its server
   * @param own what a suite says about starting the server
   */
  public record Entry(
      String given,
      ServerLauncher launcher,
      List<String> args,
      List<String> jvmArgs,
      Optional<OwnServer> own) {}

  PairSetup setup(GateCase gateCase, Sides<ServerJar> jars) {
    GateLoad load =
        Names.lookUp("scenario", gateCase.scenario(), Names.index(loads, GateLoad::name));
    // Our own servers make themselves a certificate, which nobody has signed.
    boolean trust = insecure || jars.both().allMatch(jar -> SingleJar.isBuiltIn(jar.file()));
    return new PairSetup(Sides.each(side -> trial(side, gateCase.server(), load, trust)), jars);
  }

  /** One JVM of a pair is prepared and loaded just as that of a trial is. */
  private TrialSetup trial(Side side, String server, GateLoad load, boolean trustAnyCertificate) {
    ServerLauncher launcher = sides.of(side).launcher();
    LoadTool tool = LoadTools.BUILT_IN;
    return new TrialSetup(
        load.workload(),
        new Timing(duration, warmUpLimit, load.timeout(), 1, Optional.empty(), Optional.empty()),
        LoadStyle.USUAL,
        Optional.empty(),
        spec(side, server).under(load.scenario()),
        SecretResolver.scenario(load.scenario()),
        launcher,
        Map.of(tool.name(), LoadTools.require(tool, launcher.home())),
        List.of(Host.local()),
        ServerCheck.NONE,
        trustAnyCertificate,
        load.services());
  }

  /**
   * Refuses, before any build, a service that cannot start or that has another name than the
   * arguments say.
   */
  void requireServices() {
    // A check can start a JVM, and most loads have the same services.
    Set<ServicePlan> checked = new HashSet<>();
    for (GateLoad load : loads) {
      Map<String, ServerSpec> services = Names.index(load.services().services(), ServerSpec::name);
      if (services.isEmpty()) {
        continue;
      }
      Sides<TrialSetup> trials = Sides.each(side -> trial(side, "", load, insecure));
      trials
          .both()
          .flatMap(trial -> ServiceAddresses.namesIn(trial.server()).stream())
          .forEach(name -> Names.lookUp("service", name, services));
      if (checked.add(load.services())) {
        trials
            .baseline()
            .servicesAndItself()
            .subList(0, services.size())
            .forEach(each -> each.launcher().requireStartable(each.exampleServer()));
      }
    }
  }

  /** Why that side cannot run the scenario, if it cannot. */
  Optional<Message> obstacle(Side side, String server, Scenario scenario) {
    if (scenario.hold().isPresent()) {
      return Optional.of(
          Message.of(
              "is not compared under {0}, because that scenario measures memory, not speed.",
              scenario.name()));
    }
    return sides.of(side).launcher().obstacle(spec(side, server), scenario, /* http10= */ false);
  }

  private ServerSpec spec(Side side, String server) {
    Entry entry = sides.of(side);
    return new ServerSpec(
        server, model(server), entry.args(), entry.jvmArgs(), Optional.empty(), false, entry.own());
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
