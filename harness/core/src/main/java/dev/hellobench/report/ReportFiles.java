package dev.hellobench.report;

import dev.hellobench.render.Document;
import dev.hellobench.text.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  /** By their names. The two that a spreadsheet may have locked come last. */
  public Map<String, String> summaries() {
    String csv = CsvReport.of(rows);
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
}
