package dev.hellobench.run.findings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.measure.Jvm;
import dev.hellobench.results.Preset;
import dev.hellobench.run.report.Summary;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.FakeRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CollectorFindingsTest {
  private static final String SUITE =
      "{servers: netty, collectors: [serial, zgc], heaps: [128m, 1g], rounds: 3}";

  @TempDir Path folder;

  private List<String> findings(ToDoubleFunction<Jvm> rate) throws IOException {
    Plan plan = FakeRun.withTools(FakeRun.plan(folder, SUITE, Preset.QUICK), "builtin");
    return Summary.of(
            FakeRun.run(
                plan,
                (trial, seen) ->
                    seen.rate =
                        rate.applyAsDouble(trial.workload().jvm().orElseThrow()) + trial.round()))
        .findings()
        .stream()
        .map(Finding::text)
        .toList();
  }

  @Test
  void aCollectorThatSuffersInASmallHeapIsNamedTwice() throws IOException {
    assertThat(findings(jvm -> jvm.describe().equals("ZGC, 128m") ? 5000 : 10_000))
        .satisfiesExactly(
            text ->
                assertThat(text)
                    .contains(
                        "heap of 128m: Serial is fastest", "ZGC is slower by a factor of 2.00"),
            text -> assertThat(text).contains("heap of 1g: the collectors are too close to rank"),
            text ->
                assertThat(text)
                    .contains(
                        "ZGC needs the larger heap most. With 128m in place of 1g, it is slower by"
                            + " a factor of 2.00"),
            text -> assertThat(text).contains("only one core, which is not a fair trial of ZGC"));
  }

  @Test
  void aHeapSizeCannotAlsoBeSetByAFlagOrBeTooSmallForTheLiveData() {
    assertThatThrownBy(() -> FakeRun.plan(folder, "{heaps: 1g, jvm_args: -Xmx2g}", Preset.QUICK))
        .hasMessageContaining("give the sizes with --heap");
    assertThatThrownBy(
            () -> FakeRun.plan(folder, "{heaps: [1g, 48m], live_data: 32m}", Preset.QUICK))
        .hasMessageContaining("a heap of 48m is too small for 32m");
  }
}
