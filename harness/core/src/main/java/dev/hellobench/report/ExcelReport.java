package dev.hellobench.report;

import dev.hellobench.run.report.ReportFormat;
import dev.hellobench.run.report.Summary;

/**
 * {@code summary-excel.csv}: without a byte order mark, Excel reads UTF-8 as the system's code
 * page.
 */
public final class ExcelReport implements ReportFormat {
  @Override
  public String fileName() {
    return "summary-excel.csv";
  }

  @Override
  public String render(Summary summary) {
    return "\uFEFF" + new CsvReport().render(summary);
  }
}
