package dev.hellobench.run.report;

import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.report.RowKeys;
import dev.hellobench.results.Dimension;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.stats.Interval;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import dev.hellobench.text.Numbers;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run's rows as scripts read them. The CSV and the JSON have the same keys and values. */
final class RowRecords {
  private RowRecords() {}

  static List<Map<String, @Nullable Object>> of(Summary summary) {
    Plan plan = summary.record().plan();
    return summary.sections().stream()
        .flatMap(section -> section.rows().stream().map(row -> of(plan, section, row)))
        .toList();
  }

  private static Map<String, @Nullable Object> of(Plan plan, Section section, Row row) {
    Map<String, @Nullable Object> record = new HashMap<>();
    record.put("server", row.server());
    record.put("scenario", row.workload().scenario());
    record.put("tool", row.workload().tool());
    record.put("connections", row.workload().connections());
    record.put("status", row.status().label());
    record.put("rounds", row.rounds());
    for (Figure figure : Figure.values()) {
      record.put(figure.key(), number(figure.of(row)));
    }
    record.put("connections_reused", row.connectionsReused().orElse(null));
    record.put("rank", section.rank(row).orElse(null));
    record.put(
        "spread", row.hasInterval().map(interval -> interval ? "ci95" : "range").orElse(null));
    record.put("lower_bound", row.limiter().map(known -> row.isLowerBound()).orElse(null));
    Part part = plan.partOf(row.workload());
    record.put("slo_ms", part.slo().map(Duration::toMillis).orElse(null));
    record.put("limiter", row.limiter().map(limiter -> limiter.kind().label()).orElse(null));
    record.put("limiter_evidence", row.limiter().map(Bottleneck::evidenceText).orElse(null));
    record.put("warnings", row.warnings().stream().map(Warning::text).toList());
    record.put("notes", TableNotes.notes(section, part, row));
    record.put("reason", row.reason().map(Message::text).orElse(null));
    record.put("part", row.in(Dimension.PART).orElse(null));
    record.put("jdk", row.workload().jvm().flatMap(Jvm::jdk).orElse(null));
    record.put("collector", row.in(Dimension.COLLECTOR).orElse(null));
    record.put("flags", row.in(Dimension.FLAGS).orElse(null));
    record.put("transport", row.transport().orElse(null));
    Optional<FloorMultiple> multiple = FloorMultiple.of(plan, section, row);
    Optional<Interval> range = multiple.flatMap(FloorMultiple::range);
    record.put("x_floor", number(multiple.map(FloorMultiple::value)));
    record.put("x_floor_low", number(range.map(Interval::low)));
    record.put("x_floor_high", number(range.map(Interval::high)));
    return RowKeys.inOrder(record, List.of());
  }

  private static @Nullable BigDecimal number(Optional<Double> value) {
    return value.map(Numbers::forScripts).orElse(null);
  }
}
