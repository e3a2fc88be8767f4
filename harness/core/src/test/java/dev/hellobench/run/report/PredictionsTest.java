package dev.hellobench.run.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.diagnosis.LoadSettings.Prediction;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.FakeMeasurement;
import dev.hellobench.testing.FakeRun;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PredictionsTest {
  @TempDir Path folder;

  private String report(Consumer<FakeMeasurement> change) throws IOException {
    Plan plan =
        FakeRun.plan(
            folder, "servers: netty\nscenarios: sleep\ntools: wrk\nduration: 10s", Preset.QUICK);
    StoredRun run =
        FakeRun.run(
            plan,
            (trial, seen) -> {
              seen.scenario = "sleep";
              seen.prediction = new Prediction(40, Duration.ofMillis(32));
              seen.rate = 1200;
              seen.meanMillis = 33;
              seen.serverBusy = 0.1;
              seen.toolBusy = 0.1;
              seen.loneRequest = Duration.ofMillis(32);
              change.accept(seen);
            });
    return FakeRun.report(run, "summary.md");
  }

  @Test
  void aCoarseSleepIsPredictedAsLongAsItWas() throws Exception {
    assertThat(report(seen -> {}))
        .contains("| netty | 40 | 32 | 1,250 | 1,200 | 96 |")
        .doesNotContain("off the prediction");
  }

  @Test
  void aMissIsPointedOutWithItsCauseIfOneShows() throws Exception {
    Consumer<FakeMeasurement> slow = seen -> seen.rate = 1050;

    assertThat(report(slow)).contains("off the prediction, netty: the run shows no cause");
    assertThat(report(slow.andThen(seen -> seen.serverBusy = 0.8)))
        .contains("netty: a CPU was over half busy");
    assertThat(report(seen -> seen.rate = 300))
        .contains("netty: the server admitted fewer requests at once");
  }

  @Test
  void noMoreIsPredictedThanIsOffered() throws Exception {
    assertThat(report(seen -> seen.offering(500).rate = 500)).contains("| 32 | 500 | 500 | 100 |");
  }

  @Test
  void requestsThatDoNotWaitGetNoPrediction() throws Exception {
    assertThat(report(seen -> seen.prediction = null)).doesNotContain("Little");
  }

  @ParameterizedTest
  @CsvSource({
    "single-thread, '', 1",
    "fixed-pool, '', 40",
    "fixed-pool, '--classic, --threads=7', 7",
    "servlet-sync, '--threads, 2', 2",
    "servlet-async, '--threads, 2',",
    "netty, '--workers, 3',",
    "netty, '--workers, 3, --block-event-loop', 3",
    "netty, --block-event-loop, 8"
  })
  void aServersOptionsTellHowManyRequestsCanWait(String server, String args, Integer threads)
      throws Exception {
    Plan plan =
        FakeRun.plan(
            folder, "servers: {server: " + server + ", args: [" + args + "]}", Preset.QUICK);

    assertThat(plan.server(server).threadsToWaitOn(8)).isEqualTo(Optional.ofNullable(threads));
  }
}
