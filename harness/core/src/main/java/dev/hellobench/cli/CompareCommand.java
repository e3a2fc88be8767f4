package dev.hellobench.cli;

import static dev.hellobench.language.Words.tr;

import dev.hellobench.analysis.Counterparts;
import dev.hellobench.analysis.Summary;
import dev.hellobench.model.Sides;
import dev.hellobench.report.CompareReport;
import dev.hellobench.store.RunFolder;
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
final class CompareCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "A", description = "The folder of one run.")
  private Path first;

  @Parameters(index = "1", paramLabel = "B", description = "That of the run to compare with it.")
  private Path second;

  @Option(names = "--json", description = "Print JSON for scripts.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    Counterparts compared = Counterparts.of(new Sides<>(read(first), read(second)));
    CompareReport report =
        new CompareReport(new Sides<>(first, second).map(Path::toString), compared);
    System.out.print(json ? report.json() : Colours.on(report.terminal()));
    return compared.matched().isEmpty()
        ? Main.say(
            tr(
                "the runs have no row in common. Give two that measured the same servers and"
                    + " scenarios."),
            ExitCode.USAGE)
        : ExitCode.DONE;
  }

  private static Summary read(Path folder) throws IOException {
    RunFolder run = RunFolder.open(folder);
    Summary summary = Summary.of(run.read());
    Lines.tellIgnored(run);
    return summary;
  }
}
