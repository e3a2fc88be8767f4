package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Sweep;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The tables that follow each server along a sweep. The first column of each is the server. */
public final class SweepGrids {
  private SweepGrids() {}

  /** One figure of each server, with a column for each step of the series. */
  public static List<List<String>> along(
      Series series, Column figure, RunRecord record, UnaryOperator<String> escape) {
    List<List<String>> grid = new ArrayList<>();
    grid.add(
        line(
            figure.heading(),
            series.sections().stream()
                .map(section -> escape.apply(heading(series.axis(), section.workload())))));
    for (ServerSpec server : record.plan().partOf(series.sections().get(0).workload()).servers()) {
      List<Row> rows = series.rowsOf(server.name());
      String name = escape.apply(server.name());
      boolean closes =
          rows.stream().anyMatch(row -> row.connectionsReused().equals(Optional.of(false)));
      grid.add(
          line(
              closes ? tr("{0} (no keep-alive)", name) : name,
              rows.stream().map(row -> escape.apply(cell(row, figure)))));
    }
    return grid;
  }

  /** Along JVMs, the collector's figures are of interest too. */
  public static List<Column> figures(Series series, Column... always) {
    Stream<Column> ofCollector =
        Stream.of(
            Column.of(tr("young GCs"), Figure.YOUNG_GCS),
            Column.of(tr("GC pause ms"), Figure.GC_PAUSE_MS),
            Column.of(tr("Eden B/req"), Figure.ALLOC_BYTES_PER_REQUEST));
    return Stream.concat(
            Stream.of(always), ofCollector.filter(any -> series.axis() == Series.Axis.JVM))
        .toList();
  }

  private static String heading(Series.Axis axis, Workload workload) {
    return axis == Series.Axis.JVM
        ? workload.jvm().orElseThrow().describe()
        : Numbers.forPeople(axis.valueOf(workload));
  }

  private static String cell(Row row, Column figure) {
    if (row.status() != Status.OK) {
      return RowNames.status(row.status());
    }
    return figure.cell().apply(row) + (row.warnings().isEmpty() ? "" : "*");
  }

  /** The steps of each server's first search for its highest rate. Empty without any. */
  public static Optional<List<List<String>>> steps(Section section, UnaryOperator<String> escape) {
    List<List<String>> grid = new ArrayList<>();
    grid.add(
        List.of(tr("server"), tr("offered/s"), tr("ok/s"), "p99 ms", tr("CPU µs/req"), tr("held")));
    for (Row row : section.rows()) {
      for (Sweep.Step step :
          row.sweeps().stream().findFirst().map(Sweep::steps).orElse(List.of())) {
        grid.add(
            List.of(
                escape.apply(row.server()),
                Numbers.forPeople(step.rate()),
                Numbers.forPeople(step.okRps()),
                Column.number(step.p99Millis()),
                Column.number(step.cpuMicrosPerRequest()),
                step.held() ? tr("yes") : tr("no")));
      }
    }
    return grid.size() > 1 ? Optional.of(grid) : Optional.empty();
  }

  private static List<String> line(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }
}
