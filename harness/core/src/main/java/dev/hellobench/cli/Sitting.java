package dev.hellobench.cli;

import static dev.hellobench.language.Words.tr;
import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.analysis.Summary;
import dev.hellobench.contract.Target;
import dev.hellobench.model.Profile;
import dev.hellobench.model.ServerUrl;
import dev.hellobench.model.Status;
import dev.hellobench.model.Trial;
import dev.hellobench.model.UsageException;
import dev.hellobench.process.Children;
import dev.hellobench.process.CommandText;
import dev.hellobench.report.TerminalReport;
import dev.hellobench.run.DiskFullException;
import dev.hellobench.run.Profiler;
import dev.hellobench.run.Rig;
import dev.hellobench.run.Runner;
import dev.hellobench.run.Surveyor;
import dev.hellobench.store.Profiles;
import dev.hellobench.store.RunFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One stretch of work on a run: its trials until they are done or interrupted, and then its
 * reports.
 */
record Sitting(Rig rig, RunFolder folder, Children children, boolean profiles) {
  /** Refuses what cannot work, and gets to know the user's own servers. */
  static Rig ready(Rig rig, Children children) throws IOException {
    rig.plan().servers().stream()
        .flatMap(server -> server.url().stream())
        .forEach(url -> requireRunning(url, rig.insecure()));
    rig.requireStartable();
    rig.supplyTools();
    return rig.with(
        new Surveyor(
                rig,
                children,
                (name, reason) -> Lines.tell(tr("{0}: {1}", name, trFinished(reason))))
            .surveyAll());
  }

  private static void requireRunning(ServerUrl url, boolean insecure) {
    Optional<String> obstacle =
        Reachability.obstacle(
            new Target(url.origin(), insecure, Duration.ofSeconds(5), url.headers()));
    if (obstacle.isPresent()) {
      throw new UsageException(obstacle.get());
    }
  }

  /** Returns the exit code. */
  int carryOut() throws IOException {
    Progress progress = new Progress(folder);
    try {
      new Runner(rig, folder, children, progress).run();
      progress.end();
      if (profiles) {
        profileEachServer();
      }
      return conclude(Reports.write(folder));
    } catch (IOException e) {
      progress.end();
      if (e instanceof DiskFullException || !folder.hasRoom()) {
        return Lines.fail(
            tr(
                "the disk is full, or takes no more. The finished trials are intact. Make room,"
                    + " then carry on with: {0}",
                resumeCommand()));
      }
      throw e;
    }
  }

  private void profileEachServer() throws IOException {
    Profiler profiler = new Profiler(rig, folder, children);
    for (Trial trial : profiler.missing()) {
      if (!children.isCancelled()) {
        Lines.tell(tr("Profiling {0}", Progress.describe(trial)));
        profiler
            .record(trial)
            .flatMap(Profile::failure)
            .ifPresent(reason -> Lines.tell(tr("This trial failed: {0}", trFinished(reason))));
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
      return Main.say(tr("some trials failed; the tables say why."), ExitCode.FAILED);
    }
    if (new Profiles(folder).read().stream().anyMatch(profile -> profile.failure().isPresent())) {
      return Main.say(tr("a profile failed; the report says why."), ExitCode.FAILED);
    }
    return summary.has(Status.OK)
        ? ExitCode.DONE
        : Main.say(tr("nothing was measured."), ExitCode.FAILED);
  }

  private String resumeCommand() {
    return CommandText.of(List.of("hellobench", "run", "--resume", folder.path().toString()));
  }
}
