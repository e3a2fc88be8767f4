package dev.hellobench.run.report;

import static dev.hellobench.testing.Examples.failed;
import static dev.hellobench.testing.Examples.load;
import static dev.hellobench.testing.Examples.ok;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.TrialResult;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Examples;
import dev.hellobench.text.Json;
import dev.hellobench.text.Numbers;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ReportsTest {
  private static Summary summary(Preset preset, TrialResult... results) {
    String[] servers =
        Stream.of(results).map(result -> result.trial().server()).distinct().toArray(String[]::new);
    return Summary.of(
        new StoredRun(Examples.record(Examples.plan(preset, servers)), List.of(results)));
  }

  private static List<Map<String, String>> csv(TrialResult... results) throws IOException {
    return Csv.rows(Reports.files(summary(Preset.QUICK, results)).summaries().get("summary.csv"));
  }

  private static List<String> ranks(List<Map<String, String>> rows) {
    return rows.stream().map(row -> row.get("server") + "=" + row.get("rank")).toList();
  }

  @Test
  void theCsvHasTheColumnsThatScriptsRelyOn() throws Exception {
    String promised =
        "server scenario tool connections status rounds ok_rps ok_rps_low ok_rps_high reported_rps"
            + " error_pct p50_ms p99_ms max_ms requests_per_connection cpu_us_per_request rss_mb"
            + " threads young_gcs young_gc_ms full_gcs alloc_bytes_per_request limiter warnings";
    assertThat(csv(ok("a", load(1, 0, 1), true)).get(0)).containsKeys(promised.split(" "));
  }

  @Test
  void errorsAreNoThroughputAndCostARowItsRank() throws Exception {
    List<Map<String, String>> rows =
        csv(ok("erring", load(2000, 1500, 1), true), ok("honest", load(1000, 0, 1), true));
    assertThat(ranks(rows)).containsExactly("honest=1", "erring=");
    assertThat(rows.get(1))
        .containsEntry("ok_rps", "500")
        .containsEntry("reported_rps", "2000")
        .containsEntry("error_pct", "75")
        .containsEntry("cpu_us_per_request", "1000");
  }

  @Test
  void rowsThatDifferInConnectionReuseAreRankedApart() throws Exception {
    List<Map<String, String>> rows =
        csv(
            ok("closing", load(500, 0, 1), false),
            ok("slow", load(100, 0, 1), true),
            ok("fast", load(900, 0, 1), true));
    assertThat(ranks(rows)).containsExactly("fast=1", "slow=2", "closing=1");
    assertThat(rows)
        .extracting(row -> row.get("requests_per_connection"))
        .containsExactly("", "", "1");
  }

  @Test
  void aSmokeRunHasNoRanks() throws Exception {
    Summary smoke =
        summary(Preset.SMOKE, ok("slow", load(1, 0, 1), true), ok("fast", load(9, 0, 1), true));
    assertThat(ranks(Csv.rows(Reports.files(smoke).summaries().get("summary.csv"))))
        .containsExactly("slow=", "fast=");
  }

  @Test
  void roundsGiveAMedianAndARangeAndPercentilesAreNotAveraged() throws Exception {
    assertThat(csv(ok("a", load(100, 0, 2), true), ok("a", load(300, 0, 10), true)).get(0))
        .containsAllEntriesOf(
            Map.of(
                "rounds",
                "2",
                "ok_rps",
                "200",
                "ok_rps_low",
                "100",
                "ok_rps_high",
                "300",
                "p99_ms",
                "10",
                "max_ms",
                "20"));
  }

  @Test
  void whatIsUnknownIsEmptyOrNullOrNotAvailableButNeverZero() throws Exception {
    TrialResult result = ok("a", load(100, 0, 1), true);
    assertThat(csv(result).get(0))
        .containsAllEntriesOf(Map.of("p50_ms", "", "young_gcs", "", "ok_rps_low", ""));
    JsonNode row =
        Json.MAPPER
            .readTree(Reports.files(summary(Preset.QUICK, result)).summaries().get("summary.json"))
            .get("rows")
            .get(0);
    assertThat(row.get("p50_ms").isNull()).isTrue();
    assertThat(row.get("ok_rps").toString()).isEqualTo("100");
    assertThat(Reports.terminal(summary(Preset.QUICK, result))).contains("n/a");
  }

  @Test
  void oneFailedRoundFailsTheRowAndTakesItOutOfTheRanking() throws Exception {
    TrialResult[] results = {
      ok("a", load(900, 0, 1), true),
      failed("a", "it crashed.", "OutOfMemoryError"),
      ok("b", load(100, 0, 1), true)
    };
    assertThat(ranks(csv(results))).containsExactly("b=1", "a=");
    assertThat(csv(results).get(1))
        .containsEntry("status", "failed")
        .containsEntry("reason", "it crashed.");
    assertThat(Reports.files(summary(Preset.QUICK, results)).document().markdown())
        .contains("FAILED a: it crashed.", "OutOfMemoryError", "trials/002-a-hello-wrk-c40-r1");
  }

  @Test
  void otherPeoplesTextStaysText() throws Exception {
    TrialResult result = failed("a", "=cmd(\"x\",1)\n<script>|\u001b[2J");
    assertThat(csv(result).get(0).get("reason")).startsWith("'=cmd(\"x\",1)\n");
    assertThat(Reports.files(summary(Preset.QUICK, result)).document().markdown())
        .contains("\\<script\\>\\|");
    assertThat(Reports.terminal(summary(Preset.QUICK, result))).doesNotContain("\u001b");
  }

  @Test
  void theReportsAreTheSameInAnyLocale() {
    Summary summary = summary(Preset.QUICK, ok("a", load(123_456, 7, 1.25), true));
    Supplier<List<String>> reports = () -> List.copyOf(Reports.files(summary).summaries().values());
    List<String> expected = reports.get();
    Locale original = Locale.getDefault();
    try {
      for (String language : List.of("de", "tr", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(language));
        assertThat(reports.get()).isEqualTo(expected);
      }
    } finally {
      Locale.setDefault(original);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0|0",
        "0.0004|<0.001",
        "0.01234|0.012",
        "7.254|7.25",
        "99.97|100",
        "126043.4|126,043"
      })
  void aSmallFigureIsNotRoundedToZero(double value, String text) {
    assertThat(Numbers.forPeople(value)).isEqualTo(text);
  }
}
