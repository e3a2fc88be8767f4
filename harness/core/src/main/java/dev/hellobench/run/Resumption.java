package dev.hellobench.run;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Home;
import dev.hellobench.command.Interruption;
import dev.hellobench.command.Terminal;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandText;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.report.Counts;
import dev.hellobench.results.store.RunArchive;
import dev.hellobench.run.report.RunDifferences;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunFolder.RunProgress;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.run.store.SetupChoices;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Messages;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Continues a stored run, if its new trials will be comparable with its old ones. */
final class Resumption {
  private static final List<String> ALWAYS_ALLOWED =
      List.of("--resume", "--lang", "--no-wait", "--dry-run");
  private static final List<String> ONLY_IN_SETUP =
      List.of(
          "--jdk",
          "--server-host",
          "--load-host",
          "--server-address",
          "--ssh-config",
          "--profile",
          "--insecure");

  private final RunFolder folder;
  private final RunRecord begun;
  private final SetupChoices typed;
  private final SetupChoices choices;

  /**
   * The plan and the set-up are the stored ones. The user may repeat options, but not change them.
   */
  Resumption(Path path, ParseResult given, SetupChoices typed) throws IOException {
    try (RunArchive archive = RunArchive.open(path)) {
      if (!archive.folder().equals(path)) {
        throw new UsageException(
            "the run in {0} is zipped. Unpack it, and give that folder to --resume.", path);
      }
    }
    this.folder = RunFolder.open(path);
    this.begun = folder.recordToResume();
    this.typed = typed;
    if (begun.builds().isEmpty()) {
      throw new UsageException(
          "{0} does not say which build measured it, so it cannot be resumed. Start a new run.",
          path);
    }
    choices = begun.setup().orElseGet(() -> typed.withPin(begun.pinning().isPresent()));
    requireSameOptions(given);
    try {
      Home.find().suite(choices.suite()); // Reading a suite makes its secrets known.
    } catch (UsageException goneOrChanged) {
      // Then the secrets must be in the environment, which is checked next.
    }
    SecretResolver.requirePossible(begun.plan());
  }

  private void requireSameOptions(ParseResult given) {
    for (OptionSpec option : given.matchedOptions()) {
      String name = option.longestName();
      List<String> first = wordsAfter(name);
      boolean same =
          option.arity().max() == 0
              ? !first.isEmpty()
              : first.equals(option.originalStringValues());
      if (!same && !ALWAYS_ALLOWED.contains(name)) {
        throw changed(name);
      }
    }
    if (given.hasMatchedPositional(0)
        && !(typed.suite().equals(choices.suite()) && begun.arguments().contains(typed.suite()))) {
      throw changed(typed.suite());
    }
    // In an edited record, the set-up may differ from the arguments.
    for (Map.Entry<String, String> option : typed.programsAndHosts().entrySet()) {
      if (!option.getValue().equals(choices.programsAndHosts().get(option.getKey()))) {
        throw changed(option.getKey());
      }
    }
    // Without a stored set-up, a missing option would change the conditions unnoticed.
    if (begun.setup().isEmpty()) {
      requireTypedAgain(
          begun.arguments(),
          ONLY_IN_SETUP.stream()
              .filter(name -> !wordsAfter(name).isEmpty() && !given.hasMatchedOption(name)));
    }
  }

  /** What follows each use of that option in the command that began the run. */
  private List<String> wordsAfter(String option) {
    List<String> words = begun.arguments();
    List<String> found = new ArrayList<>();
    for (int index = 0; index < words.size(); index++) {
      if (words.get(index).equals(option)) {
        found.add(index + 1 < words.size() ? words.get(index + 1) : "");
      } else if (words.get(index).startsWith(option + "=")) {
        found.add(words.get(index).substring(option.length() + 1));
      }
    }
    return found;
  }

  private static UsageException changed(String option) {
    return new UsageException(
        "a resumed run keeps the choices that it began with. Remove {0}, or start a new run.",
        option);
  }

  private static void requireTypedAgain(List<String> beganWith, Stream<String> missing) {
    List<String> names = missing.toList();
    if (!names.isEmpty()) {
      throw new UsageException(
          "the run began with: {0}. If you trust that, give its {1} again.",
          Preview.withVisibleControls(CommandText.of(beganWith)), Messages.listed(names));
    }
  }

  /**
   * A stored run may come from a stranger, so a dry run tries only the JDK and hosts that the user
   * gives again.
   */
  int preview() throws IOException {
    Map<String, String> stored = choices.programsAndHosts();
    List<String> words = new ArrayList<>();
    stored.forEach((option, value) -> words.addAll(List.of(option, value)));
    Set<String> given = typed.programsAndHosts().keySet();
    requireTypedAgain(words, stored.keySet().stream().filter(name -> !given.contains(name)));
    try (Hosts hosts = Hosts.connect(choices)) {
      RunSetup runSetup = unchanged(hosts);
      System.out.println(outlook(runSetup) + "\n" + new Preview(runSetup).commands());
      return ExitCode.DONE;
    }
  }

  int resume() throws IOException {
    ChildProcesses children = new ChildProcesses();
    try (Interruption interruption = new Interruption(children);
        Hosts hosts = Hosts.connect(choices)) {
      RunSetup runSetup =
          ServerChecker.prepare(unchanged(hosts), children, /* forOwnServers= */ false);
      if (interruption.happened()) {
        return Terminal.say(tr("interrupted."), ExitCode.FAILED);
      }
      Terminal.tell(outlook(runSetup));
      return new RunSession(runSetup, folder, children, choices.profile()).run();
    }
  }

  private RunSetup unchanged(Hosts hosts) throws IOException {
    RunSetup runSetup = hosts.setUpExactly(begun.plan());
    runSetup.uploadTools(); // Another host needs the tools before it can give their versions.
    List<String> changes =
        RunDifferences.since(begun, Provenance.record(runSetup, choices, begun.arguments()));
    if (!changes.isEmpty()) {
      throw new UsageException(
          "{0} cannot be resumed, because the conditions have changed. Undo these changes, or start"
              + " a new run:{1}",
          folder.path(), Terminal.indentedLines(changes));
    }
    return runSetup;
  }

  private String outlook(RunSetup runSetup) throws IOException {
    List<TrialResult> stored = folder.read().results();
    RunProgress progress = folder.progress();
    Terminal.tellIgnored(folder.stored().ignored());
    Schedule schedule = new Schedule(runSetup);
    schedule.resumeAfter(stored, progress);
    Schedule.Outlook rest = schedule.from(0, progress.spent());
    return tr(
        "Resuming {0}. Stored: {1}. To go: {2} in about {3}.",
        folder.path(),
        Counts.trials(stored.size()),
        Counts.trials(rest.trials()),
        Durations.approximately(rest.time()));
  }
}
