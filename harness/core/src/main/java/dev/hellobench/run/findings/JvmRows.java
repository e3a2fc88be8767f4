package dev.hellobench.run.findings;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.hellobench.host.Collector;
import dev.hellobench.host.MemorySize;
import dev.hellobench.measure.Jvm;
import dev.hellobench.results.Dimension;
import dev.hellobench.results.Row;
import dev.hellobench.results.Series;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The rows of a series that compares JVMs, in the order of the run. */
public record JvmRows(List<Row> rows) {
  public static JvmRows of(Series series) {
    return new JvmRows(series.rows().toList());
  }

  public static Jvm jvmOf(Row row) {
    return row.workload().jvm().orElseThrow();
  }

  /** Empty where the run does not vary it. */
  public static String heapOf(Row row) {
    return row.in(Dimension.HEAP).orElse("");
  }

  /** What tells it from the other rows of its heap size. For example: G1. */
  public String name(Row row) {
    List<String> parts = new ArrayList<>();
    String jvm = withoutCommas(jvmOf(row));
    if (jvm.isEmpty() || rows.stream().map(Row::server).distinct().count() > 1) {
      parts.add(row.server());
    }
    if (!jvm.isEmpty()) {
      parts.add(jvm);
    }
    return Messages.clauses(parts);
  }

  /** It has to stay readable in a list. For example: CMS on JDK 8. */
  private static String withoutCommas(Jvm jvm) {
    String settings =
        Stream.concat(
                jvm.collector().map(Collector::title).stream(),
                jvm.flags().map(Jvm.Flags::name).stream())
            .collect(joining(" "));
    return jvm.jdk()
        .map(
            feature ->
                settings.isEmpty() ? "JDK " + feature : tr("{0} on JDK {1}", settings, feature))
        .orElse(settings);
  }

  /** For example: G1 (128m). */
  public String nameWithHeap(Row row) {
    return heapOf(row).isEmpty() ? name(row) : tr("{0} ({1})", name(row), heapOf(row));
  }

  /** A list for each heap size, the smallest first. */
  public List<List<Row>> byHeap() {
    return List.copyOf(
        rows.stream()
            .collect(
                groupingBy(
                    row -> jvmOf(row).heap().map(MemorySize::bytes).orElse(0L),
                    TreeMap::new,
                    toList()))
            .values());
  }
}
