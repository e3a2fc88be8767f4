package dev.hellobench.run.report;

import dev.hellobench.report.Records;
import dev.hellobench.report.Wording;
import dev.hellobench.run.claims.ClaimRecords;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.text.Json;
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
