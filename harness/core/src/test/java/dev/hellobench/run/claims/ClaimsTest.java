package dev.hellobench.run.claims;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.results.Preset;
import dev.hellobench.run.report.Reports;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.Examples;
import dev.hellobench.testing.FakeMeasurement;
import dev.hellobench.testing.FakeRun;
import dev.hellobench.text.Json;
import dev.hellobench.text.Message;
import dev.hellobench.text.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ClaimsTest {
  private static final String SUITE =
      "servers: [netty, fixed-pool]\ntools: wrk\nclaims:\n  - {claim: So it is., ";
  private static final String DOUBLES =
      "figure: ok_rps, of: {server: netty}, against: {server: fixed-pool}, at_least: 2}\n";

  @TempDir Path folder;

  private Plan plan(String rest) throws IOException {
    return FakeRun.plan(folder, SUITE + rest, Preset.QUICK);
  }

  private static JsonNode claim(StoredRun run) {
    return Json.MAPPER.readTree(FakeRun.report(run, "summary.json")).required("claims").required(0);
  }

  private static void assertVerdict(StoredRun run, String verdict, String... evidence) {
    assertThat(claim(run).required("verdict").stringValue()).isEqualTo(verdict);
    assertThat(claim(run).required("evidence").stringValue()).contains(evidence);
  }

  /** Netty's rounds lie 1% apart. */
  private static BiConsumer<Trial, FakeMeasurement> nettyAt(double times) {
    return (trial, seen) ->
        seen.rate =
            20_000 * (trial.server().equals("netty") ? times * (0.98 + 0.01 * trial.round()) : 1);
  }

  @Test
  void driftThatSlowsBothRowsOfARoundLeavesNoDoubt() throws Exception {
    assertVerdict(
        FakeRun.run(
            plan(DOUBLES), nettyAt(2.2).andThen((trial, seen) -> seen.rate /= trial.round())),
        "holds",
        "fixed-pool");
  }

  @ParameterizedTest
  @CsvSource({"3, holds", "2.01, cannot tell", "1.5, does not hold"})
  void theVerdictFlipsWhenTheDataDoes(double times, String verdict) throws Exception {
    StoredRun run = FakeRun.run(plan(DOUBLES), nettyAt(times));

    assertVerdict(
        run,
        verdict,
        "fixed-pool: 20,000/s, ratio " + Numbers.forPeople(times) + " (95% interval ");
    assertThat(claim(run).required("claim").stringValue()).isEqualTo("So it is.");
    assertThat(FakeRun.report(run, "summary.md"))
        .containsIgnoringCase("**" + verdict + ":** So it is.");
    assertThat(Reports.terminal(Summary.of(run))).containsIgnoringCase(verdict + ": So it is.");
  }

  @ParameterizedTest
  @CsvSource({"1, does not hold", "3, holds", "9, does not hold"})
  void aRangeCanBeMissedOnEitherSide(double times, String verdict) throws Exception {
    Plan plan = plan(DOUBLES.replace("at_least: 2", "at_least: 2, at_most: 4"));

    assertVerdict(
        FakeRun.run(plan, nettyAt(times)),
        verdict,
        "successful requests. The ratio must be between 2 and 4.");
  }

  @ParameterizedTest
  @CsvSource({
    "netty, 3, holds",
    "netty, 1.5, cannot tell",
    "fixed-pool, 3, cannot tell",
    "fixed-pool, 1.5, does not hold"
  })
  void aLowerBoundCountsInOneDirectionOnly(String bounded, double times, String verdict)
      throws Exception {
    BiConsumer<Trial, FakeMeasurement> saturated =
        (trial, seen) -> {
          if (trial.server().equals(bounded)) {
            seen.toolBusy = 0.99;
            seen.serverBusy = 0.5;
          }
        };

    assertVerdict(
        FakeRun.run(plan(DOUBLES), nettyAt(times).andThen(saturated)), verdict, "load tool");
  }

  @Test
  void theLatencyOfAServerThatStarvesItsClientsIsNotBelieved() throws Exception {
    Plan plan = plan("figure: p99_ms, of: {server: netty}, at_most: 5}");

    assertVerdict(FakeRun.run(plan, (trial, seen) -> seen.meanMillis = 2), "holds", "netty: 2 ms ");
    assertVerdict(
        FakeRun.run(plan, (trial, seen) -> seen.meanMillis = 0.05),
        "cannot tell",
        "without being timed");
  }

  @Test
  void oneErrorInOneRoundRefutesTheClaimOfNone() throws Exception {
    Plan plan = plan("figure: error_pct, of: {server: netty}, at_most: 0}");

    assertVerdict(FakeRun.run(plan, (trial, seen) -> {}), "holds", "netty: 0%.");
    assertVerdict(
        FakeRun.run(
            plan, (trial, seen) -> seen.errors = Map.of("read", trial.round() == 2 ? 1L : 0L)),
        "does not hold",
        "netty: <0.001%.");
  }

  @Test
  void tooLittleDataIsNoVerdict() throws Exception {
    assertVerdict(
        FakeRun.run(plan(DOUBLES + "rounds: 1"), nettyAt(9)),
        "cannot tell",
        "ratio 8.91.",
        "One round");
    assertVerdict(
        FakeRun.run(FakeRun.plan(folder, SUITE + DOUBLES, Preset.SMOKE), nettyAt(9)),
        "cannot tell",
        "A smoke run");
    assertVerdict(
        FakeRun.run(plan(DOUBLES.replace("ok_rps", "never_served")), nettyAt(9)),
        "cannot tell",
        "netty: n/a,",
        "no such figure");
    assertVerdict(
        new StoredRun(Examples.record(plan(DOUBLES)), List.of()), "cannot tell", "Not measured");
  }

  @Test
  void theRoundsThatAServerSurvivedProveNothing() throws Exception {
    StoredRun run = FakeRun.run(plan(DOUBLES), nettyAt(9));
    List<TrialResult> results = new ArrayList<>(run.results());
    results.set(0, TrialResult.failed(results.get(0).trial(), Message.of("crashed"), List.of()));

    assertVerdict(new StoredRun(run.record(), results), "cannot tell", "A trial failed");
  }

  @Test
  void aClaimDoesNotHoldForRowsThatTheRunLacks() throws Exception {
    Plan plan = plan(DOUBLES.replace("server: fixed-pool", "server: [fixed-pool, tio-boot]"));

    assertVerdict(FakeRun.run(plan, nettyAt(9)), "cannot tell", "no row for server tio-boot");
    assertVerdict(FakeRun.run(plan, nettyAt(1)), "does not hold", "no row for server tio-boot");
  }

  @Test
  void eachRowIsSetAgainstTheOneOnItsOwnJvmAndOneExceptionRefutes() throws Exception {
    StoredRun run =
        FakeRun.run(
            plan(DOUBLES + "jdks: [17, 25]\ncollectors: [parallel, g1]"),
            (trial, seen) ->
                nettyAt(
                        trial.workload().jvm().orElseThrow().describe().equals("JDK 25, G1")
                            ? 1
                            : 3)
                    .accept(trial, seen));

    assertThat(claim(run).required("comparisons").valueStream())
        .extracting(each -> each.required("verdict").stringValue())
        .containsExactly("holds", "holds", "holds", "does not hold");
    assertVerdict(
        run, "does not hold", "netty (JDK 25, G1): 20,000/s, fixed-pool (JDK 25, G1): 20,000/s");
    assertThat(FakeRun.report(run, "summary.md"))
        .contains("| netty, G1 on JDK 17 | 60,000 |", "| netty, G1 on JDK 25 | 20,000 |");
    assertThat(FakeRun.report(run, "summary.csv")).contains(",25,g1,");
  }

  @Test
  void rowsArePairedWithinTheirPartAndAtTheirOwnValue() throws Exception {
    String both = "connections: [1, 2]";
    Plan paired =
        plan(
            DOUBLES
                    .replace("netty}", "netty, " + both + "}")
                    .replace("fixed-pool}", "fixed-pool, " + both + "}")
                + both);
    Plan apart =
        plan(DOUBLES + "parts: [{name: a, servers: netty}, {name: b, servers: fixed-pool}]");

    assertThat(claim(FakeRun.run(paired, nettyAt(3))).required("comparisons")).hasSize(2);
    assertVerdict(
        FakeRun.run(apart, nettyAt(3)), "cannot tell", "no row for part a, server fixed-pool");
    assertThat(new Evidence(ClaimResult.foreseen(apart).get(0), apart).obstacle()).isPresent();
  }

  @Test
  void twoServersThatHoldOneOfferedRateAreNotThereforeEquallyFast() throws Exception {
    StoredRun run =
        FakeRun.run(
            plan(DOUBLES.replace("ok_rps", "reported_rps") + "rates: 500"),
            (trial, seen) -> seen.offering(500).rate = 500);

    assertVerdict(run, "cannot tell", "only a lower bound", "at 500/s");
  }

  @Test
  void aToolThatIsNotInstalledLeavesTheVerdictToTheOthers() throws Exception {
    StoredRun run = FakeRun.run(FakeRun.withTools(plan(DOUBLES), "wrk", "sb"), nettyAt(3));
    List<TrialResult> results =
        run.results().stream()
            .map(
                result ->
                    result.trial().workload().tool().equals("sb")
                        ? TrialResult.skipped(result.trial(), Message.of("not installed"))
                        : result)
            .toList();

    assertVerdict(
        new StoredRun(run.record(), results), "holds", "Measured: hello, wrk, 40 connections.");
  }

  @Test
  void aStoredRunCarriesItsClaimsAndTheirTextStaysText() throws Exception {
    StoredRun run = FakeRun.run(plan(DOUBLES.replace("2}", "2, note: '<b>|[x](y)'}")), nettyAt(3));
    RunFolder stored = RunFolder.create(folder.resolve("run"), run.record());
    for (TrialResult result : run.results()) {
      stored.save(result);
    }

    assertThat(stored.read()).isEqualTo(run);
    assertThat(FakeRun.report(stored.read(), "summary.md")).contains("Note: \\<b\\>\\|\\[x\\](y)");
  }
}
