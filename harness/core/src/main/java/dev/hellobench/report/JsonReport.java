package dev.hellobench.report;

import dev.hellobench.analysis.Summary;
import dev.hellobench.model.Json;
import dev.hellobench.model.RunRecord;
import java.util.LinkedHashMap;
import java.util.Map;

/** {@code summary.json}: the run's record, and the rows of the CSV. */
final class JsonReport implements ReportFormat {

  @Override
  public String fileName() {
    return "summary.json";
  }

  @Override
  public String render(Summary summary) {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("format", RunRecord.FORMAT);
    document.put("caveat", Wording.caveat(summary.record()));
    document.put("claims", ClaimRecords.of(summary));
    document.put("rows", Records.of(summary));
    document.put("run", summary.record());
    return Json.write(document);
  }
}
