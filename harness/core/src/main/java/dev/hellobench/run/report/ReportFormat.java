package dev.hellobench.run.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Use {@link Reports#files}. */
@Deprecated
public record ReportFormat(String fileName) {
  public String render(Summary summary) {
    return requireNonNull(Reports.files(summary).summaries().get(fileName));
  }

  public static List<ReportFormat> all() {
    return Stream.of("summary.md", "summary.json", "summary.csv", "summary-excel.csv")
        .map(ReportFormat::new)
        .toList();
  }

  public static Map<String, String> charts(Summary summary) {
    return Reports.files(summary).document().chartFiles();
  }
}
