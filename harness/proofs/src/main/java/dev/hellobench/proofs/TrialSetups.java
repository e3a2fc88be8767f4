package dev.hellobench.proofs;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.Versions;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.run.RunSetup;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sets servers up as a trial would: with its flags, its cores and 40 connections. */
record TrialSetups(ServerLauncher launcher) {
  private static final Duration WARM_UP_LIMIT = Duration.ofMinutes(1);
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  static TrialSetups on(Jdk jdk) {
    return new TrialSetups(
        new ServerLauncher(
            Path.of("").toAbsolutePath(), jdk, List.of(), Cores.split(), Address.LOOPBACK));
  }

  static Jdk newestJdk() {
    return Collections.max(
        Host.local().jdks().installed(), Comparator.comparing(jdk -> jdk.version().feature()));
  }

  /** Those readings, with the conditions of these setups. */
  Rounds rounds(String unit, List<Map<String, Reading>> readings) {
    return new Rounds(
        unit,
        Versions.commit(launcher.home()),
        Host.local().describe(),
        launcher.jdk().version(),
        readings);
  }

  /**
   * If the server cannot run here, this prints why and is empty. The setup uses the built-in tool,
   * and also has wrk if it is installed.
   */
  Optional<TrialSetup> of(String server, String scenario, Duration duration, String... args) {
    return named(server, server, scenario, duration, args);
  }

  /** The same under another name. */
  Optional<TrialSetup> named(
      String name, String server, String scenario, Duration duration, String... args) {
    ServerModel model = requireNonNull(Catalogue.allModels().get(server));
    Plan plan =
        MadeUpRun.plan(
            List.of(
                new ServerSpec(
                    name,
                    model,
                    List.of(args),
                    List.of(),
                    Optional.empty(),
                    false,
                    Optional.empty())),
            List.of(requireNonNull(Catalogue.scenarios().get(scenario))),
            List.of(Workload.BUILT_IN_TOOL, "wrk"),
            List.of(40),
            new Timing(duration, WARM_UP_LIMIT, TIMEOUT, 1, Optional.empty(), Optional.empty()));
    RunSetup runSetup = RunSetup.assemble(plan, launcher, Map.of(), List.of(Host.local()), false);
    Trial trial = plan.firstRound().get(0);
    Optional<String> obstacle = runSetup.obstacle(trial).map(Message::text);
    obstacle.ifPresent(reason -> System.err.println("Skipped: " + server + " " + reason));
    if (obstacle.isPresent()) {
      return Optional.empty();
    }
    launcher.requireBuilt(model);
    return Optional.of(runSetup.setupOf(trial));
  }
}
