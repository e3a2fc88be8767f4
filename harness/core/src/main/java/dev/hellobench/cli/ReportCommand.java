package dev.hellobench.cli;

import dev.hellobench.report.TerminalReport;
import dev.hellobench.store.RunFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Write the tables again from a stored run.")
final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The run's folder.")
  private Path folder;

  @Override
  public Integer call() throws IOException {
    System.out.print(TerminalReport.render(Reports.write(RunFolder.open(folder))));
    return ExitCode.DONE;
  }
}
