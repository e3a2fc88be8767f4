package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.render.Page;
import dev.hellobench.render.Palette;
import dev.hellobench.report.Column;
import dev.hellobench.report.OkLatencies;
import dev.hellobench.report.RowNames;
import dev.hellobench.report.SectionCharts;
import dev.hellobench.report.SweepCharts;
import dev.hellobench.report.SweepGrids;
import dev.hellobench.report.TableNotes;
import dev.hellobench.report.WideColumns;
import dev.hellobench.report.Wording;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.run.store.RunRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The page's charts and tables: a chapter for each workload, and for each series of them. */
final class PageChapters {
  private final Summary summary;
  private final RunRecord record;
  private final Palette palette;
  private final Map<Trial, Footprint> footprints;
  private final Map<Trial, Integer> rowNumbersByTrial = new HashMap<>();

  PageChapters(Summary summary, Palette palette, Map<Trial, Footprint> footprints) {
    this.summary = summary;
    this.record = summary.record();
    this.palette = palette;
    this.footprints = footprints;
    List<Row> rows = summary.rows();
    for (int number = 0; number < rows.size(); number++) {
      for (TrialResult result : rows.get(number).trials()) {
        rowNumbersByTrial.put(result.trial(), number);
      }
    }
  }

  /** Those that give an overview come first. */
  List<Page.Chapter> all() {
    return Stream.of(
            overview().stream(),
            summary.series().stream().map(this::of),
            summary.sections().stream().map(this::of))
        .flatMap(chapters -> chapters)
        .toList();
  }

  private Optional<Page.Chapter> overview() {
    return Optional.of(new Overview(summary))
        .filter(Overview::isOfUse)
        .map(
            overview ->
                new Page.Chapter(
                    Overview.title(),
                    "",
                    List.of(),
                    List.of(
                        opening(
                            "",
                            overview.grid(
                                overview.columns(WideColumns.AT_LEAST), UnaryOperator.identity()),
                            0,
                            overview.rows())),
                    List.of(),
                    List.of()));
  }

  private Page.Chapter of(Series series) {
    return new Page.Chapter(
        Wording.title(series, record),
        "",
        Page.Drawing.of(new SweepCharts(palette).of(series)),
        WideColumns.along(series).stream()
            .map(
                figure ->
                    Page.Grid.of(
                        "", SweepGrids.along(series, figure, record, UnaryOperator.identity())))
            .toList(),
        List.of(),
        List.of());
  }

  private Page.Chapter of(Section section) {
    SectionCharts charts = new SectionCharts(section, palette);
    return new Page.Chapter(
        Wording.title(section, record),
        trFinished(section.scenario().description()),
        Page.Drawing.of(charts.all()),
        tables(section),
        TableNotes.of(section, record),
        Page.Drawing.of(new TimeCharts(charts, footprints).all()));
  }

  private List<Page.Grid> tables(Section section) {
    List<Page.Grid> grids = new ArrayList<>();
    section
        .tables()
        .forEach(
            table ->
                grids.add(
                    opening(
                        Wording.caption(table),
                        Column.grid(table, WideColumns.speed(), UnaryOperator.identity()),
                        1,
                        table.rows())));
    OkLatencies.of(section)
        .map(ok -> opening(OkLatencies.caption(), ok.grid(UnaryOperator.identity()), 0, ok.rows()))
        .ifPresent(grids::add);
    List<Row> measured = section.measured();
    named(
            tr("Without a result"),
            section.unranked(),
            List.of(new Column(tr("status"), row -> RowNames.status(row.status()))))
        .ifPresent(grids::add);
    named(tr("What it cost"), measured, WideColumns.cost()).ifPresent(grids::add);
    FloorMultiples.of(section, record)
        .map(
            multiples ->
                opening(
                    FloorMultiples.caption(),
                    multiples.grid(UnaryOperator.identity()),
                    0,
                    multiples.rows()))
        .ifPresent(grids::add);
    named(tr("Garbage collection"), measured, WideColumns.collector()).ifPresent(grids::add);
    Predictions.of(section, record)
        .ifPresent(
            predictions ->
                grids.add(
                    opening(
                        Predictions.caption(),
                        predictions.grid(UnaryOperator.identity()),
                        0,
                        predictions.rows())));
    SweepGrids.steps(section, UnaryOperator.identity())
        .ifPresent(
            steps -> grids.add(Page.Grid.of(tr("The rates offered in the first round"), steps)));
    return grids;
  }

  /** Empty if no row has any of the figures. */
  private Optional<Page.Grid> named(String caption, List<Row> rows, List<Column> columns) {
    List<List<String>> grid =
        Column.grid(List.of(tr("server")), rows, row -> List.of(Column.marked(row)), columns);
    boolean isBlank =
        grid.stream()
            .skip(1)
            .flatMap(cells -> cells.stream().skip(1))
            .allMatch(Column.MISSING::equals);
    return isBlank ? Optional.empty() : Optional.of(opening(caption, grid, 0, rows));
  }

  /** A table whose rows open to their trials. */
  private Page.Grid opening(
      String caption, List<List<String>> grid, int nameColumn, List<Row> rows) {
    return new Page.Grid(
        caption,
        grid.get(0),
        nameColumn,
        IntStream.range(0, rows.size())
            .mapToObj(
                index -> {
                  Row row = rows.get(index);
                  return new Page.Line(
                      grid.get(index + 1),
                      Optional.of(palette.styleOf(row.server()) % Palette.COLOURS.size()),
                      row.trials().stream()
                          .findFirst()
                          .map(first -> rowNumbersByTrial.get(first.trial())));
                })
            .toList());
  }
}
