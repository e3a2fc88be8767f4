package dev.hellobench.report;

import dev.hellobench.analysis.Figure;
import dev.hellobench.analysis.Row;
import dev.hellobench.analysis.Section;
import dev.hellobench.analysis.Summary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rows as scripts read them. The CSV and the JSON have the same keys and values; unknown is null.
 */
final class Records {
  private Records() {}

  static List<Map<String, @Nullable Object>> of(Summary summary) {
    return summary.sections().stream()
        .flatMap(section -> section.rows().stream().map(row -> of(section, row)))
        .toList();
  }

  private static Map<String, @Nullable Object> of(Section section, Row row) {
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("server", row.server());
    record.put("scenario", row.workload().scenario());
    record.put("tool", row.workload().tool());
    record.put("connections", row.workload().connections());
    record.put("status", row.status().label());
    record.put("rounds", row.rounds());
    for (Figure figure : Figure.values()) {
      record.put(figure.key(), figure.of(row).map(Numbers::forScripts).orElse(null));
    }
    record.put("connections_reused", row.connectionsReused().orElse(null));
    record.put("rank", section.rank(row).orElse(null));
    record.put("limiter", null);
    record.put("warnings", row.warnings().stream().map(Wording::warning).toList());
    record.put("reason", row.reason().orElse(null));
    return record;
  }
}
