package dev.hellobench.measure.load.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SbLogTest {
  private static final LocalDateTime BEFORE_MIDNIGHT =
      LocalDateTime.parse("2026-12-31T23:59:58.500");

  @TempDir Path folder;

  private SbLog log(int rows, IntUnaryOperator millis, String clock) throws IOException {
    DateTimeFormatter format = DateTimeFormatter.ofPattern("yyyy-MM-dd'T'" + clock + ".SSS");
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      LocalDateTime time = BEFORE_MIDNIGHT.plus(Duration.ofMillis(millis.applyAsInt(row)));
      text.append(format.format(time) + "\t" + row + "\t200\t-1234\r\n");
    }
    return SbLog.read(Files.writeString(folder.resolve("run.log"), text + "2027-01-01T00:0"))
        .orElseThrow();
  }

  private static LoadResult printed(int requests, double maxMillis) {
    Optional<Double> none = Optional.empty();
    return LoadResult.of(
        requests, Map.of(), 1, new Latency(none, none, none, none, Optional.of(maxMillis)));
  }

  @ParameterizedTest
  @CsvSource({
    // Answers at a time, the time between them, requests, the slowest one, and the true rate.
    "1, 2, 1500, 80, 500",
    "1, 25, 160, 1000, 40",
    "40, 1000, 160, 1000, 40",
    "40, 500, 80, 500, 80",
    "8, 100, 112, 500, 80",
    "40, 5000, 40, 5000, 8",
    "1, 100, 30, 3000, 10"
  })
  void theRateIsTrueHoweverTheAnswersCome(int wave, int gap, int requests, int slowest, double rate)
      throws Exception {
    SbLog log = log(requests, row -> (row / wave + 1) * gap, "HH:mm:ss");
    assertThat(log.rps(40, printed(requests, slowest))).isCloseTo(rate, withinPercentage(0.5));
  }

  @Test
  void lostRowsAndAnotherCulturesClockChangeNothing() throws Exception {
    SbLog log = log(1000, row -> 2 * row, "HH.mm.ss");
    assertThat(log.rps(40, printed(1500, 2))).isEqualTo(500);
    assertThat(log.longestSeconds(printed(1500, 2))).isCloseTo(3, withinPercentage(1));
  }

  @Test
  void aFileWithoutRowsIsNoLog() throws Exception {
    assertThat(SbLog.read(folder.resolve("run.log"))).isEmpty();
    assertThat(SbLog.read(Files.writeString(folder.resolve("run.log"), "\r\n"))).isEmpty();
  }
}
