package dev.hellobench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads {@code summary.csv} as a user's script would. */
public final class Csv {
  private static final List<String> SENTENCES =
      List.of("limiter_evidence", "warnings", "notes", "reason");

  /** Released summaries have ranks by rate, and the median of the rounds' CPU time. */
  private static final List<String> REDEFINED =
      List.of("rank", "cpu_us_per_request", "x_floor", "x_floor_low", "x_floor_high");

  private static final List<String> KEYS =
      List.of(
          "server",
          "scenario",
          "tool",
          "connections",
          "offered_rps",
          "part",
          "jdk",
          "collector",
          "flags");

  private Csv() {}

  public static List<Map<String, String>> rows(String text) throws IOException {
    try (CSVParser parser = CSVParser.parse(text, CSVFormat.DEFAULT.builder().setHeader().get())) {
      return parser.stream().map(CSVRecord::toMap).toList();
    }
  }

  public static List<Map<String, String>> summaryOf(Path run) throws IOException {
    return rows(Files.readString(run.resolve("summary.csv")));
  }

  /**
   * Every cell of the older summary is the same today, but for sentences and redefined figures.
   * Columns may be new.
   */
  public static void assertSameFigures(
      List<Map<String, String>> today, List<Map<String, String>> older) {
    assertThat(older).isNotEmpty().hasSameSizeAs(today);
    List<Map<String, String>> left = new ArrayList<>(today);
    for (Map<String, String> old : older) {
      Map<String, String> row =
          left.stream()
              .filter(
                  each ->
                      KEYS.stream().allMatch(key -> Objects.equals(each.get(key), old.get(key))))
              .findFirst()
              .orElseThrow(() -> new AssertionError("no row like " + old));
      left.remove(row);
      Map<String, String> cells = new LinkedHashMap<>(old);
      for (String column : Stream.concat(SENTENCES.stream(), REDEFINED.stream()).toList()) {
        if (!cells.getOrDefault(column, "").isEmpty()) {
          assertThat(row.get(column)).as("%s of %s", column, old).isNotEmpty();
          cells.remove(column);
        }
      }
      assertThat(row).containsAllEntriesOf(cells);
      if (!old.getOrDefault("cpu_us_per_request_low", "").isEmpty()) {
        assertThat(number(row, "cpu_us_per_request"))
            .isBetween(
                number(old, "cpu_us_per_request_low"), number(old, "cpu_us_per_request_high"));
      }
    }
  }

  public static double number(Map<String, String> row, String column) {
    assertThat(row.get(column)).as("%s in %s", column, row).isNotEmpty();
    return Double.parseDouble(row.get(column));
  }
}
