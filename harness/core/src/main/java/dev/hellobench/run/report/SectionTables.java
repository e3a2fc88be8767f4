package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.Objects.requireNonNull;

import dev.hellobench.measure.Sweep;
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
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The tables of one workload. Each lists the figures that it shows, and is left out if it has no
 * rows.
 */
record SectionTables(Section section, RunRecord record, RowTables tables) {
  private record Step(String server, Sweep.Step figures) {}

  List<Block> all() {
    List<Block> blocks = new ArrayList<>();
    for (Table table : section.tables()) {
      blocks.add(speed(table));
      blocks.add(Block.Only.wide(new Block.Heading(tr("What it cost"))));
      blocks.add(cost(table));
    }
    blocks.add(latencyOfSuccesses());
    blocks.add(Block.Only.of(Format.HTML, withoutResult()));
    blocks.add(floorMultiples());
    blocks.add(Block.Only.wide(garbageCollection()));
    blocks.add(predictions());
    blocks.add(Block.Only.wide(sweepSteps()));
    return blocks;
  }

  private Grid speed(Table table) {
    List<Column<Row>> columns =
        List.of(
            RowColumns.of(Figure.OK_RPS),
            RowColumns.spread(tr("spread"), Figure.OK_RPS_LOW, Figure.OK_RPS_HIGH),
            RowColumns.of(Figure.ERROR_PCT),
            RowColumns.of(Figure.MEAN_MS).wideOnly(),
            RowColumns.of(Figure.P50_MS),
            RowColumns.of(Figure.P99_MS),
            RowColumns.of(Figure.MAX_MS).wideOnly(),
            RowColumns.limiter());
    return tables
        .ranked(Titles.caption(table), table, columns)
        .withBars(table.rows().stream().map(row -> row.okRps().orElse(0.0)).toList());
  }

  private Grid cost(Table table) {
    return tables.ranked(
        "",
        table,
        List.of(
            RowColumns.of(Figure.CPU_US_PER_REQUEST),
            RowColumns.spread(
                    tr("CPU spread"), Figure.CPU_US_PER_REQUEST_LOW, Figure.CPU_US_PER_REQUEST_HIGH)
                .wideOnly(),
            RowColumns.kernelShare().wideOnly(),
            RowColumns.of(Figure.SERVER_BUSY_PCT),
            RowColumns.of(Figure.REQUESTS_PER_CONNECTION),
            RowColumns.of(Figure.RSS_MB),
            RowColumns.of(Figure.THREADS),
            // A terminal has no table of garbage collection.
            Column.<Row>of("YGC", Figure.YOUNG_GCS::cell).onlyIn(Set.of(Format.TERMINAL)),
            RowColumns.of(Figure.TOOL_CPU_PCT).wideOnly(),
            RowColumns.of(Figure.WARMUP_S)));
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
    Figure[] figures = {
      Figure.YOUNG_GCS,
      Figure.YOUNG_GC_MS,
      Figure.FULL_GCS,
      Figure.GC_PAUSES,
      Figure.GC_PAUSE_MS,
      Figure.ALLOC_BYTES_PER_REQUEST
    };
    boolean isKnown =
        section.measured().stream()
            .anyMatch(row -> Stream.of(figures).anyMatch(figure -> figure.of(row).isPresent()));
    return tables.byServer(
        tr("Garbage collection"), isKnown ? section.measured() : List.of(), RowColumns.of(figures));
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
