package dev.hellobench.run;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.command.Colours;
import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Reachability;
import dev.hellobench.command.Terminal;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandText;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.http.Target;
import dev.hellobench.run.report.Reports;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.report.TerminalReport;
import dev.hellobench.run.store.Profile;
import dev.hellobench.run.store.Profiles;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One stretch of work on a run: its trials until they are done or interrupted, and then its
 * reports.
 */
record RunSession(RunSetup runSetup, RunFolder folder, ChildProcesses children, boolean profiles) {
  /** Refuses what cannot work, and gets to know the user's own servers. */
  static RunSetup ready(RunSetup runSetup, ChildProcesses children) throws IOException {
    runSetup.plan().servers().stream()
        .flatMap(server -> server.url().stream())
        .forEach(url -> requireRunning(url, runSetup.insecure()));
    runSetup.requireStartable();
    runSetup.supplyTools();
    return runSetup.with(
        new ServerChecker(
                runSetup,
                children,
                (name, reason) -> Terminal.tell(tr("{0}: {1}", name, trFinished(reason))))
            .surveyAll());
  }

  private static void requireRunning(ServerUrl url, boolean insecure) {
    Optional<String> obstacle =
        Reachability.obstacle(
            new Target(url.origin(), insecure, Duration.ofSeconds(5), url.headers()), url.path());
    if (obstacle.isPresent()) {
      throw new UsageException(obstacle.get());
    }
  }

  /** Returns the exit code. */
  int carryOut() throws IOException {
    ProgressDisplay progress = new ProgressDisplay(folder);
    try {
      new Runner(runSetup, folder, children, progress).run();
      progress.end();
      if (profiles) {
        profileEachServer();
      }
      return conclude(Reports.write(folder));
    } catch (IOException e) {
      progress.end();
      if (e instanceof DiskFullException || !folder.hasRoom()) {
        return Terminal.fail(
            tr(
                "the disk is full, or takes no more. The finished trials are intact. Make room,"
                    + " then carry on with: {0}",
                resumeCommand()));
      }
      throw e;
    }
  }

  private void profileEachServer() throws IOException {
    Profiler profiler = new Profiler(runSetup, folder, children);
    for (Trial trial : profiler.missing()) {
      if (!children.isCancelled()) {
        Terminal.tell(tr("Profiling {0}", ProgressDisplay.describe(trial)));
        profiler
            .record(trial)
            .flatMap(Profile::failure)
            .ifPresent(reason -> Terminal.tell(tr("This trial failed: {0}", trFinished(reason))));
      }
    }
  }

  private int conclude(Summary summary) throws IOException {
    if (summary.has(Status.OK) || summary.has(Status.FAILED)) {
      System.out.print(Colours.on(TerminalReport.render(summary)));
    }
    System.err.println(
        "\n"
            + (children.isCancelled()
                ? tr("Interrupted. The finished trials are in {0}", folder.path())
                : tr("The tables and the raw output are in {0}", folder.path())));
    System.err.println(tr("Open {0} for the charts.", folder.path().resolve("report.html")));
    if (children.isCancelled()
        || summary.rows().stream()
            .flatMap(row -> row.trials().stream())
            .anyMatch(result -> result.machineFault().isPresent())) {
      System.err.println(tr("Carry on with: {0}", resumeCommand()));
    }
    if (summary.has(Status.FAILED)) {
      return Terminal.say(tr("some trials failed; the tables say why."), ExitCode.FAILED);
    }
    if (new Profiles(folder).read().stream().anyMatch(profile -> profile.failure().isPresent())) {
      return Terminal.say(tr("a profile failed; the report says why."), ExitCode.FAILED);
    }
    return summary.has(Status.OK)
        ? ExitCode.DONE
        : Terminal.say(tr("nothing was measured."), ExitCode.FAILED);
  }

  private String resumeCommand() {
    return CommandText.of(List.of("hellobench", "run", "--resume", folder.path().toString()));
  }
}
