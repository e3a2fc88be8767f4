package dev.hellobench.run.report;

import dev.hellobench.report.ChartFiles;
import dev.hellobench.report.CsvReport;
import dev.hellobench.report.ExcelReport;
import dev.hellobench.run.store.Attachments;
import java.util.List;
import java.util.Map;

/**
 * A file that is derived from a stored run alone: no clock, no machine, the same bytes every time.
 */
public interface ReportFormat {

  String fileName();

  String render(Summary summary);

  /** The summaries. The two that a spreadsheet may have locked come last. */
  static List<ReportFormat> all() {
    return List.of(new MarkdownReport(), new JsonReport(), new CsvReport(), new ExcelReport());
  }

  /** {@code report.html}. */
  static ReportFormat page(Attachments attachments) {
    return new PageReport(attachments);
  }

  /** The SVG files that {@code summary.md} shows, by their paths in the run's folder. */
  static Map<String, String> charts(Summary summary) {
    return new ChartFiles(summary).render();
  }
}
