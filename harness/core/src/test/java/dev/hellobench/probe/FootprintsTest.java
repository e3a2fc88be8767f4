package dev.hellobench.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.model.Footprint;
import dev.hellobench.model.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FootprintsTest {
  @TempDir Path folder;

  @Test
  void curvesCountFromTheFirstSample() throws IOException {
    Files.writeString(
        folder.resolve("jstat.txt"),
        "Timestamp S0U S1U EU OU YGC GCT\n"
            + "12.0 - 1024.0 2048.0 1024.0 4 0.500\n"
            + "13.5 - 0.0 1024.0 1024.0 5 0.750\n");
    Files.writeString(
        folder.resolve("process.txt"),
        "Seconds RssKB Threads UserMs KernelMs\n0.00 2048 18 7 4\n0.50 3072 20 8 5\n");

    assertThat(Footprints.in(folder))
        .isEqualTo(
            new Footprint(
                List.of(new Point(0, 4), new Point(1.5, 2)),
                List.of(new Point(0, 0), new Point(1.5, 250)),
                List.of(new Point(0, 18), new Point(0.5, 20)),
                List.of(new Point(0, 2), new Point(0.5, 3))));
  }

  @Test
  void whatWasNotSampledHasNoCurve() throws IOException {
    assertThat(Footprints.in(folder))
        .isEqualTo(new Footprint(List.of(), List.of(), List.of(), List.of()));
  }
}
