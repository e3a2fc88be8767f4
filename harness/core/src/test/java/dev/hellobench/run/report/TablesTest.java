package dev.hellobench.run.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.report.Multiples;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Table;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.FakeMeasurement;
import dev.hellobench.testing.FakeRun;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Which rows stand in one table, what decides there, and how they are compared. */
class TablesTest {
  private static final String THREE =
      "servers: [netty, tio-boot, single-thread]\ntools: builtin\nrounds: 4\n";

  @TempDir Path folder;

  private StoredRun run(String suite, BiConsumer<Trial, FakeMeasurement> change)
      throws IOException {
    return FakeRun.run(FakeRun.plan(folder, suite, Preset.QUICK), change);
  }

  private static List<String> columns(StoredRun run, String... keys) {
    return Reports.files(Summary.of(run)).rows().stream()
        .map(
            row ->
                String.join(
                    " ",
                    Stream.of(keys)
                        .map(
                            key ->
                                row.get(key) instanceof BigDecimal number
                                    ? number.toPlainString()
                                    : String.valueOf(row.get(key)))
                        .toList()))
        .toList();
  }

  /** The three need 10, 11 and 20 microseconds, on a machine that gets slower in each round. */
  private static void drifting(Trial trial, FakeMeasurement seen) {
    double micros = Map.of("netty", 10, "tio-boot", 11, "single-thread", 20).get(trial.server());
    seen.serverBusy = 1;
    seen.rate = 1e6 / micros / Math.pow(1.25, trial.round() - 1);
  }

  private static List<String> timesBest(StoredRun run) {
    Table table = Summary.of(run).sections().get(0).tables().get(0);
    return table.rows().stream()
        .map(row -> Multiples.number(table.timesBest(row).orElseThrow().value()))
        .toList();
  }

  @Test
  void aSmallDifferenceShowsWithinRoundsAlthoughTheMachineDrifts() throws IOException {
    StoredRun run = run(THREE, TablesTest::drifting);

    assertThat(columns(run, "server", "rank", "deciding_figure"))
        .containsExactly(
            "netty 1 cpu_us_per_request",
            "tio-boot 2 cpu_us_per_request",
            "single-thread 3 cpu_us_per_request");
    assertThat(columns(run, "x_best", "x_best_low", "x_best_high").get(0)).isEqualTo("1 1 1");
    assertThat(FakeRun.report(run, "summary.md"))
        .contains("| 1.10 (1.07 to 1.13) |")
        .doesNotContain("too few");
  }

  @Test
  void eachTwoRowsAreComparedInTheJson() throws IOException {
    JsonNode comparisons =
        Json.MAPPER
            .readTree(FakeRun.report(run(THREE, TablesTest::drifting), "summary.json"))
            .get("comparisons");

    assertThat(comparisons.size()).isEqualTo(3);
    JsonNode pair = comparisons.get(1);
    assertThat(
            Stream.of("a", "b", "figure", "scenario", "connections")
                .map(key -> pair.get(key).asString()))
        .containsExactly("netty", "single-thread", "cpu_us_per_request", "hello", "40");
    assertThat(pair.get("ratio").asDouble())
        .isBetween(0.499, 0.501)
        .isStrictlyBetween(pair.get("low").asDouble(), pair.get("high").asDouble());
  }

  @Test
  void aServerThatMissedTheSlowestRoundGainsNothingByIt() throws IOException {
    StoredRun whole = run(THREE, TablesTest::drifting);
    StoredRun cut =
        new StoredRun(
            whole.record(),
            whole.results().stream()
                .filter(
                    each -> each.trial().round() < 4 || !each.trial().server().equals("tio-boot"))
                .toList());

    assertThat(timesBest(cut)).containsExactly("1.00", "1.10", "2.00");
    assertThat(columns(cut, "cpu_us_per_request").stream().map(Double::valueOf).toList())
        .isSorted();
  }

  @Test
  void aGroupOnASlowerMachineIsScaledByItsReferenceServer() throws IOException {
    StoredRun slower =
        run(
            THREE,
            (trial, seen) -> {
              drifting(trial, seen);
              seen.rate /= trial.server().equals("tio-boot") ? 3 : 1;
            });
    List<TrialResult> results = new ArrayList<>();
    for (TrialResult each : slower.results()) {
      double micros = 3 * 10 * Math.pow(1.25, each.trial().round() - 1);
      TrialResult.Reference netty =
          new TrialResult.Reference("netty", 1e6 / micros, Optional.of(micros));
      results.add(each.trial().server().equals("tio-boot") ? each.beside(netty) : each);
    }

    assertThat(timesBest(new StoredRun(slower.record(), results)))
        .containsExactly("1.00", "1.10", "2.00");
  }

