package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.analysis.Row;
import dev.hellobench.model.Collector;
import dev.hellobench.model.Dimension;
import dev.hellobench.model.Names;
import java.util.List;
import java.util.stream.Stream;

/** Names some rows by just what tells them apart. */
record RowNames(List<Row> rows) {

  /** For example: netty (hello-close, JDK 17). */
  String of(Row row) {
    String setting = setting(row);
    return setting.isEmpty() ? row.server() : row.server() + " (" + setting + ")";
  }

  /** All but the server. Between parts, the part's name says enough. */
  String setting(Row row) {
    List<Row> ofItsPart =
        rows.stream()
            .filter(other -> other.workload().part().equals(row.workload().part()))
            .toList();
    return Stream.of(Dimension.values())
        .filter(dimension -> dimension != Dimension.SERVER)
        .filter(dimension -> differ(dimension == Dimension.PART ? rows : ofItsPart, dimension))
        .flatMap(dimension -> row.in(dimension).map(value -> worded(dimension, value)).stream())
        .collect(joining(", "));
  }

  private static boolean differ(List<Row> some, Dimension dimension) {
    return some.stream().map(row -> row.in(dimension)).distinct().count() > 1;
  }

  private static String worded(Dimension dimension, String value) {
    return switch (dimension) {
      case CONNECTIONS -> "x" + value;
      case RATE -> "at " + value + "/s";
      case JDK -> "JDK " + value;
      case COLLECTOR -> Names.lookUp("collector", value, Collector.byLabel()).title();
      case PART, SERVER, SCENARIO, TOOL, FLAGS -> value;
    };
  }
}
