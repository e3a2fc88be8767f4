package dev.hellobench.run.report;

import dev.hellobench.measure.Jvm;
import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.report.RowKeys;
import dev.hellobench.results.Dimension;
import dev.hellobench.results.Figure;
import dev.hellobench.results.KindResult;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Table;
import dev.hellobench.run.findings.Finding;
import dev.hellobench.run.findings.GatewayCost;
import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Multiple;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Message;
import dev.hellobench.text.Numbers;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run's rows as scripts read them. The CSV and the JSON have the same keys and values. */
final class RowRecords {
  private RowRecords() {}

  static List<Map<String, @Nullable Object>> of(Summary summary) {
    Plan plan = summary.record().plan();
    return summary.withToolChecks().stream()
        .flatMap(section -> section.rows().stream().map(row -> of(plan, section, row)))
        .toList();
  }

  /** For each two rows of a table: the better row's deciding figure divided by the other's. */
  static List<Map<String, @Nullable Object>> comparisons(Summary summary) {
    List<Map<String, @Nullable Object>> records = new ArrayList<>();
    for (Section section : summary.sections()) {
      for (Table table : section.tables()) {
        Map<String, @Nullable Object> keys = keysOf(summary.record().plan(), table);
        List<Row> rows = table.compared();
        for (int place = 0; place < rows.size(); place++) {
          for (Row other : rows.subList(place + 1, rows.size())) {
            Map<String, @Nullable Object> record = comparison(table, rows.get(place), other);
            record.putAll(keys);
            records.add(record);
          }
        }
      }
    }
    return records;
  }

  /** A record for each kind of request in each row that has a mix. */
  static List<Map<String, @Nullable Object>> mixes(Summary summary) {
    Plan plan = summary.record().plan();
    List<Map<String, @Nullable Object>> records = new ArrayList<>();
    for (Row row : summary.rows()) {
      for (int place = 0; place < row.kinds().size(); place++) {
        KindResult kind = row.kinds().get(place);
        Map<String, @Nullable Object> record = keysOf(plan, row);
        record.put("server", row.server());
        record.put("name", plan.scenario(row.workload().scenario()).kinds().get(place).name());
        record.put("requests", kind.requests());
        record.put("failed", kind.failed());
        record.put("p50_ms", number(kind.latency().percentileMillis(50)));
        record.put("p99_ms", number(kind.latency().percentileMillis(99)));
        records.add(record);
      }
    }
    return records;
  }

  static List<Map<String, @Nullable Object>> findings(Summary summary) {
    List<Map<String, @Nullable Object>> records = new ArrayList<>();
    for (Finding finding : summary.findings()) {
      Map<String, @Nullable Object> record = new LinkedHashMap<>();
      record.put("servers", finding.servers());
      record.put("text", finding.text());
      summary.sections().stream()
          .flatMap(section -> section.tableOf(finding.rows().get(0)).stream())
          .forEach(table -> record.putAll(keysOf(summary.record().plan(), table)));
      records.add(record);
    }
    return records;
  }

  private static Map<String, @Nullable Object> comparison(Table table, Row first, Row second) {
    Multiple ratio = table.comparison().ratio(first, second).orElseThrow();
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("a", first.server());
    record.put("b", second.server());
    record.put("figure", table.figure().key());
    record.put("ratio", Numbers.forScripts(ratio.value()));
    record.put("low", number(ratio.interval().map(Interval::low)));
    record.put("high", number(ratio.interval().map(Interval::high)));
    return record;
  }

  /** What tells a table from the others, under the keys of its rows. */
  private static Map<String, @Nullable Object> keysOf(Plan plan, Table table) {
    Row row = table.rows().get(0);
    Map<String, @Nullable Object> keys = keysOf(plan, row);
    keys.put("offered_rps", row.workload().rate().orElse(null));
    keys.put("connections_reused", table.mixesKeepAlive() ? null : !row.closesConnections());
    return keys;
  }

  private static Map<String, @Nullable Object> keysOf(Plan plan, Row row) {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("scenario", row.workload().scenario());
    keys.put("tool", row.workload().tool());
    keys.put("connections", row.workload().connections());
    keys.put("part", row.in(Dimension.PART).orElse(null));
    keys.put("jdk", row.workload().jvm().flatMap(Jvm::jdk).orElse(null));
    keys.put("collector", row.in(Dimension.COLLECTOR).orElse(null));
    keys.put("flags", row.in(Dimension.FLAGS).orElse(null));
    keys.put("heap", row.in(Dimension.HEAP).orElse(null));
    keys.put("slo_ms", plan.partOf(row.workload()).slo().map(Duration::toMillis).orElse(null));
    return keys;
  }

  private static Map<String, @Nullable Object> of(Plan plan, Section section, Row row) {
    Map<String, @Nullable Object> record = keysOf(plan, row);
    record.put("server", row.server());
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

    record.put("limiter", row.limiter().map(limiter -> limiter.kind().label()).orElse(null));
    record.put("limiter_evidence", row.limiter().map(Bottleneck::evidenceText).orElse(null));
    record.put("warnings", row.warnings().stream().map(Warning::text).toList());
    record.put("notes", TableNotes.notes(section, part, row));
    record.put("reason", row.reason().map(Message::text).orElse(null));

    record.put("recovered", row.recovered().orElse(null));
    record.put("transport", row.transport().orElse(null));
    put(record, "x_floor", FloorMultiple.of(plan, section, row));
    Optional<Table> table = section.tableOf(row).filter(any -> !part.isToolCheck(row.workload()));
    record.put("deciding_figure", table.map(own -> own.figure().key()).orElse(null));
    put(record, "x_best", table.flatMap(own -> own.timesBest(row)));
    for (GatewayCost cost : GatewayCost.allIn(section, plan)) {
      if (cost.gateway().equals(row)) {
        record.put("added_p50_ms", number(cost.addedMillis(Figure.P50_MS)));
        record.put("added_p99_ms", number(cost.addedMillis(Figure.P99_MS)));
        record.put("added_cpu_us_per_request", number(cost.addedCpuMicros()));
      }
    }
    return RowKeys.inOrder(record, List.of());
  }

  private static void put(
      Map<String, @Nullable Object> record, String key, Optional<Multiple> multiple) {
    Optional<Interval> interval = multiple.flatMap(Multiple::interval);
    record.put(key, number(multiple.map(Multiple::value)));
    record.put(key + "_low", number(interval.map(Interval::low)));
    record.put(key + "_high", number(interval.map(Interval::high)));
  }

  private static @Nullable BigDecimal number(Optional<Double> value) {
    return value.map(Numbers::forScripts).orElse(null);
  }
}
