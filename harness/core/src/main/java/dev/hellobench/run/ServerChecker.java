package dev.hellobench.run;

import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ServerCheck;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.http.Target;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.suite.SecretResolver;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Gets to know the user's own servers before the run. Each is started once for this alone, so that
 * a fragile one meets nothing but load in its trials.
 *
 * @param notStarted is told the name of a server that does not start, and the reason
 */
record ServerChecker(
    RunSetup runSetup, ChildProcesses children, BiConsumer<String, String> notStarted) {
  /** By the servers' names. Of one that does not start, nothing is learnt. */
  Map<String, ServerCheck> surveyAll() {
    Map<String, ServerCheck> serverChecks = new HashMap<>();
    for (Trial trial : runSetup.plan().firstRound()) {
      ServerSpec server = runSetup.plan().server(trial.server());
      if (server.own().isPresent()
          && runSetup.obstacle(trial).isEmpty()
          && !serverChecks.containsKey(server.name())) {
        serverChecks.put(server.name(), serverCheck(runSetup.setupOf(trial)));
      }
    }
    return serverChecks;
  }

  private ServerCheck serverCheck(TrialSetup setup) {
    ServerSpec server = setup.server();
    List<Scenario> scenarios =
        runSetup.plan().parts().stream()
            .filter(part -> part.servers().contains(server))
            .flatMap(part -> part.scenarios().stream())
            .distinct()
            .map(SecretResolver::scenario)
            .toList();
    Duration patience =
        setup
            .timing()
            .timeout()
            .plus(Collections.max(scenarios.stream().map(Scenario::expectWait).toList()));
    try (TempFolder folder = new TempFolder();
        RunningServer running =
            setup.launcher().start(server, new TrialFolder(folder.path(), children))) {
      return ServerCheck.of(
          new Target(
              running.address(),
              setup.trustAnyCertificate(),
              patience,
              server.url().map(ServerUrl::headers).orElse(Map.of())),
          server.url().map(ServerUrl::path).orElse("/"),
          scenarios);
    } catch (TrialFailure | IOException e) {
      notStarted.accept(server.name(), String.valueOf(e.getMessage()));
      return ServerCheck.NONE;
    }
  }
}
