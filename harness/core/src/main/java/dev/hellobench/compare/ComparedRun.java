package dev.hellobench.compare;

import dev.hellobench.importer.ImportReport;
import dev.hellobench.importer.StoredImport;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Row;
import dev.hellobench.run.report.Caveats;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunRecord;
import java.util.List;
import java.util.Optional;

/**
 * One side of a comparison: a run or an import.
 *
 * @param record empty for an import, whose conditions are unknown
 * @param caveat why its figures are rough, if they are
 */
public record ComparedRun(List<Row> rows, Optional<RunRecord> record, Optional<String> caveat) {
  public static ComparedRun of(Summary run) {
    Preset preset = run.record().plan().preset();
    return new ComparedRun(
        run.rows(),
        Optional.of(run.record()),
        preset == Preset.FULL ? Optional.empty() : Optional.of(Caveats.of(preset)));
  }

  static ComparedRun of(StoredImport imported) {
    return new ComparedRun(imported.rows(), Optional.empty(), Optional.of(ImportReport.caveat()));
  }
}
