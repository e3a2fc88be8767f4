package dev.hellobench.run.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.Pacing;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.render.Document;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Examples;
import dev.hellobench.testing.FakeMeasurement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How ranks, spreads, limiters and warnings come out in the reports. */
class JudgementTest {
  private final List<TrialResult> trials = new ArrayList<>();
  private List<Integer> connections = List.of(40);
  private Optional<Pacing> pacing = Optional.empty();

  private void add(String server, Consumer<FakeMeasurement> change) {
    FakeMeasurement seen = new FakeMeasurement();
    change.accept(seen);
    seen.meanMillis = 1000 * seen.connections / seen.rate;
    trials.add(seen.trial(server));
  }

  private Summary summary() {
    Plan plan =
        Examples.plan(
            Preset.FULL,
            trials.stream().map(trial -> trial.trial().server()).distinct().toArray(String[]::new));
    Plan varied = Examples.plan(plan.preset(), plan.servers(), connections, pacing);
    return Summary.of(new StoredRun(Examples.record(varied), trials));
  }

  private List<String> column(String... names) throws IOException {
    return Csv.rows(Reports.files(summary()).summaries().get("summary.csv")).stream()
        .map(row -> Stream.of(names).map(row::get).collect(joining(" ")))
        .toList();
  }

  private String terminal() {
    return Reports.terminal(summary()).replaceAll("\\s+", " ");
  }

  private static void toolLimited(FakeMeasurement seen, double rate, double serverBusy) {
    seen.rate = rate;
    seen.serverBusy = serverBusy;
    seen.toolBusy = 0.98;
  }

  @Test
  void rowsThatTheToolLimitsAreLowerBoundsAndRankByTheirCpu() throws Exception {
    add("faster", seen -> toolLimited(seen, 100_000, 0.9));
    add("thriftier", seen -> toolLimited(seen, 60_000, 0.3));
    add("slow", seen -> {});

    assertThat(column("server", "rank", "limiter", "lower_bound", "server_busy_pct"))
        .containsExactly(
            "thriftier 1 load_tool_cpu true 30",
            "faster 2 load_tool_cpu true 90",
            "slow 3 server_cpu false 99");
    assertThat(terminal()).contains("1 thriftier 5 1.00 >=60,000", "3 slow 49.5 9.90 20,000");
    assertThat(Reports.files(summary()).document().markdown())
        .contains("| ≥60,000 |", "thriftier (server 30%, tool 98%)", "| 30 | 98 | load tool |");
  }

  @Test
  void aLowerBoundDoesNotStandAboveAThriftierRowOfItsRank() throws Exception {
    add("held back", seen -> toolLimited(seen, 60_000, 0.91));
    add("thriftier", seen -> seen.rate = 85_000);

    assertThat(column("server", "rank")).containsExactly("thriftier 1", "held back 1");
  }

  @Test
  void aChainOfNearNeighboursIsNotOneTie() throws Exception {
    add("fast", seen -> seen.rate = 40_000);
    add("middling", seen -> seen.rate = 30_000);
    add("slow", seen -> seen.rate = 22_000);

    assertThat(column("rank")).containsExactly("1", "1", "2");
  }

  @Test
  void aFullServerIsNotLimitedByTheToolOfOneOddRound() throws Exception {
    add("full", seen -> toolLimited(seen, 20_000, 0.97));
    add("full", seen -> toolLimited(seen, 20_000, 1));

    assertThat(column("limiter", "warnings", "notes")).containsExactly("server_cpu  ");
  }

  @Test
  void aSaturatedToolIsANoteWhereTheLimiterShowsItAndOtherwiseAWarning() throws Exception {
    add("always", seen -> toolLimited(seen, 90_000, 0.5));
    add("once", seen -> toolLimited(seen, 20_000, 0.5));
    add("once", seen -> seen.serverBusy = 0.95);
    add("once", seen -> seen.serverBusy = 0.95);

    assertThat(column("warnings"))
        .satisfiesExactly(
            always -> assertThat(always).isEmpty(),
            once -> assertThat(once).startsWith("Load tool saturated"));
    assertThat(column("notes").get(0)).startsWith("Load tool saturated");
  }

