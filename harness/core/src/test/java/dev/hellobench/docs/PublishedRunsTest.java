package dev.hellobench.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.micro.MicroFolder;
import dev.hellobench.micro.MicroReports;
import dev.hellobench.results.store.ResultFolder;
import dev.hellobench.run.report.Reports;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Folders;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The runs in the results folder still give the figures that were published from them. */
class PublishedRunsTest {
  private static final Path RESULTS = Execution.HOME.resolve("results");
  private static final String MICRO = "reference/micro";

  static List<String> runs() throws IOException {
    try (Stream<Path> files = Files.walk(RESULTS)) {
      return files
          .filter(file -> file.endsWith("run.zip"))
          .map(file -> RESULTS.relativize(file.getParent()).toString().replace('\\', '/'))
          .filter(name -> name.matches("(reference|repeats|generator|performance)(/.*)?"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("runs")
  void aRunGivesTheFiguresOfItsSummaryAndItsCharts(String name) throws IOException {
    Path folder = RESULTS.resolve(name);
    Map<String, String> today = reports(name);
    String summary = Files.readString(folder.resolve("summary.md"));
    String remedy = "If the report has changed on purpose, run scripts/pack-run.sh";

    Csv.assertSameFigures(
        Csv.rows(today.get("summary.csv")),
        Csv.rows(Folders.textInZip(folder.resolve("run.zip"), "summary.csv")));
    assertThat(Figures.rows(summary))
        .as(remedy)
        .isNotEmpty()
        .isEqualTo(Figures.rows(today.get("summary.md")));
    for (String chart : found("\\((charts/[^)]+)\\)", summary)) {
      assertThat(labels(Files.readString(folder.resolve(chart))))
          .as("%s. %s", chart, remedy)
          .isNotEmpty()
          .isEqualTo(labels(today.get(chart)));
    }
  }

  @Test
  void theTableInTheReadmeIsFromTheReferenceRun() throws IOException {
    String report =
        Reports.terminal(Summary.of(RunFolder.open(Folders.published("reference")).read()));

    Figures.assertTableIsFrom(report, firstTable("README.md"));
    assertThat(report.lines()).allMatch(line -> line.length() <= 100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"repeats/1", "repeats/2", "reference"})
  void theTableOfRepeatedRunsIsFromThoseRuns(String name) throws IOException {
    RunFolder run = RunFolder.open(Folders.published(name));
    List<String> cells =
        new ArrayList<>(List.of(Long.toString(run.progress().spent().toSeconds())));
    String json = Reports.files(Summary.of(run.read())).summaries().get("summary.json");
    JsonNode comparisons = Json.MAPPER.readTree(json).get("comparisons");
    for (String scenario : List.of("hello", "hello-close")) {
      double widest =
          comparisons
              .valueStream()
              .filter(pair -> pair.get("scenario").asString().equals(scenario))
              .mapToDouble(pair -> pair.get("high").asDouble() / pair.get("ratio").asDouble())
              .max()
              .orElseThrow();
      cells.add(String.format(Locale.ROOT, "±%.1f%%", 100 * (widest - 1)));
    }

    assertThat(Execution.HOME.resolve("docs/performance.md"))
        .content(UTF_8)
        .contains(name + "/summary.md) | " + String.join(" | ", cells));
  }

  @Test
  void theTableOfMicrobenchmarksIsFromTheirStoredRun() throws IOException {
    Figures.assertTableIsFrom(micro().terminal(), firstTable("docs/micro.md"));
  }

  private static Map<String, String> reports(String name) throws IOException {
    if (name.equals(MICRO)) {
      return micro().files();
    }
    return Reports.files(RunFolder.open(Folders.published(name))).all();
  }

  private static MicroReports micro() throws IOException {
    return new MicroReports(new MicroFolder(ResultFolder.open(Folders.published(MICRO))).read());
  }

  /** The labels of a chart that start with a figure. Titles and legends do not. */
  private static List<List<String>> labels(String svg) {
    return found(">([≥0-9][^<]*)</text>", svg).stream().map(Figures::in).toList();
  }

  private static String firstTable(String page) throws IOException {
    return found("(?s)```text\n(.*?)```", Files.readString(Execution.HOME.resolve(page))).get(0);
  }

  private static List<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
