package dev.hellobench.measure.probe.gc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hellobench.host.Collector;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.stats.Point;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Needs;
import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the curve of the heap against what the JVM's own MemoryMXBean saw. */
@Tag("slow")
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HeapCurveIT {
  private static final double TOLERATED_MEGABYTES = 8;

  @ParameterizedTest
  @CsvSource({
    "25, PARALLEL, true",
    "25, SERIAL, false",
    "25, G1, true",
    "25, ZGC, true",
    "25, SHENANDOAH, true",
    "17, PARALLEL, false",
    "17, ZGC, true"
  })
  void theCurveRisesAsHighAsTheHeapDid(
      int feature, Collector collector, boolean sampled, @TempDir Path parent) throws Exception {
    Jdk jdk = Needs.jdk(feature);
    Path folder = Files.createDirectory(parent.resolve("Ann's run, no=1"));
    String classes = Execution.HOME.resolve("harness/core/target/test-classes").toString();
    Process jvm =
        new ProcessBuilder(
                jdk.java(),
                "-Xms256m",
                "-Xmx256m",
                collector.flag(),
                "-cp",
                classes,
                HeapFiller.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    TrialFolder trialFolder = new TrialFolder(folder, new ChildProcesses());
    try (BufferedReader answers = jvm.inputReader(UTF_8);
        GcProbe probe =
            new GcProbe(
                new Jstat(jdk, List.of(), jvm.pid(), trialFolder),
                Optional.of(Duration.ofMinutes(1)).filter(any -> sampled))) {
      assertThat(answers.readLine()).isEqualTo("ready");
      probe.start();
      probe.startLog(folder.resolve("none"));
      jvm.getOutputStream().write('\n');
      jvm.getOutputStream().flush();
      double most = Double.parseDouble(answers.readLine());
      double atTheEnd = Double.parseDouble(answers.readLine());
      probe.finish();

      List<Point> curve = Footprint.in(folder).heapMegabytes();
      double peak = curve.stream().mapToDouble(Point::y).max().orElseThrow();
      assertThat(curve).extracting(Point::x).isSorted().startsWith(0.0);
      if (collector == Collector.ZGC || collector == Collector.SHENANDOAH) {
        // The program allocates on during a cycle, and a cycle may follow its last reading.
        assertThat(peak).isBetween(20.0, 256.0);
        assertThat(folder.resolve("gc.log")).content().containsPattern("->[0-9]+M");
        assertThat(curve).hasSizeGreaterThanOrEqualTo(4);
      } else {
        assertThat(peak).isCloseTo(most, within(TOLERATED_MEGABYTES));
        assertThat(curve.get(curve.size() - 1).y())
            .isCloseTo(atTheEnd, within(TOLERATED_MEGABYTES));
      }
    } finally {
      jvm.destroyForcibly();
    }
  }
}
