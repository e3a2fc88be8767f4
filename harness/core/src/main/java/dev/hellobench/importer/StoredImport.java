package dev.hellobench.importer;

import dev.hellobench.results.Row;
import java.util.List;

/** An import as it stands on disk. It has at least one result. */
public record StoredImport(ImportRecord record, List<Imported> results) {
  /** The results that have a rate of successes, as rows that can be compared. */
  public List<Row> rows() {
    return results.stream().flatMap(result -> result.row().stream()).toList();
  }
}
