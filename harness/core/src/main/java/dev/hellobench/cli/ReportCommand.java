package dev.hellobench.cli;

import dev.hellobench.command.Colours;
import dev.hellobench.command.ExitCode;
import dev.hellobench.command.LanguageOption;
import dev.hellobench.command.Terminal;
import dev.hellobench.gate.GateRecorder;
import dev.hellobench.gate.report.GateReports;
import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.micro.MicroReports;
import dev.hellobench.micro.StoredMicroRun;
import dev.hellobench.run.report.Reports;
import dev.hellobench.run.report.TerminalReport;
import dev.hellobench.run.store.RunFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "report",
    footer = {"  hellobench report results/20260101-120000 --lang zh"},
    description = "Write the reports again from a stored run.")
public final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The run's folder.")
  private Path folder;

  @Spec private CommandLine.Model.CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    if (GateFolder.isAt(folder)) {
      GateFolder gate = new GateFolder(folder);
      System.out.print(
          Colours.on(new GateReports(GateRecorder.write(gate.read(), gate)).terminal()));
      return ExitCode.DONE;
    }
    RunFolder run = RunFolder.open(folder);
    if (run.isMicro()) {
      writeAndShow(run.readMicro(), run);
    } else {
      System.out.print(
          Colours.on(TerminalReport.render(Reports.write(run, LanguageOption.asked(spec)))));
      run.advance(); // Read only so that damage to it is named too.
    }
    Terminal.tellIgnored(run.ignored());
    return ExitCode.DONE;
  }

  public static void writeAndShow(StoredMicroRun stored, RunFolder run) throws IOException {
    MicroReports reports = new MicroReports(stored);
    for (Map.Entry<String, String> file : reports.files().entrySet()) {
      run.write(file.getKey(), file.getValue());
    }
    System.out.print(reports.terminal());
  }
}
