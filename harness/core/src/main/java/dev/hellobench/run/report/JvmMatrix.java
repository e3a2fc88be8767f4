package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chart;
import dev.hellobench.render.Column;
import dev.hellobench.render.Grid;
import dev.hellobench.render.Palette;
import dev.hellobench.report.RowColumns;
import dev.hellobench.report.SectionCharts;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.results.Unit;
import dev.hellobench.run.findings.JvmRows;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.stats.Point;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The comparison of collectors, heaps and JDKs: one table with a line for each JVM, and charts
 * across them.
 */
final class JvmMatrix {
  private static final int MOST_POINTS = 40;

  private final Series series;
  private final JvmRows all;
  private final RowTables tables;
  private final Palette palette;

  JvmMatrix(Series series, RowTables tables) {
    this.series = series;
    this.all = JvmRows.of(series);
    this.tables = tables;
    this.palette = Palette.ofNames(all.rows().stream().map(all::name).distinct().toList());
  }

  /** Whether a section is a single line of a matrix, and needs no chapter of its own. */
  static boolean hasAllOf(Workload workload, Plan plan) {
    Part part = plan.partOf(workload);
    Scenario scenario = plan.scenario(workload.scenario());
    // Claims link to the chapters of their rows.
    return part.jvms().size() > 1
        && part.servers().size() == 1
        && plan.claims().isEmpty()
        && !scenario.needsTheGenerator()
        && part.slo().isEmpty();
  }

  List<Block> tables() {
    return List.of(
        grid(
            Figure.OK_RPS,
            Figure.CPU_US_PER_REQUEST,
            Figure.P99_MS,
            Figure.GC_PAUSE_PCT,
            Figure.GC_PAUSE_P99_MS,
            Figure.GC_PAUSE_MAX_MS),
        Block.Folded.of(
            tr("More figures: collections, pauses, latency and memory"),
            grid(
                Figure.YOUNG_GCS,
                Figure.FULL_GCS,
                Figure.GC_PAUSES,
                Figure.GC_PAUSE_MS,
                Figure.GC_PAUSE_P50_MS,
                Figure.ALLOCATION_STALLS),
            grid(
                Figure.ERROR_PCT,
                Figure.P50_MS,
                Figure.MAX_MS,
                Figure.RSS_MB,
                Figure.ALLOC_BYTES_PER_REQUEST,
                Figure.SERVER_BUSY_PCT)));
  }

  private Grid grid(Figure... figures) {
    List<Column<Row>> columns = new ArrayList<>();
    columns.add(Column.names("JVM", row -> all.name(row) + RowColumns.star(row)));
    if (all.rows().stream().anyMatch(row -> !JvmRows.heapOf(row).isEmpty())) {
      columns.add(Column.names(tr("heap"), JvmRows::heapOf));
    }
    columns.add(RowColumns.orStatus(RowColumns.of(figures[0])));
    // A failed row's other rounds alone would look too good.
    Stream.of(figures)
        .skip(1)
        .map(RowColumns::of)
        .forEach(
            column ->
                columns.add(
                    new Column<>(
                        column.header(),
                        row ->
                            row.status() == Status.OK ? column.cell().apply(row) : Unit.MISSING)));
    return Grid.of(
        "", all.rows(), columns, row -> tables.link(row, palette.styleOf(all.name(row))));
  }

  /**
   * The failures and warnings of sections that have no chapter. JVMs with the same one share it.
   */
  List<String> notes(RunRecord record) {
    Map<String, List<String>> jvms = new LinkedHashMap<>();
    for (Section section : series.sections()) {
      if (hasAllOf(section.workload(), record.plan())) {
        TableNotes.of(section, record)
            .forEach(
                note ->
                    jvms.computeIfAbsent(note, any -> new ArrayList<>())
                        .add(all.nameWithHeap(section.rows().get(0))));
      }
    }
    return jvms.entrySet().stream()
        .map(
            note ->
                note.getValue().size() == series.sections().size()
                    ? note.getKey()
                    : Messages.sentences(
                        List.of(
                            note.getKey(),
                            tr("This is about {0}.", Messages.listed(note.getValue())))))
        .toList();
  }

  List<Chart> charts(Map<Trial, Footprint> footprints) {
    List<Chart> charts = new ArrayList<>();
    charts.add(
        bars("throughput", tr("Throughput"), tr("successful requests per second"), Figure.OK_RPS));
    charts.add(bars("longest-pause", tr("Longest GC pause"), tr("ms"), Figure.GC_PAUSE_MAX_MS));
    charts.add(
        bars("paused", tr("Time in GC pauses"), tr("% of the measured time"), Figure.GC_PAUSE_PCT));
    all.byHeap().forEach(rows -> charts.add(heapOverTime(rows, footprints)));
    charts.removeIf(Chart::isEmpty);
    return charts;
  }

  private Chart bars(String key, String title, String axis, Figure figure) {
    boolean isRate = figure == Figure.OK_RPS;
    List<Chart.Bar> bars = new ArrayList<>();
    for (Row row : all.rows()) {
      Function<Figure, Optional<Double>> value =
          which -> which.of(row).filter(any -> row.status() == Status.OK);
      bars.add(
          new Chart.Bar(
              all.nameWithHeap(row),
              palette.styleOf(all.name(row)),
              value.apply(figure),
              0,
              value.apply(Figure.OK_RPS_LOW).filter(any -> isRate),
              value.apply(Figure.OK_RPS_HIGH).filter(any -> isRate),
              RowColumns.orStatus(RowColumns.of(figure)).cell().apply(row)));
    }
    return new Chart.Bars(
        key,
        title,
        isRate ? SectionCharts.whiskers(Figure.OK_RPS_LOW, all.rows()).orElse("") : "",
        axis,
        bars);
  }

  private Chart heapOverTime(List<Row> rows, Map<Trial, Footprint> footprints) {
    String heap = JvmRows.heapOf(rows.get(0));
    return new Chart.Lines(
        heap.isEmpty() ? "heap" : "heap-" + heap,
        heap.isEmpty()
            ? tr("Heap in use after each collection")
            : tr("Heap in use after each collection, of {0}", heap),
        tr(
            "The first round. A line rises as garbage stays in the old generation, and falls when"
                + " that is collected."),
        Chart.Axis.linear(tr("seconds of the measurement")),
        Chart.Axis.linear(tr("MB")),
        rows.stream()
            .map(
                row ->
                    new Chart.Line(
                        all.name(row),
                        "",
                        palette.styleOf(all.name(row)),
                        row.firstWith(Status.OK)
                            .map(result -> footprints.get(result.trial()))
                            .map(Footprint::heapMegabytes)
                            .map(JvmMatrix::afterCollections)
                            .orElse(List.of())))
            .toList());
  }

  /** The whole curves of several collectors would hide each other. */
  private static List<Point> afterCollections(List<Point> curve) {
    Map<Long, Point> lowest = new TreeMap<>();
    for (int index = 1; index < curve.size(); index++) {
      Point point = curve.get(index);
      if (point.y() < curve.get(index - 1).y()) {
        lowest.merge(
            Math.round(MOST_POINTS * point.x() / curve.get(curve.size() - 1).x()),
            point,
            (one, other) -> one.y() <= other.y() ? one : other);
      }
    }
    return List.copyOf(lowest.values());
  }
}
