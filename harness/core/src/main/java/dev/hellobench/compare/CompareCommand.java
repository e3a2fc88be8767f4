package dev.hellobench.compare;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.Colours;
import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Terminal;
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
  @Parameters(index = "0", paramLabel = "A", description = "The folder of one run.")
  private Path first;

  @Parameters(index = "1", paramLabel = "B", description = "That of the run to compare with it.")
  private Path second;

  @Option(names = "--json", description = "Print JSON for scripts.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    RowPairs compared = RowPairs.of(new Sides<>(read(first), read(second)));
    CompareReport report =
        new CompareReport(new Sides<>(first, second).map(Path::toString), compared);
    System.out.print(json ? report.json() : Colours.on(report.terminal()));
    return compared.matched().isEmpty()
        ? Terminal.say(
            tr(
                "the runs have no row in common. Give two that measured the same servers and"
                    + " scenarios."),
            ExitCode.USAGE)
        : ExitCode.DONE;
  }

  private static Summary read(Path folder) throws IOException {
    RunFolder run = RunFolder.open(folder);
    Summary summary = Summary.of(run.read());
    Terminal.tellIgnored(run.ignored());
    return summary;
  }
}
