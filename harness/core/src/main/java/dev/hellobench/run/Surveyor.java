package dev.hellobench.run;

import dev.hellobench.contract.Survey;
import dev.hellobench.contract.Target;
import dev.hellobench.model.Contender;
import dev.hellobench.model.Scenario;
import dev.hellobench.model.ServerUrl;
import dev.hellobench.model.Trial;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.Children;
import dev.hellobench.process.TempFolder;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.RunningServer;
import dev.hellobench.suite.Revealing;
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
public record Surveyor(Rig rig, Children children, BiConsumer<String, String> notStarted) {
  /** By the servers' names. Of one that does not start, nothing is learnt. */
  public Map<String, Survey> surveyAll() {
    Map<String, Survey> surveys = new HashMap<>();
    for (Trial trial : rig.plan().firstRound()) {
      Contender server = rig.plan().server(trial.server());
      if (server.own().isPresent()
          && rig.obstacle(trial).isEmpty()
          && !surveys.containsKey(server.name())) {
        surveys.put(server.name(), survey(rig.setupOf(trial)));
      }
    }
    return surveys;
  }

  private Survey survey(TrialSetup setup) {
    Contender server = setup.server();
    List<Scenario> scenarios =
        rig.plan().parts().stream()
            .filter(part -> part.servers().contains(server))
            .flatMap(part -> part.scenarios().stream())
            .distinct()
            .map(Revealing::scenario)
            .toList();
    Duration patience =
        setup
            .part()
            .timing()
            .timeout()
            .plus(Collections.max(scenarios.stream().map(Scenario::expectWait).toList()));
    try (TempFolder folder = new TempFolder();
        RunningServer running =
            setup.launcher().start(server, new Workbench(folder.path(), children))) {
      return Survey.of(
          new Target(
              running.address(),
              setup.trustAnyCertificate(),
              patience,
              server.url().map(ServerUrl::headers).orElse(Map.of())),
          server.url().map(ServerUrl::path).orElse("/"),
          scenarios);
    } catch (TrialFailure | IOException e) {
      notStarted.accept(server.name(), String.valueOf(e.getMessage()));
      return Survey.NONE;
    }
  }
}
