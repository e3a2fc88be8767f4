package dev.hellobench.benchmark;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.run.RunSetup;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sets servers up as a trial would: with its flags, its cores and 40 connections. */
record Setups(ServerLauncher launcher) {
  private static final Duration WARM_UP_LIMIT = Duration.ofMinutes(1);
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  static Setups on(Jdk jdk) {
    return new Setups(
        new ServerLauncher(Path.of("").toAbsolutePath(), jdk, List.of(), Cores.split()));
  }

  /**
   * Empty, with a word on why, if it cannot run here. The tool is the built-in one; wrk is at hand.
   */
  Optional<TrialSetup> of(String server, String scenario, Duration duration, String... args) {
    ServerModel model = Catalogue.serversAndBaselines().get(server);
    Plan plan =
        new Plan(
            "performance",
            Preset.FULL,
            List.of(
                new ServerSpec(server, model, List.of(args), List.of(), Optional.empty(), false)),
            List.of(Catalogue.scenarios().get(scenario)),
            List.of(Workload.BUILT_IN_TOOL, "wrk"),
            List.of(40),
            Optional.empty(),
            new Timing(duration, WARM_UP_LIMIT, TIMEOUT, 1, Optional.empty()),
            List.of(),
            0);
    RunSetup runSetup = RunSetup.assemble(plan, launcher, Map.of());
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
