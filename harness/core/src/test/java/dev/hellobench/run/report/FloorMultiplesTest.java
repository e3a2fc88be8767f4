package dev.hellobench.run.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.measure.Trial;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.testing.FakeMeasurement;
import dev.hellobench.testing.FakeRun;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FloorMultiplesTest {
  @TempDir Path folder;

  private StoredRun run(String servers, int rounds, BiConsumer<Trial, FakeMeasurement> change)
      throws IOException {
    return FakeRun.run(
        FakeRun.plan(
            folder, "servers: " + servers + "\ntools: wrk\nrounds: " + rounds, Preset.QUICK),
        change);
  }

  /** At one rate, the floor is half as busy as the others. */
  private static void halfAsBusy(Trial trial, FakeMeasurement seen) {
    seen.serverBusy = (trial.server().equals("floor") ? 0.4 : 0.8) + trial.round() / 100.0 - 0.02;
  }

  @Test
  void eachRowHasItsMultipleWithAnInterval() throws Exception {
    StoredRun run = run("[netty, floor]", 3, FloorMultiplesTest::halfAsBusy);

    assertThat(FakeRun.report(run, "summary.md"))
        .contains("| floor | 1.00 | n/a |\n| netty | 2.00 | 1.92 to 2.08 |");
    assertThat(Reports.files(Summary.of(run)).document().html()).contains("1.92 to 2.08");
  }

  @Test
  void oneRoundGivesNoInterval() throws Exception {
    assertThat(
            FakeRun.report(run("[netty, floor]", 1, FloorMultiplesTest::halfAsBusy), "summary.md"))
        .contains("| netty | 2.03 | n/a |");
  }

  @Test
  void aServerThatClosesItsConnectionsIsNotHeldAgainstAFloorThatKeepsThem() throws Exception {
    StoredRun run =
        run(
            "[fixed-pool, floor]",
            1,
            (trial, seen) -> seen.reused = trial.server().equals("floor"));

    assertThat(Reports.files(Summary.of(run)).rows())
        .extracting(row -> row.get("server") + " " + row.get("x_floor"))
        .containsExactly("floor 1", "fixed-pool null");
  }

  @Test
  void aSuitesOwnServerOfThatNameIsNoFloor() throws Exception {
    StoredRun run =
        run("[netty, {name: floor, server: nio-reactor}]", 1, FloorMultiplesTest::halfAsBusy);

    assertThat(FakeRun.report(run, "summary.md")).doesNotContain("multiple of");
  }

  @Test
  void optionsForAServerThatTakesNoneAreRefused() {
    assertThatThrownBy(
            () -> run("{server: nginx, jvm_args: [-Xmx1g]}", 1, FloorMultiplesTest::halfAsBusy))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("nginx takes no options");
  }
}
