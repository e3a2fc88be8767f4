package dev.hellobench.run;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Terminal;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandText;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.run.report.Reports;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunFolder;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Runs the missing trials until they are done or interrupted, and then writes the reports. */
record RunSession(RunSetup runSetup, RunFolder folder, ChildProcesses children, boolean profiles) {
  /** Returns the exit code. */
  int run() throws IOException {
    ProgressDisplay progress = new ProgressDisplay(folder);
    try {
      new Runner(runSetup, folder, children, progress).run();
      progress.end();
      if (profiles) {
        new Profiler(runSetup, folder, children).run();
      }
      return printResult(Reports.write(folder));
    } catch (IOException e) {
      progress.end();
      if (e instanceof Runner.DiskFullException || !folder.hasRoom()) {
        return Terminal.fail(
            tr(
                "the disk is full, or cannot be written to. The finished trials are saved. Free"
                    + " some space, then continue with: {0}",
                resumeCommand()));
      }
      throw e;
    }
  }

  private int printResult(Summary summary) throws IOException {
    if (summary.has(Status.OK) || summary.has(Status.FAILED)) {
      System.out.print(Terminal.coloured(Reports.terminal(summary)));
    }
    System.err.println(
        "\n"
            + (children.isCancelled()
                ? tr("Interrupted. The finished trials are in {0}", folder.path())
                : tr("The tables and the raw output are in {0}", folder.path())));
    System.err.println(tr("Open {0} for the charts.", folder.path().resolve("report.html")));
    Stream<TrialResult> results = summary.rows().stream().flatMap(row -> row.trials().stream());
    if (children.isCancelled() || results.anyMatch(result -> result.machineFault().isPresent())) {
      System.err.println(tr("To continue: {0}", resumeCommand()));
    }
    if (summary.has(Status.FAILED)) {
      return Terminal.say(tr("some trials failed; the tables say why."), ExitCode.FAILED);
    }
    if (folder.profiles().stream().anyMatch(profile -> profile.failure().isPresent())) {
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
