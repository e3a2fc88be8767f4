package dev.hellobench.importer;

import dev.hellobench.measure.Trial;
import dev.hellobench.results.Row;
import dev.hellobench.results.store.RawFile;
import dev.hellobench.results.store.ResultFolder;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An import on disk: {@code run.json}, the inputs, a trial for each result, and the reports. */
public record ImportFolder(ResultFolder stored) {
  /** It has at least one result. */
  public record StoredImport(ImportRecord record, List<Imported> results) {
    /** The results that have a rate of successes, as rows that can be compared. */
    public List<Row> rows() {
      return results.stream().flatMap(result -> result.row().stream()).toList();
    }
  }

  public StoredImport read() throws IOException {
    stored.files().requireFormat(ImportRecord.FORMAT, ResultFolder.RECORD);
    List<Imported> results = stored.readResults(Imported.class, result -> result.trial().folder());
    if (results.isEmpty()) {
      throw new UsageException(
          "{0} contains no imported result. Import the files again, into another folder.",
          stored.path());
    }
    results.sort(Comparator.comparingInt(Imported::number));
    return new StoredImport(stored.files().read(ResultFolder.RECORD, ImportRecord.class), results);
  }

  /** In the language of the import, unless another one is asked for. */
  public ImportReport writeReports(Optional<Language> asked) throws IOException {
    StoredImport imported = read();
    Map<Trial, List<RawFile>> rawOutput = new HashMap<>();
    for (Imported result : imported.results()) {
      rawOutput.put(result.trial(), RawFile.allIn(stored.files().inside(result.trial().folder())));
    }
    ImportReport report = new ImportReport(imported.results());
    stored.write(
        Messages.in(
            asked.orElse(imported.record().language()),
            () -> report.files(imported.record(), rawOutput).all()));
    return report;
  }
}
