package dev.hellobench.measure.probe;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.stats.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FootprintTest {
  @TempDir Path folder;

  @Test
  void curvesCountFromTheFirstSample() throws IOException {
    Files.writeString(
        folder.resolve("jstat.txt"),
        "Timestamp S0U S1U EU OU YGC GCT\n"
            + "12.0 - 1024.0 2048.0 1024.0 4 0.500\n"
            + "13.5 - 0.0 1024.0 1024.0 5 0.750\n"
            + "14.0 - 0.0 4096.0 1024.0 5 0.750\n");
    Files.writeString(
        folder.resolve("process.txt"),
        "Seconds RssKB Threads UserMs KernelMs\n0.00 2048 18 7 4\n0.50 3072 20 8 5\n");

    assertThat(Footprint.in(folder))
        .isEqualTo(
            new Footprint(
                List.of(new Point(0, 4), new Point(1.5, 2), new Point(2, 5)),
                List.of(new Point(0, 0), new Point(1.5, 250), new Point(2, 250)),
                List.of(new Point(0, 18), new Point(0.5, 20)),
                List.of(new Point(0, 2), new Point(0.5, 3))));
  }

  /** Under Parallel on JDK 25, where jstat shows an empty Eden and jcmd 60 MB, and then 20. */
  private void saveSamplesWithoutEden(int collections) throws IOException {
    Files.writeString(
        folder.resolve("jstat.txt"),
        "Timestamp EC EU OU YGC FGC GCT\n"
            + "10.0 131072.0 0.0 2048.0 4 0 0.1\n"
            + "11.0 131072.0 0.0 2048.0 4 0 0.1\n"
            + "12.0 131072.0 0.0 2048.0 "
            + (4 + collections)
            + " 0 0.1\n");
    String answer =
        "77:\nPSYoungGen total 153088K, used %dK\nParOldGen total 349696K, used 2048K\n";
    Files.writeString(
        folder.resolve("jcmd.txt"), answer.formatted(58 * 1024) + answer.formatted(18 * 1024));
  }

  private static String collectionAt(double seconds, int megabytes) {
    return "["
        + seconds
        + "s] GC(4) Pause Young (Allocation Failure) "
        + megabytes
        + "M->2M(491M) 0.5ms\n";
  }

  @Test
  void whereJstatMissesEdenTheHeapFollowsTheLogUpToTheLastSample() throws IOException {
    saveSamplesWithoutEden(1);
    Files.writeString(folder.resolve("gc.log"), collectionAt(11.5, 130) + collectionAt(14, 130));

    assertThat(Footprint.in(folder).heapMegabytes())
        .containsExactly(
            new Point(0, 60), new Point(1.5, 130), new Point(1.5, 2), new Point(2, 20));
  }

  @Test
  void withoutTheLogThereIsACurveOnlyIfNothingWasCollected() throws IOException {
    saveSamplesWithoutEden(1);
    assertThat(Footprint.in(folder).heapMegabytes()).isEmpty();

    saveSamplesWithoutEden(0);
    assertThat(Footprint.in(folder).heapMegabytes())
        .containsExactly(new Point(0, 60), new Point(2, 20));
  }

  @Test
  void twoSamplesAroundCollectionsMakeNoCurves() throws IOException {
    Files.writeString(
        folder.resolve("jstat.txt"),
        "Timestamp EC EU OU YGC FGC GCT\n"
            + "1.0 9000.0 50.0 9.0 4 0 0.1\n"
            + "9.0 9000.0 70.0 9.0 30 0 0.4\n");

    assertThat(Footprint.in(folder).heapMegabytes()).isEmpty();
    assertThat(Footprint.in(folder).gcMillis()).isEmpty();
  }

  @Test
  void ofAThousandCollectionsTheHighestPeakIsKept() throws IOException {
    saveSamplesWithoutEden(1000);
    Files.writeString(
        folder.resolve("gc.log"),
        IntStream.range(0, 1000)
            .mapToObj(i -> collectionAt(10 + i / 500.0, i == 333 ? 400 : 130))
            .collect(joining()));

    assertThat(Footprint.in(folder).heapMegabytes())
        .hasSizeBetween(150, 210)
        .extracting(Point::y)
        .contains(400.0, 130.0, 2.0);
  }

  @Test
  void whatWasNotSampledHasNoCurve() throws IOException {
    assertThat(Footprint.in(folder))
        .isEqualTo(new Footprint(List.of(), List.of(), List.of(), List.of()));
  }
}
