package dev.hellobench.run;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.cli.Main;
import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Home;
import dev.hellobench.command.Interruption;
import dev.hellobench.command.Terminal;
import dev.hellobench.compare.ConditionDifferences;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandText;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.report.Wording;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunProgress;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Messages;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

/** Carries on with a stored run, provided that its new trials can stand beside its old ones. */
final class Resumption {
  private static final List<String> FREE_OPTIONS =
      List.of("--resume", "--lang", "--no-wait", "--dry-run");

  private static final List<String> STARTING_PROGRAMS =
      List.of("--jdk", "--ssh-config", "--server-host", "--load-host");

  private final RunFolder folder;
  private final RunRecord begun;
  private final SetupOptions options;
  private final List<String> notTypedAgain;

  /** The plan is the stored one. The rest comes from the command line that began the run. */
  Resumption(Path path, CommandLine.ParseResult given) throws IOException {
    folder = RunFolder.open(path);
    begun = folder.recordToResume();
    if (begun.builds().isEmpty()) {
      throw new UsageException(
          tr(
              "{0} does not say which build measured it, so it cannot be resumed. Start a new run.",
              path));
    }
    CommandLine.ParseResult first = parsed(begun.arguments());
    requireNothingNew(given, first);
    notTypedAgain =
        STARTING_PROGRAMS.stream()
            .filter(name -> first.hasMatchedOption(name) && !given.hasMatchedOption(name))
            .toList();
    RunCommand command = (RunCommand) first.commandSpec().userObject();
    options = command.rigOptions();
    readSecretsFrom(command.suite());
    SecretResolver.requirePossible(begun.plan());
  }

  /** Reading a suite withholds its secrets again, under the names that the stored plan has. */
  private static void readSecretsFrom(String suite) throws IOException {
    try {
      Home.find().suite(suite);
    } catch (UsageException goneOrChanged) {
      // Then they have to be in the environment.
    }
  }

  private CommandLine.ParseResult parsed(List<String> arguments) {
    try {
      CommandLine.ParseResult command =
          Main.commandLine().parseArgs(arguments.toArray(String[]::new)).subcommand();
      if (command != null && command.commandSpec().userObject() instanceof RunCommand) {
        return command;
      }
    } catch (CommandLine.ParameterException unknownHere) {
      // Refused below.
    }
    throw new UsageException(
        tr(
            "{0} was begun with a command that this hellobench does not know. Start a new run.",
            folder.path()));
  }

  /** The first command may be typed again, with --resume added. */
  private void requireNothingNew(CommandLine.ParseResult given, CommandLine.ParseResult first) {
    Map<String, List<String>> earlier = choices(first);
    choices(given)
        .forEach(
            (name, values) -> {
              if (!FREE_OPTIONS.contains(name) && !values.equals(earlier.get(name))) {
                throw new UsageException(
                    tr(
                        "a resumed run keeps the choices that it began with. Remove {0}, or start a"
                            + " new run.",
                        name));
              }
            });
  }

  private static Map<String, List<String>> choices(CommandLine.ParseResult command) {
    Map<String, List<String>> choices = new LinkedHashMap<>();
    command
        .matchedOptions()
        .forEach(option -> choices.put(option.longestName(), option.originalStringValues()));
    command
        .matchedPositionals()
        .forEach(suite -> choices.put(String.join(" ", suite.originalStringValues()), List.of()));
    return choices;
  }

  /** A stored run may come from a stranger, whose JDK and hosts must not be tried unasked. */
  int preview() throws IOException {
    if (!notTypedAgain.isEmpty()) {
      throw new UsageException(
          tr(
              "the run began with: {0}. If you trust that, give its {1} again.",
              Preview.undisguised(CommandText.of(begun.arguments())),
              Messages.listed(notTypedAgain)));
    }
    try (Hosts hosts = options.connect()) {
      RunSetup runSetup = unchanged(hosts);
      System.out.println(outlook(runSetup) + "\n" + new Preview(runSetup).commands());
      return ExitCode.DONE;
    }
  }

  int carryOn() throws IOException {
    ChildProcesses children = new ChildProcesses();
    try (Interruption interruption = new Interruption(children);
        Hosts hosts = options.connect()) {
      RunSetup runSetup = RunSession.ready(unchanged(hosts), children);
      if (interruption.happened()) {
        return Terminal.say(tr("interrupted."), ExitCode.FAILED);
      }
      Terminal.tell(outlook(runSetup));
      return new RunSession(runSetup, folder, children, options.profiles()).carryOut();
    }
  }

  private RunSetup unchanged(Hosts hosts) throws IOException {
    RunSetup runSetup = options.exactly(begun.plan(), hosts);
    runSetup.supplyTools(); // Or another host could not tell their versions.
    List<String> changes =
        ConditionDifferences.since(begun, Provenance.record(runSetup, begun.arguments()));
    if (!changes.isEmpty()) {
      throw new UsageException(
          tr(
                  "{0} cannot be resumed, as its trials would not be comparable. Undo this, or"
                      + " start a new run:",
                  folder.path())
              + "\n  "
              + String.join("\n  ", changes));
    }
    return runSetup;
  }

  private String outlook(RunSetup runSetup) throws IOException {
    List<TrialResult> stored = folder.read().results();
    RunProgress advance = folder.advance();
    Terminal.tellIgnored(folder.ignored());
    Schedule schedule = new Schedule(runSetup);
    schedule.resumeAfter(stored, advance);
    Schedule.Outlook rest = schedule.from(1, advance.spent());
    return tr(
        "Resuming {0}. Stored: {1}. To go: {2} in about {3}.",
        folder.path(),
        Wording.count(stored.size(), "trial"),
        Wording.count(rest.trials(), "trial"),
        Durations.approximately(rest.time()));
  }
}
