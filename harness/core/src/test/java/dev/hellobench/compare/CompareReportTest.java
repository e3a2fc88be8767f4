package dev.hellobench.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.compare.RowPairs.ComparedRun;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.results.Preset;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.stats.Sides;
import dev.hellobench.testing.Examples;
import dev.hellobench.text.Json;
import dev.hellobench.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CompareReportTest {
  private static final RunRecord RECORD = Examples.record(Examples.plan(Preset.QUICK, "netty"));

  private static Summary run(RunRecord record, boolean reused, long... rates) {
    return Summary.of(
        new StoredRun(
            record,
            LongStream.of(rates)
                .mapToObj(rate -> Examples.ok("netty", Examples.load(rate, 0, 2), reused))
                .toList()));
  }

  private static CompareReport report(Summary first, Summary second) {
    return new CompareReport(
        new Sides<>("old", "new"), RowPairs.of(new Sides<>(first, second).map(ComparedRun::of)));
  }

  private static String rateLine(Summary first, Summary second) {
    return report(first, second)
        .terminal()
        .lines()
        .filter(line -> line.startsWith("requests per second"))
        .findAny()
        .orElseThrow();
  }

  @Test
  void onlyAChangeBeyondTheRoundsOwnSpreadGoesUnmarked() {
    Summary before = run(RECORD, true, 1000, 1100, 900);

    assertThat(rateLine(before, run(RECORD, true, 500, 510, 490))).contains("-50.0%").endsWith("%");
    assertThat(rateLine(before, run(RECORD, true, 950, 1050, 850)))
        .contains("-5.0%")
        .endsWith("not significant");
    assertThat(rateLine(before, run(RECORD, true, 500))).endsWith("too few rounds");
    assertThat(
            Json.MAPPER
                .readTree(report(before, run(RECORD, true, 500, 510, 490)).json())
                .at("/rows/0/ok_rps/significant")
                .asBoolean())
        .isTrue();
  }

  @Test
  void whatDiffersComesBeforeAnyFigure() {
    RunRecord elsewhere =
        new RunRecord(
            RECORD.format(),
            RECORD.started(),
            RECORD.arguments(),
            Optional.empty(),
            Examples.plan(Preset.QUICK, "netty", "extra"),
            new Machine("Linux", "amd64", "CPU", 8, 1L << 33, false, Map.of()),
            new JavaVersion(25, "25.0.1", ""),
            Map.of(),
            List.of("-Xmx1g"),
            RECORD.pinning(),
            Map.of("wrk", Message.verbatim("5")),
            Map.of(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    assertThat(report(run(RECORD, true, 1000), run(elsewhere, true, 1000)).terminal())
        .containsSubsequence(
            "Cores: 2 in A; 8 in B",
            "JDK: 17.0.1 in A; 25.0.1 in B",
            "JVM flags: -Xmx512m in A; -Xmx1g in B",
            "wrk: 4 in A; 5 in B",
            "requests per second",
            "Only in B: extra")
        .doesNotContain("Processor", "are the same");
  }

  @Test
  void neitherAFailedRowNorAnotherProtocolIsCompared() {
    Summary before = run(RECORD, true, 1000, 1000);
    Summary failed =
        Summary.of(new StoredRun(RECORD, List.of(Examples.failed("netty", "it died."))));

    assertThat(report(before, failed).terminal())
        .contains("ok in A; failed in B")
        .doesNotContain("requests per second");
    assertThat(report(before, run(RECORD, false, 100, 100)).terminal())
        .contains("kept alive in one run")
        .doesNotContain("requests per second");
  }
}
