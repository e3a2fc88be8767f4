package dev.hellobench.run;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.host.Host;
import dev.hellobench.host.machine.Limits;
import dev.hellobench.host.machine.MachineCheck;
import dev.hellobench.host.process.CommandText;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServiceAddresses;
import dev.hellobench.report.Counts;
import dev.hellobench.run.claims.ClaimResult;
import dev.hellobench.run.claims.Evidence;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is shown about a run before it starts. */
record Preview(RunSetup runSetup) {
  private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf}&&[^\\n]]");

  String outlook(boolean profile) {
    Plan plan = runSetup.plan();
    Schedule.Outlook outlook = new Schedule(runSetup).whole();
    List<Timing> timings = plan.parts().stream().map(Part::timing).toList();
    int most = timings.stream().mapToInt(Timing::rounds).max().orElseThrow();
    boolean fixed = timings.stream().allMatch(t -> t.budget().isEmpty() && t.rounds() == most);
    Message rounds = Counts.rounds(most);
    String sentence =
        tr(
            "Suite {0}, preset {1}, {2}: {3} in about {4}.",
            plan.suite(),
            plan.preset().label(),
            fixed ? rounds : tr("up to {0}", rounds),
            Counts.trials(outlook.trials()),
            Durations.approximately(outlook.time()));
    return profile
        ? Messages.sentences(
            List.of(sentence, tr("Then one more trial of each server, for its profile.")))
        : sentence;
  }

  /** One sentence for each reason to skip something. */
  Stream<String> skips() {
    return runSetup.plan().firstRound().stream()
        .flatMap(trial -> whySkipped(trial).stream())
        .distinct()
        .map(reason -> tr("Skipped: {0}", reason));
  }

  private Optional<String> whySkipped(Trial trial) {
    Optional<String> ofTool = runSetup.toolObstacle(trial.workload()).map(Message::text);
    return ofTool.or(() -> runSetup.serverObstacle(trial).map(why -> trial.server() + " " + why));
  }

  /** One sentence for each claim that names rows which this run will not have. */
  Stream<String> openClaims() {
    return ClaimResult.foreseen(runSetup.plan()).stream()
        .flatMap(verdict -> new Evidence(verdict, runSetup.plan()).obstacle().stream());
  }

  /** Errors that a low system limit causes could be mistaken for a server's faults. */
  static Optional<String> lowLimits() {
    List<String> names =
        Limits.read().stream()
            .filter(limit -> limit.problem().isPresent())
            .map(MachineCheck::name)
            .map(Messages::trDeclared)
            .toList();
    if (names.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        tr(
            "Low limits on this machine can cause errors ({0}). 'hellobench doctor' shows how to"
                + " raise them.",
            Messages.listed(names)));
  }

  /** The server's and the load tool's command for each trial of the first round. */
  String commands() throws IOException {
    StringJoiner text = new StringJoiner("\n");
    for (Trial trial : runSetup.plan().firstRound()) {
      if (runSetup.obstacle(trial).isEmpty()) {
        TrialSetup setup = runSetup.setupOf(trial);
        LoadTool tool = setup.tool();
        Load load = setup.plannedLoad();
        int port = ServerUrl.port(load.server());
        text.add("\n# " + ProgressDisplay.describe(trial));
        List<TrialSetup> started = setup.servicesAndItself();
        for (TrialSetup service : started.subList(0, started.size() - 1)) {
          int itsPort =
              ServiceAddresses.examples(setup.services().services()).portOf(service.server());
          startOf(service, itsPort).forEach(text::add);
        }
        startOf(setup, port).forEach(text::add);
        for (LoadTool.Command command : tool.preview(setup.loadSetup(), load)) {
          text.add(on(command.host(), command.words()));
        }
        setup
            .slo()
            .ifPresent(slo -> text.add("# " + tr("and the same again at each rate of the sweep")));
      }
    }
    return withVisibleControls(text.toString());
  }

  private static List<String> startOf(TrialSetup setup, int port) {
    List<String> lines = new ArrayList<>();
    Optional<OwnServer> own = setup.server().own();
    if (own.isPresent() && own.get().kind() == OwnServer.Kind.SOURCE) {
      lines.add("# " + tr("javac makes server.jar from {0}", CommandText.of(own.get().target())));
    }
    if (setup.server().url().isEmpty()) {
      lines.add(
          on(setup.launcher().host(), setup.launcher().commandOn(port, setup.exampleServer())));
    }
    return lines;
  }

  /** A control character could make the terminal hide a command, so its code is shown instead. */
  static String withVisibleControls(String commands) {
    HexFormat hex = HexFormat.of().withUpperCase();
    return UNSEEN
        .matcher(commands)
        .replaceAll(found -> "<U+" + hex.toHexDigits(found.group().charAt(0)) + ">");
  }

  private static String on(Host host, List<String> command) {
    return CommandText.of(command)
        + host.givenName().map(name -> "  # " + tr("on host {0}", name)).orElse("");
  }
}
