package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.render.Document;
import dev.hellobench.text.Json;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * The reports in the folder of a run or an import. They depend on what is stored alone, so they
 * have the same bytes every time.
 *
 * @param rows the lines of the CSV
 * @param json the content of {@code summary.json}
 */
public record ReportFiles(
    Document document, List<Map<String, @Nullable Object>> rows, Map<String, Object> json) {
  /**
   * The place before what a spreadsheet would run as a formula. One that splits at semicolons or
   * tabs does not see our quotes, and begins a cell within our text.
   */
  private static final Pattern FORMULA =
      Pattern.compile("(?<![^;\\t\\r\\n])(?=[ \"]*[=＝]|\"*[+@＋＠－-])|^(?=[\\t\\r])");

  /** By their names. */
  public Map<String, String> summaries() {
    String csv = csv(rows);
    Map<String, String> files = new LinkedHashMap<>();
    files.put("summary.md", document.markdown());
    files.put("summary.json", Json.write(json));
    files.put("summary.csv", csv);
    // Without a byte order mark, Excel reads UTF-8 as the system's code page.
    files.put("summary-excel.csv", "\uFEFF" + csv);
    return files;
  }

  /** The page, the charts and the summaries. */
  public Map<String, String> all() {
    Map<String, String> files = new LinkedHashMap<>();
    files.put("report.html", document.html());
    files.putAll(document.chartFiles());
    files.putAll(summaries());
    return files;
  }

  /** A line for each record, under a heading of the first one's keys. */
  public static String csv(List<Map<String, @Nullable Object>> records) {
    StringJoiner lines = new StringJoiner("\n", "", "\n");
    lines.add(CSVFormat.DEFAULT.format(records.get(0).keySet().toArray()));
    for (Map<String, @Nullable Object> row : records) {
      lines.add(CSVFormat.DEFAULT.format(row.values().stream().map(ReportFiles::cell).toArray()));
    }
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
