package dev.hellobench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads {@code summary.csv} as a user's script would. */
public final class Csv {
  private static final List<String> SENTENCES =
      List.of("limiter_evidence", "warnings", "notes", "reason");

  private Csv() {}

  public static List<Map<String, String>> rows(String text) throws IOException {
    try (CSVParser parser = CSVParser.parse(text, CSVFormat.DEFAULT.builder().setHeader().get())) {
      return parser.stream().map(CSVRecord::toMap).toList();
    }
  }

  public static List<Map<String, String>> summaryOf(Path run) throws IOException {
    return rows(Files.readString(run.resolve("summary.csv")));
  }

  /** Every cell of the older summary is the same today, but for sentences. Columns may be new. */
  public static void assertSameFigures(
      List<Map<String, String>> today, List<Map<String, String>> older) {
    assertThat(older).isNotEmpty().hasSameSizeAs(today);
    for (int row = 0; row < older.size(); row++) {
      Map<String, String> cells = new LinkedHashMap<>(older.get(row));
      for (String column : SENTENCES) {
        if (!cells.getOrDefault(column, "").isEmpty()) {
          assertThat(today.get(row).get(column)).as("%s of %s", column, cells).isNotEmpty();
          cells.remove(column);
        }
      }
      assertThat(today.get(row)).containsAllEntriesOf(cells);
    }
  }

  public static double number(Map<String, String> row, String column) {
    assertThat(row.get(column)).as("%s in %s", column, row).isNotEmpty();
    return Double.parseDouble(row.get(column));
  }
}
