package dev.hellobench.report;

import dev.hellobench.results.Figure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns of {@code summary.csv}, which are also the keys of the rows in {@code summary.json}.
 */
public final class RowKeys {
  // Scripts may count columns, so each group of figures stays where it was released.
  private static final Figure FIRST_OF_SECOND_GROUP = Figure.OK_P50_MS;
  private static final Figure FIRST_OF_LAST_GROUP = Figure.USER_CPU_US_PER_REQUEST;

  private static final List<String> AGAINST_THE_BEST =
      List.of("deciding_figure", "x_best", "x_best_low", "x_best_high");

  private static final List<String> BEFORE_THE_FIGURES =
      List.of("server", "scenario", "tool", "connections", "status", "rounds");
  private static final List<String> AFTER_THE_FIGURES =
      List.of(
          "connections_reused",
          "rank",
          "spread",
          "lower_bound",
          "slo_ms",
          "limiter",
          "limiter_evidence",
          "warnings",
          "notes",
          "reason",
          "part",
          "jdk",
          "collector",
          "flags",
          "transport",
          "x_floor",
          "x_floor_low",
          "x_floor_high");

  private RowKeys() {}

  /**
   * Puts a row's values in the order of the columns. What is unknown is null.
   *
   * @param ownKeys the columns that only this kind of folder has
   */
  public static Map<String, @Nullable Object> inOrder(
      Map<String, @Nullable Object> values, List<String> ownKeys) {
    List<String> figures = Stream.of(Figure.values()).map(Figure::key).toList();
    int second = figures.indexOf(FIRST_OF_SECOND_GROUP.key());
    int last = figures.indexOf(FIRST_OF_LAST_GROUP.key());
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    Stream.of(
            BEFORE_THE_FIGURES,
            figures.subList(0, second),
            AFTER_THE_FIGURES,
            ownKeys,
            figures.subList(second, last),
            AGAINST_THE_BEST,
            List.of("recovered"),
            figures.subList(last, figures.size()),
            List.of("heap", "added_p50_ms", "added_p99_ms", "added_cpu_us_per_request"))
        .flatMap(List::stream)
        .forEach(key -> row.put(key, values.get(key)));
    return row;
  }
}
