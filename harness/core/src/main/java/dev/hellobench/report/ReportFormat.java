package dev.hellobench.report;

import dev.hellobench.analysis.Summary;
import java.util.List;

/**
 * A file that is derived from a stored run alone: no clock, no machine, the same bytes every time.
 */
public interface ReportFormat {

  String fileName();

  String render(Summary summary);

  static List<ReportFormat> all() {
    return List.of(new MarkdownReport(), new CsvReport(), new JsonReport());
  }
}
