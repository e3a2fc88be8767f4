package dev.hellobench.measure.load.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hellobench.measure.load.LoadResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The times at which sb's requests were answered, from its {@code run.log}. The log's latencies are
 * not used: their unit depends on the system's clock.
 */
final class SbLog {
  // The date and the colons are those of the user's culture.
  private static final Pattern ROW =
      Pattern.compile("^\\S+T(\\d\\d)\\D(\\d\\d)\\D(\\d\\d)\\.(\\d{3})\\t");
  private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();

  /** Sorted, in milliseconds. */
  private final long[] times;

  private SbLog(long[] times) {
    this.times = times;
  }

  /** Empty if it is missing, or has no rows. */
  static Optional<SbLog> read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (Stream<String> lines = Files.lines(file, ISO_8859_1)) {
      long[] ofDay =
          lines
              .flatMap(line -> ROW.matcher(line).results())
              .mapToLong(SbLog::millisOfDay)
              .toArray();
      // A load may pass midnight, and the rows are only roughly in order.
      long[] times =
          LongStream.of(ofDay)
              .map(time -> Math.floorMod(time - ofDay[0] + DAY_MILLIS / 24, DAY_MILLIS))
              .sorted()
              .toArray();
      return Optional.of(new SbLog(times)).filter(any -> times.length > 0);
    }
  }

  private static long millisOfDay(MatchResult row) {
    long minutes = 60 * Long.parseLong(row.group(1)) + Long.parseLong(row.group(2));
    return 60_000 * minutes + Long.parseLong(row.group(3) + row.group(4));
  }

  /**
   * At most how long the load lasted: the first answer took no longer than the slowest. The last
   * rows may be missing from the log.
   */
  double longestSeconds(LoadResult printed) {
    double share = Math.min(1, (double) times.length / printed.completed());
    return (spanMillis() / share + printed.latency().maxMillis().orElse(0.0)) / 1000;
  }

  /**
   * The rate of all requests. It follows from the mean time in which all connections get one answer
   * each, so it is also right where the answers come in waves, and needs no time for the start.
   */
  double rps(int connections, LoadResult printed) {
    double millis =
        IntStream.range(connections, times.length)
            .mapToLong(index -> times[index] - times[index - connections])
            .average()
            .orElse(0);
    if (millis > 0) {
      return 1000 * connections / millis;
    }
    // With one answer for each connection, all were asked for at the start, and the last is the
    // slowest.
    return 1000.0
        * times.length
        / Math.max(1, Math.max(spanMillis(), printed.latency().maxMillis().orElse(0.0)));
  }

  private double spanMillis() {
    return (double) (times[times.length - 1] - times[0]);
  }
}
