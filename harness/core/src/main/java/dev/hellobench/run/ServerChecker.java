package dev.hellobench.run;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.Reachability;
import dev.hellobench.command.Terminal;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Services;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ServerCheck;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.http.Target;
import dev.hellobench.measure.server.OwnReadiness;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.secret.Secrets;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds out what the user's own servers support, and whether a gateway is one. Each is started
 * separately for this, so that the checks cannot disturb a trial.
 */
record ServerChecker(RunSetup runSetup, ChildProcesses children, boolean forOwnServers) {

  /**
   * Refuses a set-up that cannot work. Returns it with the results of the checks.
   *
   * @param forOwnServers the run is made for them, so it is useless if their pages are not found
   */
  static RunSetup prepare(RunSetup runSetup, ChildProcesses children, boolean forOwnServers)
      throws IOException {
    for (ServerSpec server : runSetup.plan().servers()) {
      server.url().ifPresent(url -> requireRunning(url, runSetup.insecure()));
      // Maven may download for minutes.
      server
          .own()
          .filter(own -> own.kind() == OwnServer.Kind.SOURCE)
          .ifPresent(own -> Terminal.tell(tr("Compiling {0}", own.target().get(0))));
    }
    runSetup.requireStartable();
    runSetup.uploadTools();
    ServerChecker checker = new ServerChecker(runSetup, children, forOwnServers);
    Map<String, ServerCheck> checks = new HashMap<>();
    // A server may have some pages only with the options of a scenario, so those come first.
    List<Trial> trials = new ArrayList<>(runSetup.plan().firstRound());
    trials.sort(
        Comparator.comparing(
            trial -> runSetup.plan().scenario(trial.workload().scenario()).serverArgs().isEmpty()));
    for (Trial trial : trials) {
      boolean isOwn = runSetup.plan().server(trial.server()).own().isPresent();
      boolean isGateway =
          runSetup
              .plan()
              .partOf(trial.workload())
              .direct()
              .filter(direct -> !direct.equals(trial.server()))
              .isPresent();
      if ((isOwn || isGateway)
          && runSetup.obstacle(trial).isEmpty()
          && !checks.containsKey(trial.server())) {
        checks.put(trial.server(), checker.serverCheck(runSetup.setupOf(trial), isGateway));
      }
    }
    RunSetup checked = runSetup.with(checks);
    if (forOwnServers) {
      checks.forEach((name, check) -> requirePage(name, check, checked));
    }
    return checked;
  }

  private static void requirePage(String server, ServerCheck check, RunSetup checked) {
    List<Optional<Message>> obstacles =
        checked.plan().firstRound().stream()
            .filter(trial -> trial.server().equals(server))
            .map(checked::serverObstacle)
            .toList();
    if (check.lacksPage() && obstacles.stream().allMatch(Optional::isPresent)) {
      throw new UsageException("{0} {1}", server, obstacles.get(0).orElseThrow());
    }
  }

  private static void requireRunning(ServerUrl url, boolean insecure) {
    Target server = new Target(url.origin(), insecure, Duration.ofSeconds(5), url.headers());
    Optional<String> obstacle = Reachability.obstacle(server, url.path());
    if (obstacle.isPresent()) {
      throw new UsageException(Message.verbatim(obstacle.get()));
    }
  }

  private ServerCheck serverCheck(TrialSetup setup, boolean isGateway) throws IOException {
    ServerSpec server = runSetup.plan().server(setup.server().name());
    List<Scenario> scenarios =
        runSetup.plan().parts().stream()
            .filter(part -> part.servers().contains(server))
            .flatMap(part -> part.scenarios().stream())
            .distinct()
            .map(SecretResolver::scenario)
            .toList();
    Duration longestWait = Collections.max(scenarios.stream().map(Scenario::longestWait).toList());
    String page =
        server
            .own()
            .flatMap(OwnServer::page)
            .map(Secrets::reveal)
            .or(() -> server.url().map(ServerUrl::path))
            .orElse("/");
    Duration timeout = setup.timing().timeout().plus(longestWait);
    try (TempFolder temporary = new TempFolder()) {
      TrialFolder folder = new TrialFolder(temporary.path(), children);
      try (Services services =
              Services.start(setup, name -> folder.within(Services.folderName(name)));
          RunningServer running =
              setup.launcher().start(services.fill(setup.server()), setup.page(), folder)) {
        services.requireAlive();
        Map<String, String> headers = server.url().map(ServerUrl::headers).orElse(Map.of());
        Target target =
            new Target(running.address(), setup.trustAnyCertificate(), timeout, headers);
        ServerCheck check =
            server.own().isPresent()
                ? ServerCheck.of(target, page, scenarios, running.ownPort())
                : ServerCheck.NONE;
        return isGateway && services.canAllBeStopped()
            ? check.asGateway(target, setup.scenario(), services::close)
            : check;
      } catch (TrialFailure e) {
        Message reason =
            Message.of(
                "{0}: {1}", server.name(), RunningServer.withCauseFromLog(e.reason(), folder));
        if (forOwnServers && e instanceof OwnReadiness.NoAnswer) {
          throw new UsageException(reason);
        }
        Terminal.tell(reason.text());
      } catch (IOException e) {
        Terminal.tell(tr("{0}: {1}", server.name(), String.valueOf(e.getMessage())));
      }
      return ServerCheck.NONE;
    }
  }
}
