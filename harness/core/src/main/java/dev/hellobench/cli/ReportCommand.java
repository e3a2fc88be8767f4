package dev.hellobench.cli;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.LanguageOption;
import dev.hellobench.command.Terminal;
import dev.hellobench.gate.GateRecorder;
import dev.hellobench.gate.report.GateReports;
import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.importer.ImportFolder;
import dev.hellobench.micro.MicroFolder;
import dev.hellobench.results.store.ResultFolder;
import dev.hellobench.results.store.RunArchive;
import dev.hellobench.run.report.Reports;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.text.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "report",
    footer = {"  hellobench report results/20260101-120000 --lang zh"},
    description = "Write the reports again from a stored run.")
final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The run's folder, or a zip file of it.")
  private Path folder;

  @Spec private CommandLine.Model.CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    try (RunArchive archive = RunArchive.open(folder)) {
      if (GateFolder.isAt(archive.folder())) {
        GateFolder gate = new GateFolder(archive.folder());
        System.out.print(
            Terminal.coloured(new GateReports(GateRecorder.write(gate.read(), gate)).terminal()));
      } else {
        ResultFolder stored = ResultFolder.open(archive.folder());
        System.out.print(Terminal.coloured(writeReports(stored)));
        Terminal.tellIgnored(stored.ignored());
      }
      archive.saveReports().forEach(System.err::println);
    }
    return ExitCode.DONE;
  }

  /** Returns the report for the terminal. */
  private String writeReports(ResultFolder stored) throws IOException {
    Optional<Language> language = LanguageOption.asked(spec);
    return switch (stored.kind()) {
      case RUN -> {
        RunFolder run = new RunFolder(stored);
        Summary summary = Reports.write(run, language);
        run.progress(); // Read only so that damage to it is named too.
        yield Reports.terminal(summary);
      }
      case IMPORT -> new ImportFolder(stored).writeReports(language).terminal();
      case MICRO -> {
        MicroFolder micro = new MicroFolder(stored);
        yield micro.writeReports(micro.read()).terminal();
      }
    };
  }
}
