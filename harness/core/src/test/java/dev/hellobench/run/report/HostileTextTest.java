package dev.hellobench.run.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.importer.ImportRecord;
import dev.hellobench.importer.ImportReport;
import dev.hellobench.importer.Imported;
import dev.hellobench.importer.RowNamer;
import dev.hellobench.report.ReportFiles;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.Profile;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.testing.FakeRun;
import dev.hellobench.testing.SavedOutputs;
import dev.hellobench.text.Json;
import dev.hellobench.text.Language;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A suite's names are checked, but those in a stored run or an imported file may be anything. */
class HostileTextTest {
  private static final String HOSTILE =
      "=cmd()|</script><u>]]>'\"\033[2J\u009b\0\uFFFF\n# x;=cmd()\n=cmd()/../../x";
  private static final String CONTROL = "[\\p{Cc}&&[^\n]]";
  private static final String SUITE =
      """
      tools: wrk
      parts:
        - name: EVIL1
          servers: [{name: EVIL2, server: netty}, tio-boot]
          scenarios: [{name: EVIL3, path: /, description: EVIL4}]
          connections: [4, 8]
        - name: other
          servers: netty
          scenarios: hello
          jvm_args: [-Dx=EVIL5]
      claims:
        - {claim: EVIL6, note: EVIL7, figure: ok_rps, of: {server: EVIL2}, at_least: 1}
      """;

  private static Summary stored;

  @BeforeAll
  static void storeARun(@TempDir Path folder) throws IOException {
    StoredRun run = FakeRun.run(FakeRun.plan(folder, SUITE, Preset.QUICK), (trial, seen) -> {});
    String quoted = Json.MAPPER.writeValueAsString(HOSTILE);
    String json = Json.write(run).replace("EVIL", quoted.substring(1, quoted.length() - 1));
    JsonNode tree = Json.MAPPER.readTree(json);

    stored = Summary.of(Json.MAPPER.treeToValue(tree, StoredRun.class));
  }

  static Stream<ReportFiles> runs() {
    String label = '"' + HOSTILE.replace("\"", "\"\"").replace("\n", "") + '"';
    RowNamer names = new RowNamer();
    List<Imported> results =
        Stream.of(HOSTILE, "=<u>|\033[2J\uFFFF.jtl")
            .map(
                file ->
                    names.name(
                        file, List.of(SavedOutputs.only(SavedOutputs.JTL.replace("Home", label)))))
            .flatMap(List::stream)
            .toList();
    ImportRecord record = ImportRecord.of(Instant.EPOCH, List.of(HOSTILE), Map.of(), Language.EN);
    return Stream.of(Reports.files(stored), new ImportReport(results).files(record, Map.of()));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("runs")
  void aTerminalGetsNoControlCharacterAndNoForgedLine(ReportFiles run) {
    assertThat(run.document().terminal())
        .contains("<u>")
        .doesNotContainPattern(CONTROL)
        .doesNotContain("\n# x");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("runs")
  void markdownGetsNoTagCellOrHeading(ReportFiles run) {
    assertThat(run.document().markdown())
        .contains("\\<u\\>")
        .doesNotContainPattern(CONTROL)
        .doesNotContain("<u>", ")|", ">|", "\n# x");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("runs")
  void thePageGetsNoElementAndNoEndOfAScript(ReportFiles run) {
    assertThat(run.document().html())
        .contains("&lt;u&gt;", "\\u003cu>")
        .doesNotContain("<u>", "|</script>");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("runs")
  void eachChartIsWellFormedXml(ReportFiles run) throws Exception {
    assertThat(run.document().chartFiles()).isNotEmpty();
    for (String svg : run.document().chartFiles().values()) {
      assertThat(
              DocumentBuilderFactory.newInstance()
                  .newDocumentBuilder()
                  .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                  .getElementsByTagName("u")
                  .getLength())
          .isZero();
    }
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("runs")
  void noCellIsAFormulaAtWhicheverMarkASpreadsheetSplits(ReportFiles run) {
    for (String name : List.of("summary.csv", "summary-excel.csv")) {
      assertThat(run.summaries().get(name))
          .contains("'=cmd()")
          .doesNotContainPattern("[,;\t\n]\"*=");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"+1", "-1", "@a", "\t=a", " =a", "＝a"})
  void everyOtherStartOfAFormulaIsMarkedAsText(String text) {
    assertThat(ReportFiles.csv(List.of(Map.of("name", text)))).startsWith("name\n'");
  }

  @Test
  void noNameLeadsOutOfTheRunsFolder() {
    assertThat(stored.record().plan().firstRound())
        .isNotEmpty()
        .allSatisfy(
            trial ->
                assertThat(List.of(trial.folder(), Profile.folderOf(trial)))
                    .allMatch(path -> path.matches("(trials|profiles)/\\w[\\w.-]*")));
    assertThat(Reports.files(stored).document().chartFiles().keySet())
        .allMatch(path -> path.matches("charts/[\\w-]+\\.svg"));
  }
}
