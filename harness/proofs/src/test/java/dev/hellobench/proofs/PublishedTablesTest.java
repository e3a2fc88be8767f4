package dev.hellobench.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The tables in the docs have the figures and verdicts of the stored results, in any wording. */
class PublishedTablesTest {
  private static final Path HOME = Path.of("../..");
  private static final Pattern FIGURE_OR_VERDICT =
      Pattern.compile("[-+]?[0-9]+([.,][0-9]+)*|\\b(met|missed|undecided)\\b");

  @Test
  void theGeneratorsTable() throws IOException {
    assertShows("docs/generator.md", GeneratorAccuracy.table(HOME.resolve("results/generator")));
  }

  @Test
  void thePerformanceTable() throws IOException {
    assertShows("docs/performance.md", PerformanceTable.of(HOME.resolve("results/performance")));
  }

  @Test
  void theTablesAboutTurns() throws IOException {
    for (String table : TurnTables.of(HOME.resolve("results/turns")).split("\n\n")) {
      assertShows("docs/performance.md", table);
    }
  }

  @Test
  void theCostOfLargerInput() throws IOException {
    assertShows("docs/faults.md", Files.readString(HOME.resolve("results/scaling/scaling.md")));
  }

  @Test
  void theSoaksTable() throws IOException {
    assertShows("docs/servers.md", Files.readString(HOME.resolve("results/soak/soak.md")));
  }

  @Test
  void theGatesTables() throws IOException {
    for (String table :
        Files.readString(HOME.resolve("results/gate/summary.md")).split("\n\n(?=\\|)")) {
      if (table.startsWith("|")) {
        assertShows("docs/ci.md", table);
      }
    }
  }

  @Test
  @Tag("slow")
  void theSummaryOfTheGatesComesFromTheStoredGates() throws IOException {
    for (String table : new GateErrorRates(HOME.resolve("results/gate/gates.zip")).tables()) {
      assertShows("results/gate/summary.md", table);
    }
  }

  private static void assertShows(String page, String table) throws IOException {
    assertThat(rows(table)).isNotEmpty();
    assertThat(rows(Files.readString(HOME.resolve(page)))).as(page).containsSequence(rows(table));
  }

  /** The figures of each table row that has any. */
  private static List<List<String>> rows(String markdown) {
    return markdown
        .lines()
        .filter(line -> line.startsWith("|"))
        .map(line -> FIGURE_OR_VERDICT.matcher(line).results().map(MatchResult::group).toList())
        .filter(figures -> !figures.isEmpty())
        .toList();
  }
}
