package dev.hellobench.importer;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import dev.hellobench.measure.Trial;
import dev.hellobench.report.ReportFiles;
import dev.hellobench.results.store.RawFile;
import dev.hellobench.text.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The reports of imported results. */
public record ImportReport(List<Imported> results) {
  public static String caveat() {
    return tr(
        "Imported: each result was recorded elsewhere, once, on a machine and a server that are"
            + " unknown here. So there are no ranks and no intervals, and you can compare two"
            + " results only if you know that their setups were the same.");
  }

  public String terminal() {
    return results.isEmpty() ? "" : new ImportDocument(results, Map.of()).compose().terminal();
  }

  /** A line for each result. */
  public String json() {
    return results.stream().map(ImportRecords::of).map(Json::line).collect(joining());
  }

  /** The files of an import's folder. The page shows each result's raw output. */
  public ReportFiles files(ImportRecord record, Map<Trial, List<RawFile>> rawOutput) {
    List<Map<String, @Nullable Object>> rows = results.stream().map(ImportRecords::row).toList();
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("format", ImportRecord.FORMAT);
    json.put("caveat", caveat());
    json.put("claims", List.of());
    json.put("rows", rows);
    json.put("run", ImportRecords.run(record));
    return new ReportFiles(new ImportDocument(results, rawOutput).compose(), rows, json);
  }
}
