package dev.hellobench.report;

import dev.hellobench.importer.ImportRecords;
import dev.hellobench.importer.Imported;
import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.BottleneckWording;
import dev.hellobench.measure.diagnosis.WarningWording;
import dev.hellobench.results.Dimension;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.run.claims.ClaimComparison;
import dev.hellobench.run.report.FloorMultiple;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import dev.hellobench.text.Numbers;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rows as scripts read them. The CSV and the JSON have the same keys and values; unknown is null.
 */
public final class Records {
  /** These come after all other columns, so that a script that counts columns finds its own. */
  private static final List<Figure> LAST = List.of(Figure.OK_P50_MS, Figure.OK_P99_MS);

  private Records() {}

  public static List<Map<String, @Nullable Object>> of(Summary summary) {
    if (summary.record().isImported()) {
      return ofImported(summary.record());
    }
    return summary.sections().stream()
        .flatMap(
            section ->
                section.rows().stream().map(row -> of(summary.record().plan(), section, row)))
        .toList();
  }

  /** With the same columns, which a row without trials supplies. */
  private static List<Map<String, @Nullable Object>> ofImported(RunRecord run) {
    Workload any = run.imported().get(0).trial().workload();
    Set<String> columns =
        of(
                run.plan(),
                new Section(any, Imported.SCENARIO, List.of(), List.of()),
                new Row("", any, List.of()))
            .keySet();
    LAST.forEach(figure -> columns.remove(figure.key()));
    return run.imported().stream()
        .map(result -> withOkLatency(ImportRecords.row(result, columns)))
        .toList();
  }

  /** An outside tool's latency is that of the successes only if no request failed. */
  private static Map<String, @Nullable Object> withOkLatency(Map<String, @Nullable Object> row) {
    boolean noneFailed =
        row.get(Figure.ERROR_PCT.key()) instanceof Number percent && percent.doubleValue() == 0;
    row.put(Figure.OK_P50_MS.key(), noneFailed ? row.get(Figure.P50_MS.key()) : null);
    row.put(Figure.OK_P99_MS.key(), noneFailed ? row.get(Figure.P99_MS.key()) : null);
    return row;
  }

  private static Map<String, @Nullable Object> of(Plan plan, Section section, Row row) {
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("server", row.server());
    record.put("scenario", row.workload().scenario());
    record.put("tool", row.workload().tool());
    record.put("connections", row.workload().connections());
    record.put("status", row.status().label());
    record.put("rounds", row.rounds());
    for (Figure figure : EnumSet.complementOf(EnumSet.copyOf(LAST))) {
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
    record.put("limiter_evidence", row.limiter().map(BottleneckWording::evidence).orElse(null));
    record.put("warnings", row.warnings().stream().map(WarningWording::of).toList());
    record.put("notes", TableNotes.notes(section, part, row));
    record.put("reason", row.reason().map(Message::text).orElse(null));
    record.put("part", row.in(Dimension.PART).orElse(null));
    record.put("jdk", row.workload().jvm().flatMap(Jvm::jdk).orElse(null));
    record.put("collector", row.in(Dimension.COLLECTOR).orElse(null));
    record.put("flags", row.in(Dimension.FLAGS).orElse(null));
    record.put("transport", row.transport().orElse(null));
    Optional<FloorMultiple> multiple = FloorMultiple.of(plan, section, row);
    Optional<ClaimComparison.Range> range = multiple.flatMap(FloorMultiple::range);
    record.put("x_floor", number(multiple.map(FloorMultiple::value)));
    record.put("x_floor_low", number(range.map(ClaimComparison.Range::low)));
    record.put("x_floor_high", number(range.map(ClaimComparison.Range::high)));
    LAST.forEach(figure -> record.put(figure.key(), number(figure.of(row))));
    return record;
  }

  private static @Nullable BigDecimal number(Optional<Double> value) {
    return value.map(Numbers::forScripts).orElse(null);
  }
}
