package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.host.Collector;
import dev.hellobench.measure.Status;
import dev.hellobench.results.Dimension;
import dev.hellobench.results.Row;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Names;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Names some rows by just what tells them apart. */
public record RowNames(List<Row> rows) {

  /** For example: netty (hello-close, JDK 17). */
  public String of(Row row) {
    String setting = setting(row, dimension -> differ(rows, dimension));
    return setting.isEmpty() ? row.server() : tr("{0} ({1})", row.server(), setting);
  }

  /** Its scenario, and what else tells its workload from the others. */
  public String workloadOf(Row row) {
    return setting(row, dimension -> dimension == Dimension.SCENARIO || differ(rows, dimension));
  }

  /** Short enough for a table: between parts, the part's name has to do. */
  public String settingInItsPart(Row row) {
    List<Row> ofItsPart =
        rows.stream()
            .filter(other -> other.workload().part().equals(row.workload().part()))
            .toList();
    return setting(
        row, dimension -> differ(dimension == Dimension.PART ? rows : ofItsPart, dimension));
  }

  private static String setting(Row row, Predicate<Dimension> shown) {
    return Messages.clauses(
        Stream.of(Dimension.values())
            .filter(dimension -> dimension != Dimension.SERVER)
            .filter(shown)
            .flatMap(dimension -> row.in(dimension).map(value -> worded(dimension, value)).stream())
            .toList());
  }

  /** What stands in a cell in place of a figure. */
  public static String status(Status status) {
    return switch (status) {
      case OK -> tr("ok");
      case FAILED -> tr("failed");
      case SKIPPED -> tr("skipped");
    };
  }

  /** For example: failed: port 8080 is in use. */
  public static String status(Status status, Message reason) {
    return tr("{0}: {1}", status(status), reason);
  }

  /** What all the rows have in common. */
  public String shared() {
    return rows.isEmpty() ? "" : setting(rows.get(0), dimension -> !differ(rows, dimension));
  }

  private static boolean differ(List<Row> some, Dimension dimension) {
    return some.stream().map(row -> row.in(dimension)).distinct().count() > 1;
  }

  private static String worded(Dimension dimension, String value) {
    return switch (dimension) {
      case CONNECTIONS -> Counts.connections(Integer.parseInt(value)).text();
      case RATE -> tr("at {0}/s", value);
      case JDK -> "JDK " + value;
      case COLLECTOR -> Names.lookUp("collector", value, Collector.byLabel()).title();
      case PART, SERVER, SCENARIO, TOOL, FLAGS, HEAP -> value;
    };
  }
}
