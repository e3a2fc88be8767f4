package dev.hellobench.measure.probe.gc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Real output of jstat, in files named after JDK and collector. The expected figures are from the
 * -Xlog:gc* of the same run, and from jcmd for Eden's use at the two ends.
 */
class CapturedGcTest {

  private static List<JstatRow> rows(String name) throws IOException {
    return JstatRow.parse(Files.readString(Path.of("src/test/resources/jstat", name + ".txt")));
  }

  private static GcActivity fromRowsAlone(String name) throws IOException {
    return new GcSamples(rows(name), Optional.empty(), Optional.empty(), Optional.empty())
        .activity();
  }

  private static Optional<Long> edenBytes(String name, Optional<Long> growthBytes)
      throws IOException {
    Optional<Integer> jdk = Optional.of(Integer.valueOf(name.substring(0, 2)));
    return new GcSamples(rows(name), growthBytes, Optional.empty(), jdk).activity().edenBytes();
  }

  @ParameterizedTest
  @CsvSource({
    "17-serial, 37, 37, 0.0960",
    "21-serial, 49, 49, 0.0565",
    "25-serial, 26, 26, 0.0722",
    "17-parallel, 33, 33, 0.0403",
    "21-parallel, 9, 9, 0.0269",
    "25-parallel, 29, 29, 0.0368",
    "17-g1, 2, 2, 0.0219",
    "21-g1, 2, 2, 0.0223",
    "25-g1, 11, 11, 0.0456",
    "17-g1-cycles, 4, 8, 0.1395"
  })
  void collectionsAndPausesAreThoseOfTheLog(String name, long young, long pauses, double seconds)
      throws IOException {
    GcActivity gc = fromRowsAlone(name);
    assertThat(gc.youngCollections()).contains(young);
    assertThat(gc.fullCollections()).contains(0L);
    assertThat(gc.pauses()).contains(pauses);
    // jstat rounds to a millisecond, and the log's clock runs about 0.1 ms longer in each pause.
    assertThat(gc.pauseSeconds().orElseThrow()).isCloseTo(seconds, within(0.001 + pauses * 0.0001));
  }

  @ParameterizedTest
  @CsvSource({
    "17-serial, , 4989, 0.5",
    "21-serial, , 6817, 0.5",
    "25-serial, 15196200, 3563, 0.5",
    "17-parallel, , 5436, 5",
    "21-parallel, , 1283, 5",
    "25-parallel, -28086640, 4608, 5",
    "17-g1, , 509, 0.5",
    "21-g1, , 421, 5",
    "25-g1, , 3382, 0.5",
    "17-g1-no-tlab, , 48, 2",
    "17-g1-large-regions, , 2452, 0.5"
  })
  void edenIsWhatTheLogAddsUpTo(String name, Long growthBytes, long megabytes, double percent)
      throws IOException {
    assertThat(edenBytes(name, Optional.ofNullable(growthBytes)).orElseThrow())
        .isCloseTo(megabytes << 20, withinPercentage(percent));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"17-g1-growing", "17-g1-humongous", "17-g1-cycles", "25-serial", "25-parallel"})
  void edenIsWithheldWhereTheRowsCannotTellIt(String name) throws IOException {
    assertThat(fromRowsAlone(name).youngCollections().orElseThrow()).isPositive();
    assertThat(edenBytes(name, Optional.empty())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"17-zgc, 18", "21-zgc, 12", "21-zgc-generational, 12", "25-zgc, 15"})
  void zgcsRowsCountPausesThatAreTooShortToTime(String name, long pauses) throws IOException {
    assertThat(fromRowsAlone(name))
        .isEqualTo(GcActivity.onlyPauses(Optional.of(pauses), Optional.empty()));
  }

  @Test
  void theRawCountersTimeZgcsPauses() throws IOException {
    String counters =
        """
        sun.gc.collector.0.lastExitTime=1644164356
        sun.gc.collector.0.time=121828
        sun.gc.collector.2.lastExitTime=2871421275
        sun.gc.collector.2.time=244939
        sun.os.hrt.frequency=1000000000
        """;
    Optional<Double> seconds = Jstat.pauseSecondsIn(counters);
    GcActivity gc =
        new GcSamples(rows("25-zgc"), Optional.empty(), seconds, Optional.empty()).activity();
    assertThat(gc.pauseSeconds()).contains(0.000366767);
    assertThat(Jstat.pauseSecondsIn("sun.os.hrt.frequency=1000000000\n")).isEmpty();
    assertThat(Jstat.pauseSecondsIn("sun.gc.collector.0.time=121828\n")).isEmpty();
  }

  /** On 17, FGC grew by 60 and FGCT by 270 ms, where the log has 18 pauses of 4 ms in all. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "17-shenandoah",
        "21-shenandoah",
        "25-shenandoah",
        "25-shenandoah-generational",
        "25-shenandoah-gcutil"
      })
  void shenandoahsConcurrentWorkIsNeitherPauseNorFullCollection(String name) throws IOException {
    assertThat(rows(name)).hasSizeGreaterThan(1);
    assertThat(fromRowsAlone(name)).isEqualTo(GcActivity.UNKNOWN);
  }

  @Test
  void gcutilTellsTheCollectorsApartToo() throws IOException {
    GcActivity g1 = fromRowsAlone("25-g1-gcutil");
    assertThat(g1.youngCollections()).contains(4L);
    assertThat(g1.edenBytes()).isEmpty();
    assertThat(fromRowsAlone("25-zgc-gcutil"))
        .isEqualTo(GcActivity.onlyPauses(Optional.of(30L), Optional.empty()));
  }
}
