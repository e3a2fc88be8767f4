package dev.hellobench.results;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.measure.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Sections that differ in one setting alone, so that each server can be followed along it. */
public record Series(Axis axis, List<Section> sections) {

  /** The setting that varies. */
  public enum Axis {
    CONNECTIONS,
    RATE,
    JVM;

    /** JVMs have no order but the suite's. */
    public int valueOf(Workload workload) {
      return switch (this) {
        case CONNECTIONS -> workload.connections();
        case RATE -> workload.rate().orElse(0);
        case JVM -> 0;
      };
    }

    private Workload others(Workload workload) {
      return new Workload(
          workload.scenario(),
          workload.tool(),
          this == CONNECTIONS ? 0 : workload.connections(),
          workload.rate().filter(any -> this != RATE),
          workload.part(),
          workload.jvm().filter(any -> this != JVM));
    }
  }

  public static List<Series> within(List<Section> sections) {
    List<Series> found = new ArrayList<>();
    for (Axis axis : Axis.values()) {
      sections.stream()
          // A JVM on which the server fails is a result of the comparison.
          .filter(section -> axis == Axis.JVM || !section.tables().isEmpty())
          .sorted(Comparator.comparing(section -> axis.valueOf(section.workload())))
          .collect(
              groupingBy(section -> axis.others(section.workload()), LinkedHashMap::new, toList()))
          .values()
          .stream()
          .filter(alike -> alike.size() > 1)
          .forEach(alike -> found.add(new Series(axis, alike)));
    }
    return found;
  }

  public Stream<Row> rows() {
    return sections.stream().flatMap(section -> section.rows().stream());
  }

  /** The server's row in each section. */
  public List<Row> rowsOf(String server) {
    return rows().filter(row -> row.server().equals(server)).toList();
  }
}