  @Test
  void aSpreadSaysWhetherItIsAnIntervalOrOnlyARange() throws Exception {
    IntStream.rangeClosed(1, 5).forEach(round -> add("a", seen -> seen.rate = 1000 * round));
    assertThat(column("ok_rps_low", "ok_rps", "ok_rps_high", "spread"))
        .containsExactly("1000 3000 5000 range");
    assertThat(Reports.files(summary()).document().markdown()).contains("range of the rounds");

    IntStream.rangeClosed(6, 9).forEach(round -> add("a", seen -> seen.rate = 1000 * round));
    assertThat(column("ok_rps_low", "ok_rps", "ok_rps_high", "spread"))
        .containsExactly("2000 5000 8000 ci95");
    assertThat(Reports.files(summary()).document().markdown())
        .contains("2,000 to 8,000")
        .doesNotContain("range of the rounds");
  }

  @Test
  void percentilesComeFromAllRoundsHistogramsMerged() throws Exception {
    add("a", seen -> seen.latenciesMicros = LongStream.generate(() -> 1000).limit(45).toArray());
    add("a", seen -> seen.latenciesMicros = LongStream.generate(() -> 1000).limit(50).toArray());
    add("a", seen -> seen.latenciesMicros = LongStream.generate(() -> 2000).limit(5).toArray());

    assertThat(column("p50_ms", "p90_ms", "p99_ms")).containsExactly("1 1 2");
  }

  @Test
  void theLatencyOfSuccessesIsMergedOverRoundsAndShownForRowsWithErrors() throws Exception {
    for (long[] successes : List.of(new long[] {1500, 1500, 1500}, new long[] {2000})) {
      add(
          "refuses",
          seen -> {
            seen.errors = Map.of("status", 9L);
            seen.latenciesMicros = new long[] {100};
            seen.okLatenciesMicros = successes;
          });
    }

    assertThat(column("p50_ms", "ok_p50_ms", "ok_p99_ms")).containsExactly("0.1 1.5 2");
    assertThat(Reports.files(summary()).summaries().get("summary.csv"))
        .contains(",x_floor_high,ok_p50_ms,ok_p99_ms");
    assertThat(terminal()).containsPattern("ok p50 ms ok p99 ms refuses\\* [0-9.]+ 1.5 2 ");
    Document document = Reports.files(summary()).document();
    assertThat(List.of(document.markdown(), document.html()))
        .allMatch(text -> text.contains("ok p99 ms"));
  }

  @Test
  void whereSuccessesWereNotTimedApartTheirLatencyIsKnownOnlyWithoutErrors() throws Exception {
    add("clean", seen -> seen.rate = 40_000);
    add("older", seen -> seen.latenciesMicros = new long[] {500});
    add("errors", seen -> seen.rate = 10_000);
    add(
        "errors",
        seen -> {
          seen.rate = 10_000;
          seen.errors = Map.of("status", 1L);
        });

    assertThat(column("server", "ok_p50_ms"))
        .containsExactlyInAnyOrder("clean 1", "older 0.5", "errors ");
    assertThat(terminal()).doesNotContain("ok p50 ms");
  }

  @Test
  void atAFixedRateRowsRankByCpuAndThoseThatMissItHaveNoRank() throws Exception {
    pacing = Optional.of(new Pacing(List.of(20_000), Optional.empty()));
    add("misses", seen -> seen.offering(20_000).rate = 15_000);
    add("costly", seen -> seen.offering(20_000).serverBusy = 0.8);
    add("cheap", seen -> seen.offering(20_000).serverBusy = 0.2);

    assertThat(column("server", "rank", "offered_rps"))
        .containsExactly("cheap 1 20000", "costly 2 20000", "misses  20000");
    assertThat(terminal())
        .contains(
            "20,000 requests per second",
            "ranked by CPU",
            "* misses: Rate not held: 15000 of 20000");
  }

  @Test
  void aTickOfTheCpuClockIsNoDifference() throws Exception {
    pacing = Optional.of(new Pacing(List.of(20_000), Optional.empty()));
    add("two ticks", seen -> seen.offering(20_000).serverBusy = 0.002);
    add("four ticks", seen -> seen.offering(20_000).serverBusy = 0.004);

    assertThat(column("rank")).containsExactly("1", "1");
  }

  @Test
  void aSweepOverConnectionsEndsInATableAlongThem() {
    connections = List.of(10_000, 1, 100);
    add("a", seen -> seen.connections = 10_000);
    add(
        "a",
        seen -> {
          seen.connections = 1;
          seen.opened = 1;
          seen.rate = 9000;
        });
    add("a", seen -> seen.connections = 100);
    add("b", seen -> seen.connections = 100);

    assertThat(terminal())
        .contains(
            "by connections == ok/s 1 100 10,000 a 9,000 20,000 20,000 b skipped 20,000 skipped");
  }
}
