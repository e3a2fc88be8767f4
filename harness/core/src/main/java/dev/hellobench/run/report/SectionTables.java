package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.Objects.requireNonNull;

import dev.hellobench.measure.Sweep;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.render.Block;
import dev.hellobench.render.Column;
import dev.hellobench.render.Format;
import dev.hellobench.render.Grid;
import dev.hellobench.report.Multiples;
import dev.hellobench.report.RowColumns;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Table;
import dev.hellobench.results.Unit;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.stats.Multiple;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The tables of one workload: who wins, why, and then the rest, folded. Each is left out if it has
 * no rows.
 */
record SectionTables(Section section, RunRecord record, RowTables tables) {
  private record Step(String server, Sweep.Step figures) {}

  List<Block> all() {
    List<Block> blocks = new ArrayList<>();
    Scenario scenario = record.plan().scenario(section.workload().scenario());
    if (scenario.hold().isPresent()) {
      blocks.addAll(new HoldBlocks(section, tables).all());
      blocks.add(Block.Only.of(Format.HTML, withoutResult()));
      return blocks;
    }
    PhaseTables ofPhases = new PhaseTables(section, scenario, tables);
    section
        .tables()
        .forEach(
            table ->
                blocks.add(scenario.phases().isPresent() ? ofPhases.main(table) : main(table)));
    scenario
        .phases()
        .flatMap(Phases::disturbance)
        .ifPresent(any -> blocks.add(ofPhases.whatPiledUp()));
    blocks.add(ofPhases.byKind());
    blocks.add(latencyOfSuccesses());
    blocks.add(Block.Only.of(Format.HTML, withoutResult()));
    blocks.add(floorMultiples());
    Predicate<Table> byCpu = table -> table.figure() == Figure.CPU_US_PER_REQUEST;
    blocks.add(costs(rowsOf(byCpu)));
    blocks.add(predictions());
    blocks.add(
        Block.Folded.of(
            tr("More figures: latency, CPU, memory, garbage collection and bottlenecks"),
            rates(),
            cpu(),
            costs(rowsOf(byCpu.negate())),
            resources(),
            garbageCollection(),
            sweepSteps(),
            Block.Items.of(TableNotes.details(section))));
    return blocks;
  }

  private List<Row> rowsOf(Predicate<Table> which) {
    return section.tables().stream().filter(which).flatMap(table -> table.rows().stream()).toList();
  }

  private Grid main(Table table) {
    List<Column<Row>> columns =
        new ArrayList<>(List.of(RowColumns.of(table.figure()), RowColumns.timesBest(table)));
    if (table.waits() && table.figure() == Figure.OK_RPS) {
      columns.addAll(RowColumns.of(Figure.P99_MS, Figure.THREADS, Figure.RSS_MB));
      columns.add(RowColumns.leftWaiting());
    } else {
      Figure other = table.lowerIsBetter() ? Figure.OK_RPS : Figure.CPU_US_PER_REQUEST;
      columns.addAll(RowColumns.of(other, Figure.ERROR_PCT, Figure.P99_MS));
      columns.add(RowColumns.limiter());
    }
    return tables
        .ranked(Titles.caption(table), table, columns)
        .withBars(table.rows().stream().map(row -> table.figure().of(row).orElse(0.0)).toList());
  }

  /** The evidence for why one server needs more CPU time than another. */
  private Grid costs(List<Row> rows) {
    return known(
        tr("Why: what one request costs"),
        rows,
        Figure.USER_CPU_US_PER_REQUEST,
        Figure.KERNEL_CPU_US_PER_REQUEST,
        Figure.CONTEXT_SWITCHES_PER_REQUEST,
        Figure.THREADS_STARTED_PER_REQUEST,
        Figure.ALLOC_BYTES_PER_REQUEST);
  }

  /** Without the columns that no row has a figure for. */
  private Grid known(String caption, List<Row> rows, Figure... figures) {
    List<Column<Row>> columns =
        Stream.of(figures)
            .filter(figure -> rows.stream().anyMatch(row -> figure.of(row).isPresent()))
            .map(RowColumns::of)
            .toList();
    return tables.byServer(caption, columns.isEmpty() ? List.of() : rows, columns);
  }

  private Grid rates() {
    List<Column<Row>> columns = new ArrayList<>(List.of(RowColumns.of(Figure.OK_RPS)));
    columns.add(spread(Figure.OK_RPS_LOW, Figure.OK_RPS_HIGH));
    columns.addAll(
        RowColumns.of(
            Figure.ERROR_PCT, Figure.MEAN_MS, Figure.P50_MS, Figure.P99_MS, Figure.MAX_MS));
    return tables.byServer(tr("Rate and latency"), section.measured(), columns);
  }

