package dev.hellobench.cli;

import dev.hellobench.analysis.Summary;
import dev.hellobench.report.ReportFormat;
import dev.hellobench.store.RunFolder;
import java.io.IOException;

/** Writes a run's reports from what is stored in its folder. */
final class Reports {
  private Reports() {}

  static Summary write(RunFolder folder) throws IOException {
    Summary summary = Summary.of(folder.read());
    write(summary, folder);
    return summary;
  }

  static void write(Summary summary, RunFolder folder) throws IOException {
    for (ReportFormat format : ReportFormat.all()) {
      folder.write(format.fileName(), format.render(summary));
    }
  }
}