  @Test
  void aCoarseClockHidesADifferenceThatAFineOneShows() throws IOException {
    BiConsumer<Trial, FakeMeasurement> littleCpu =
        (trial, seen) -> seen.serverBusy = trial.server().equals("netty") ? 0.010 : 0.012;

    assertThat(columns(run(THREE, littleCpu), "rank")).containsExactly("1", "1", "1");
    assertThat(
            columns(
                run(
                    THREE,
                    littleCpu.andThen((trial, seen) -> seen.clockStep = Duration.ofNanos(1))),
                "rank"))
        .containsExactly("1", "2", "2");
  }

  @Test
  void aServerThatStarvesItsClientsDoesNotWinByItsLowCost() throws IOException {
    StoredRun run =
        run(
            THREE,
            (trial, seen) -> {
              seen.latenciesMicros = new long[] {1000};
              if (trial.server().equals("single-thread")) {
                seen.neverServed = 39;
                seen.serverBusy = 0.3;
              }
            });

    assertThat(columns(run, "server", "rank", "x_best"))
        .last()
        .isEqualTo("single-thread null null");
    assertThat(FakeRun.report(run, "summary.md")).contains("No rank for single-thread");
  }

  @Test
  void aWaitThatNoScenarioDeclaresPutsAllServersInOneTableByRate() throws IOException {
    StoredRun run =
        run(
            THREE,
            (trial, seen) -> {
              seen.reused = !trial.server().equals("single-thread");
              seen.rate = seen.reused ? 2000 : 50;
              seen.serverBusy = seen.reused ? 0.2 : 0.001;
              seen.meanMillis = 40_000 / seen.rate;
              seen.loneRequest = Duration.ofMillis(20);
            });

    assertThat(columns(run, "rank", "deciding_figure", "x_best"))
        .containsExactly("1 ok_rps 1", "1 ok_rps 1", "3 ok_rps 40");
    assertThat(FakeRun.report(run, "summary.md"))
        .contains("single-thread (closes)", "these servers wait before each answer")
        .doesNotContain("no work");
  }

  @Test
  void longWorkOnTheCpuIsNoWait() throws IOException {
    StoredRun run =
        run(
            THREE,
            (trial, seen) -> {
              seen.rate = 50;
              seen.meanMillis = 800;
              seen.loneRequest = Duration.ofMillis(20);
            });

    assertThat(columns(run, "deciding_figure")).containsOnly("cpu_us_per_request");
  }

  @Test
  void withoutCpuTimeTheRateDecidesAndBeatsNoLowerBound() throws IOException {
    StoredRun run =
        run(
            THREE,
            (trial, seen) -> {
              seen.rate = trial.server().equals("netty") ? 90_000 : 20_000;
              seen.serverBusy = trial.server().equals("tio-boot") ? 0 : 0.99;
              seen.toolBusy = trial.server().equals("tio-boot") ? 0.99 : 0.4;
            });

    assertThat(columns(run, "server", "rank", "deciding_figure"))
        .containsExactly("netty 1 ok_rps", "tio-boot 1 ok_rps", "single-thread 2 ok_rps");
  }

  @Test
  void errorsThatTheToolLeavesOutOfItsRateAreExplained() throws IOException {
    StoredRun run = run(THREE, (trial, seen) -> seen.errors = Map.of("write", 200_000L));

    assertThat(columns(run, "error_pct", "ok_rps", "reported_rps")).containsOnly("50 20000 20000");
    assertThat(FakeRun.report(run, "summary.md"))
        .contains("the failed requests never got an answer");
  }

  @Test
  void theToolCheckIsOneTableWithoutRanksAndStaysInTheCsv() throws IOException {
    Plan plan =
        FakeRun.plan(folder, "servers: [netty, tio-boot]\nconnections: [40, 80]", Preset.QUICK)
            .withEachPart(
                part ->
                    part.with(
                        new Part.ToolList(
                            List.of("builtin"),
                            List.of(),
                            Optional.of(new Part.ToolCheck("netty", List.of("wrk", "ab")))),
                        List.of(),
                        List.of()));
    StoredRun run =
        FakeRun.run(
            plan,
            (trial, seen) -> seen.rate = trial.workload().tool().equals("ab") ? 10_000 : 20_000);

    assertThat(columns(run, "tool", "rank", "x_best")).endsWith("wrk null null", "ab null null");
    assertThat(Summary.of(run).series()).hasSize(1);
    assertThat(FakeRun.report(run, "summary.md"))
        .contains(
            "builtin shows 20,000 ok/s, and ab shows 0.50 times that.",
            "| netty | wrk | 20,000 | 1.00 |")
        .doesNotContain("## hello: wrk");
  }
}