  private Grid cpu() {
    List<Column<Row>> columns =
        new ArrayList<>(
            List.of(
                RowColumns.of(Figure.CPU_US_PER_REQUEST),
                spread(Figure.CPU_US_PER_REQUEST_LOW, Figure.CPU_US_PER_REQUEST_HIGH),
                RowColumns.of(Figure.SERVER_BUSY_PCT),
                RowColumns.toolBusy()));
    if (record.plan().partOf(section.workload()).services().isPresent()) {
      columns.add(RowColumns.of(Figure.SERVICE_BUSY_PCT));
    }
    columns.add(RowColumns.limiter());
    return tables.byServer(
        tr("CPU time per request, and how busy each side was"), section.measured(), columns);
  }

  /** Each row's own, which includes the machine's changes between rounds. */
  private Column<Row> spread(Figure low, Figure high) {
    boolean onlyRanges =
        section.measured().stream().noneMatch(row -> row.hasInterval().orElse(false));
    return RowColumns.spread(onlyRanges ? tr("range of the rounds") : tr("spread"), low, high);
  }

  private Grid resources() {
    return known(
        tr("Memory, threads and connections"),
        section.measured(),
        Figure.RSS_MB,
        Figure.THREADS,
        Figure.REQUESTS_PER_CONNECTION,
        Figure.UNANSWERED,
        Figure.NEVER_SERVED,
        Figure.WARMUP_S);
  }

  /** Quick errors can make a row look fast. */
  private Grid latencyOfSuccesses() {
    List<Row> rows =
        section.measured().stream()
            .filter(Row::hasErrors)
            .filter(row -> Figure.OK_P50_MS.of(row).isPresent())
            .toList();
    return tables.byServer(
        tr("Latency of the successful answers alone"),
        rows,
        RowColumns.of(Figure.ERROR_PCT, Figure.OK_P50_MS, Figure.OK_P99_MS));
  }

  /** The notes name these rows too, but here they open to their logs. */
  private Grid withoutResult() {
    return tables.byServer(
        tr("Without a result"),
        section.unranked(),
        List.of(Column.of(tr("status"), row -> RowNames.status(row.status()))));
  }

  private Grid floorMultiples() {
    Map<Row, Multiple> multiples = new LinkedHashMap<>();
    for (Row row : section.rows()) {
      FloorMultiple.of(record.plan(), section, row).ifPresent(found -> multiples.put(row, found));
    }
    Function<Row, Multiple> of = row -> requireNonNull(multiples.get(row));
    return tables.byServer(
        tr("CPU time per request, as a multiple of the floor's"),
        multiples.keySet().stream()
            .sorted(Comparator.comparing(of.andThen(Multiple::value)))
            .toList(),
        List.of(
            Column.of(tr("x floor"), row -> Multiples.number(of.apply(row).value())),
            Column.of(
                tr("95% interval"),
                row -> Multiples.interval(of.apply(row)).orElse(Unit.MISSING))));
  }

  private Grid garbageCollection() {
    return known(
        tr("Garbage collection"),
        section.measured(),
        Figure.YOUNG_GCS,
        Figure.YOUNG_GC_MS,
        Figure.FULL_GCS,
        Figure.GC_PAUSES,
        Figure.GC_PAUSE_MS,
        Figure.GC_PAUSE_P99_MS,
        Figure.GC_PAUSE_MAX_MS);
  }

  private Grid predictions() {
    return tables.byServer(
        tr(
            "Predicted by Little's law: requests at once, divided by the measured time of a single"
                + " request"),
        Predictions.of(section, record).rows(),
        RowColumns.of(
            Figure.WAITING_AT_ONCE,
            Figure.LONE_REQUEST_MS,
            Figure.PREDICTED_RPS,
            Figure.OK_RPS,
            Figure.OF_PREDICTED_PCT));
  }

  /** The steps of each server's first search for its highest rate. */
  private Grid sweepSteps() {
    List<Step> steps =
        section.rows().stream()
            .flatMap(
                row -> row.firstSweepSteps().stream().map(step -> new Step(row.server(), step)))
            .toList();
    return Grid.of(
        tr("The rates offered in the first round"),
        steps,
        List.of(
            Column.names(tr("server"), Step::server),
            ofStep(Figure.OFFERED_RPS, step -> Optional.of(step.rate())),
            ofStep(Figure.OK_RPS, step -> Optional.of(step.okRps())),
            ofStep(Figure.P99_MS, Sweep.Step::p99Millis),
            ofStep(Figure.CPU_US_PER_REQUEST, Sweep.Step::cpuMicrosPerRequest),
            Column.of(tr("held"), step -> step.figures().held() ? tr("yes") : tr("no"))));
  }

  private static Column<Step> ofStep(
      Figure figure, Function<Sweep.Step, Optional<? extends Number>> value) {
    return Column.of(figure.heading(), step -> figure.unit().format(value.apply(step.figures())));
  }
}
