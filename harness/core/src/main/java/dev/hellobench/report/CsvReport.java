package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Writes {@code summary.csv}. */
public final class CsvReport {
  /**
   * The place before what a spreadsheet would run as a formula. One that splits at semicolons or
   * tabs does not see our quotes, and begins a cell within our text.
   */
  private static final Pattern FORMULA =
      Pattern.compile("(?<![^;\\t\\r\\n])(?=[ \"]*[=＝]|\"*[+@＋＠－-])|^(?=[\\t\\r])");

  private CsvReport() {}

  /** A line for each record, under a heading of the first one's keys. */
  public static String of(List<Map<String, @Nullable Object>> records) {
    StringJoiner lines = new StringJoiner("\n", "", "\n");
    lines.add(CSVFormat.DEFAULT.format(records.get(0).keySet().toArray()));
    records.forEach(
        record ->
            lines.add(
                CSVFormat.DEFAULT.format(record.values().stream().map(CsvReport::cell).toArray())));
    return lines.toString();
  }

  private static String cell(@Nullable Object value) {
    if (value instanceof BigDecimal number) {
      return number.toPlainString();
    }
    String text =
        value instanceof List<?> sentences
            ? sentences.stream().map(String::valueOf).collect(joining(" "))
            : Objects.toString(value, "");
    return FORMULA.matcher(text).replaceAll("'");
  }
}
