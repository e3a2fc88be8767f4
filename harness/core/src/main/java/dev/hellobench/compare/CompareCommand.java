package dev.hellobench.compare;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Terminal;
import dev.hellobench.compare.RowPairs.ComparedRun;
import dev.hellobench.importer.ImportFolder;
import dev.hellobench.results.store.ResultFolder;
import dev.hellobench.results.store.RunArchive;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.stats.Sides;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    footer = {"  hellobench compare results/before results/after"},
    description = "Show the differences between two stored runs.")
public final class CompareCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "A", description = "The run's folder, or a zip file of it.")
  private Path first;

  @Parameters(
      index = "1",
      paramLabel = "B",
      description = "The folder or zip file of the second run.")
  private Path second;

  @Option(names = "--json", description = "Print JSON for scripts.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    RowPairs compared = RowPairs.of(new Sides<>(read(first), read(second)));
    CompareReport report =
        new CompareReport(new Sides<>(first, second).map(Path::toString), compared);
    System.out.print(json ? report.json() : Terminal.coloured(report.terminal()));
    return compared.matched().isEmpty()
        ? Terminal.say(
            tr(
                "the runs have no row in common. Give two that measured the same servers and"
                    + " scenarios."),
            ExitCode.USAGE)
        : ExitCode.DONE;
  }

  private static ComparedRun read(Path path) throws IOException {
    try (RunArchive archive = RunArchive.open(path)) {
      ResultFolder folder = ResultFolder.open(archive.folder());
      ComparedRun run =
          folder.kind() == ResultFolder.Kind.IMPORT
              ? ComparedRun.of(new ImportFolder(folder).read())
              : ComparedRun.of(Summary.of(new RunFolder(folder).read()));
      Terminal.tellIgnored(folder.ignored());
      return run;
    }
  }
}
