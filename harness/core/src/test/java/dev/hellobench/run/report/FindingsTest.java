package dev.hellobench.run.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.Trial;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.testing.Examples;
import dev.hellobench.testing.FakeMeasurement;
import dev.hellobench.testing.FakeRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingsTest {
  private static final String THREE =
      "servers: [netty, tio-boot, nio-reactor]\nscenarios: hello\nrounds: 6\n";

  @TempDir Path folder;

  private Findings findings(String suite, Preset preset, BiConsumer<Trial, FakeMeasurement> change)
      throws IOException {
    return new Findings(
        Summary.of(
            FakeRun.run(FakeRun.withTools(FakeRun.plan(folder, suite, preset), "wrk"), change)));
  }

  private static BiConsumer<Trial, FakeMeasurement> faster(String... servers) {
    return (trial, seen) -> seen.rate = List.of(servers).contains(trial.server()) ? 20_000 : 5000;
  }

  @Test
  void aLeaderIsNamedWithItsRateAndItsLimiter() throws IOException {
    assertThat(findings(THREE, Preset.QUICK, faster("netty")).results())
        .containsExactly("hello: netty leads, at 20,000 ok/s. Limited by: server CPU.");
  }

  @Test
  void noLeaderIsMadeOfATie() throws IOException {
    assertThat(findings(THREE, Preset.QUICK, faster("netty", "tio-boot")).results())
        .singleElement()
        .asString()
        .startsWith("hello: netty and tio-boot tie for the lead");
    assertThat(findings(THREE, Preset.QUICK, faster()).results())
        .singleElement()
        .asString()
        .startsWith("hello: all 3 servers tie");
  }

  @Test
  void aSmokeRunHasNoWinner() throws IOException {
    assertThat(findings(THREE, Preset.SMOKE, faster("netty")).results())
        .containsExactly("This run ranks no server against another.");
  }

  @Test
  void aSaturatedToolMakesTheRateALowerBound() throws IOException {
    Findings findings =
        findings(
            THREE,
            Preset.QUICK,
            faster("netty")
                .andThen(
                    (trial, seen) -> {
                      if (trial.server().equals("netty")) {
                        seen.toolBusy = 0.99;
                        seen.serverBusy = 0.5;
                      }
                    }));

    assertThat(findings.results())
        .containsExactly("hello: netty leads, at 20,000 ok/s or more. Limited by: load tool.");
    assertThat(findings.doubts()).first().asString().endsWith("may be faster than shown: netty.");
  }

  @Test
  void atAFixedRateTheServerWithLeastCpuTimeLeads() throws IOException {
    Findings findings =
        findings(
            THREE + "rates: 1000",
            Preset.QUICK,
            (trial, seen) -> {
              seen.offering(1000).rate = 1000;
              seen.serverBusy = trial.server().equals("tio-boot") ? 0.1 : 0.3;
            });

    assertThat(findings.results())
        .singleElement()
        .asString()
        .startsWith("hello: tio-boot leads, at 100 us of CPU time per request.");
  }

  @Test
  void manyTablesAreCounted() throws IOException {
    assertThat(
            findings(THREE + "connections: [1, 2, 3, 4, 5]", Preset.QUICK, faster("netty"))
                .results())
        .hasSize(2)
        .startsWith("Sole leaders of the 5 ranked tables: netty (in 5).");
  }

  @Test
  void failuresAndErrorsAreAmongTheDoubts() {
    StoredRun run =
        new StoredRun(
            Examples.record(Examples.plan(Preset.QUICK, "a", "b", "c")),
            List.of(
                Examples.ok("a", Examples.load(1000, 5, 1), true),
                Examples.failed("b", "it ended.")));

    assertThat(new Findings(Summary.of(run)).doubts())
        .startsWith(
            "Trials failed, and their rows have no rank: b.",
            "Not measured in some tables, or in all: c.",
            "Some requests failed, and are not counted as throughput: a.");
  }
}
