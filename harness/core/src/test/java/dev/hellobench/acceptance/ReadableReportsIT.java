package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.results.store.RunArchive;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SideBySide;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for the reports of every kind of stored folder. */
@SideBySide
class ReadableReportsIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"run", "import", "gate", "micro"})
  void noTableHasMoreThanEightColumns(String kind) throws IOException {
    RunArchive.unpackAll(Path.of("src/test/resources/released", kind + ".zip"), folder);
    String markdown = report();

    assertThat(markdown.lines().filter(line -> line.startsWith("|-")))
        .isNotEmpty()
        .allSatisfy(rule -> assertThat(rule.substring(1).split("\\|")).hasSizeLessThanOrEqualTo(8));
    if (List.of("run", "import").contains(kind)) {
      assertThat(
              Files.readString(folder.resolve("report.html"))
                  .lines()
                  .filter(line -> line.startsWith("<thead>")))
          .isNotEmpty()
          .allSatisfy(head -> assertThat(head.split("<th ")).hasSizeLessThanOrEqualTo(1 + 8));
    }
  }

  @Test
  void aClaimUsesWordsAndLinksToItsRows() throws IOException {
    RunArchive.unpackAll(Execution.HOME.resolve("results/reference/slow-handler/run.zip"), folder);
    String markdown = report();
    String claims = markdown.replaceFirst("(?s).*\n## Claims\n(.*?)\n## .*", "$1");

    assertThat(claims)
        .contains("the p50 latency, which must be at most 20 ms", "the rate of successful requests")
        .doesNotContain("\\_rps", "\\_ms");
    assertThat(claims)
        .containsPattern(
            "single-thread: [0-9.]+/s, ratio .*\\[See the"
                + " rows]\\(#fair-sleep-close-builtin-40-connections\\)");
    assertThat(markdown).contains("\n## fair, sleep-close: builtin, 40 connections\n");
  }

  @Test
  void theMarkdownListsTheTopMethodsOfAProfile() throws IOException {
    RunArchive.unpackAll(Execution.HOME.resolve("results/performance/profile/run.zip"), folder);

    assertThat(report())
        .containsSubsequence(
            "**Top methods of netty**", "| method | self % | total % |", "| io.netty.");
  }

  private String report() throws IOException {
    Execution.Ended ended = Execution.run(Execution.hellobench(folder, "report", "."));
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    return Files.readString(folder.resolve("summary.md"));
  }
}
