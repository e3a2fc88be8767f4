package dev.hellobench.measure.probe.gc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hellobench.host.Collector;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Needs;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the probe's figures against the log that the collector writes itself. */
@Tag("slow")
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GcProbeIT {

  @ParameterizedTest
  @CsvSource({"17, SERIAL", "17, PARALLEL", "17, G1", "25, SERIAL", "25, PARALLEL", "25, G1"})
  void collectionsPausesAndEdenAreThoseOfTheLog(
      int feature, Collector collector, @TempDir Path folder) throws Exception {
    // With the size of Eden fixed, the estimate has no excuse.
    Probed run =
        probe(
            Needs.jdk(feature), folder, collector.flag(), "-Xmn32m", "-XX:-UseAdaptiveSizePolicy");
    GcLog log = run.logAtExit();
    assertThat(log.count("Young")).isGreaterThan(50);
    assertThat(run.gc().youngCollections()).contains(log.count("Young"));
    assertThat(run.gc().fullCollections()).contains(log.count("Full")).contains(1L);
    // The full collection finds Eden partly filled, which is one in over fifty.
    assertThat(run.gc().edenBytes().orElseThrow()).isCloseTo(log.edenBytes(), withinPercentage(3));
    assertPausesAsLogged(run);
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void zgcHasPausesButNoYoungOrFullCollections(int feature, @TempDir Path folder) throws Exception {
    Probed run = probe(Needs.jdk(feature), folder, Collector.ZGC.flag());
    assertPausesAsLogged(run);
    assertThat(run.gc())
        .isEqualTo(GcActivity.onlyPauses(run.gc().pauses(), run.gc().pauseSeconds()));
    assertThat(Jstat.pauseSecondsIn(CommandOutput.read(folder.resolve("jstat-counters-after.txt"))))
        .isEqualTo(run.gc().pauseSeconds());
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void shenandoahsCounterIsNotItsPausesAndIsLeftOut(int feature, @TempDir Path folder)
      throws Exception {
    Probed run = probe(Needs.jdk(feature), folder, Collector.SHENANDOAH.flag());
    List<JstatRow> rows = JstatRow.parse(CommandOutput.read(folder.resolve("jstat.txt")));
    assertThat(rows.get(1).since(rows.get(0), "FGC").orElseThrow())
        .isGreaterThan((double) run.logAtExit().count(""));
    assertThat(run.gc()).isEqualTo(GcActivity.UNKNOWN);
  }

  /** A concurrent cycle may go on after the load, so the last sample lies between two logs. */
  private static void assertPausesAsLogged(Probed run) {
    assertThat(run.gc().pauses().orElseThrow())
        .isPositive()
        .isBetween(run.logAfterLoad().count(""), run.logAtExit().count(""));
    // The two clocks start and stop at different points of a pause, so only the unit is checked.
    assertThat(run.gc().pauseSeconds().orElseThrow())
        .isPositive()
        .isLessThan(run.logAtExit().pauseSeconds() + 1);
  }

  private static Probed probe(Jdk jdk, Path folder, String... flags) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(jdk.java(), "-Xms512m", "-Xmx512m");
    builder.command().addAll(List.of(flags));
    Path classes = Execution.HOME.resolve("harness/core/target/test-classes");
    builder
        .command()
        .addAll(
            List.of("-Xlog:gc*:file=gc.log", "-cp", classes.toString(), Allocator.class.getName()));
    Process jvm =
        builder.directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    TrialFolder trialFolder = new TrialFolder(folder, new ChildProcesses());
    Jstat jstat = new Jstat(jdk, List.of(), jvm.pid(), trialFolder);
    try (BufferedReader answers = jvm.inputReader(UTF_8);
        GcProbe probe = new GcProbe(jstat, Optional.empty())) {
      assertThat(answers.readLine()).isEqualTo("ready");
      probe.start();
      jvm.getOutputStream().write('\n');
      jvm.getOutputStream().flush();
      assertThat(answers.readLine()).isEqualTo("done");
      GcLog afterLoad = GcLog.in(folder);
      GcActivity gc = probe.finish().orElseThrow();
      jvm.getOutputStream().close();
      assertThat(jvm.waitFor()).isZero();
      return new Probed(gc, afterLoad, GcLog.in(folder));
    } finally {
      jvm.destroyForcibly();
    }
  }

  private record Probed(GcActivity gc, GcLog logAfterLoad, GcLog logAtExit) {}

  private record GcLog(String text) {
    private static final Pattern PAUSE =
        Pattern.compile("GC\\(\\d+\\) (?:[yYO]: )?Pause (.*) ([0-9]+[.,][0-9]+)ms");
    // At this size of heap, a region of G1 is 1 MB.
    private static final Pattern EDEN = Pattern.compile("Eden( regions)?: (\\d+)");

    static GcLog in(Path folder) throws IOException {
      return new GcLog(CommandOutput.read(folder.resolve("gc.log")));
    }

    long count(String kind) {
      return pauses().filter(pause -> pause.group(1).startsWith(kind)).count();
    }

    double pauseSeconds() {
      return pauses()
          .mapToDouble(pause -> Double.parseDouble(pause.group(2).replace(',', '.')) / 1000)
          .sum();
    }

    long edenBytes() {
      return EDEN.matcher(text)
          .results()
          .mapToLong(eden -> Long.parseLong(eden.group(2)) << (eden.group(1) == null ? 10 : 20))
          .sum();
    }

    private Stream<MatchResult> pauses() {
      return PAUSE.matcher(text).results();
    }
  }
}
