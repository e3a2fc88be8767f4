package dev.hellobench.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.benchmark.GeneratorTargets;
import dev.hellobench.benchmark.PerformanceTable;
import dev.hellobench.run.report.ReportFormat;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.report.TerminalReport;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.testing.Execution;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ReferenceRunTest {
  private final Path reference = Execution.HOME.resolve("results/reference");

  @Test
  void itsReportsComeFromItsStoredTrials() throws Exception {
    Summary summary = Summary.of(RunFolder.open(reference).read());
    for (ReportFormat format : ReportFormat.all()) {
      assertThat(format.render(summary))
          .as("Run: scripts/hellobench report results/reference")
          .isEqualTo(Files.readString(reference.resolve(format.fileName())));
    }
  }

  @Test
  void itsChartsComeFromItsStoredTrials() throws Exception {
    assertThat(ReportFormat.charts(Summary.of(RunFolder.open(reference).read())))
        .isNotEmpty()
        .allSatisfy(
            (name, svg) -> assertThat(reference.resolve(name)).content(UTF_8).isEqualTo(svg));
  }

  @Test
  void theTableInTheReadmeIsOneOfItsTables() throws Exception {
    String terminal = TerminalReport.render(Summary.of(RunFolder.open(reference).read()));
    String shown =
        Files.readString(Execution.HOME.resolve("README.md")).split("```text\n")[1].split("```")[0];
    assertThat(shown).contains("netty");
    assertThat(terminal).contains(shown);
    assertThat(terminal.lines()).allMatch(line -> line.length() <= 100);
  }

  @Test
  void theGeneratorsFiguresComeFromItsStoredRuns() throws Exception {
    assertThat(Files.readString(Execution.HOME.resolve("docs/generator.md")))
        .contains(GeneratorTargets.table(Execution.HOME.resolve("results/generator")));
  }

  @Test
  void theCostOfLargerInputComesFromItsStoredTable() throws Exception {
    assertThat(Files.readString(Execution.HOME.resolve("docs/faults.md")))
        .contains(Files.readString(Execution.HOME.resolve("results/scaling/scaling.md")));
  }

  @Test
  void theSoaksTableComesFromItsStoredReport() throws Exception {
    String stored = Files.readString(Execution.HOME.resolve("results/soak/soak.md"));
    assertThat(Files.readString(Execution.HOME.resolve("docs/servers.md")))
        .contains(stored.substring(stored.indexOf("| server")));
  }

  @Test
  void thePerformanceTableComesFromItsStoredRuns() throws Exception {
    assertThat(Files.readString(Execution.HOME.resolve("docs/performance.md")))
        .contains(PerformanceTable.of(Execution.HOME.resolve("results/performance")));
  }
}
