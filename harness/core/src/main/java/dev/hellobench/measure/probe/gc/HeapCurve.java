package dev.hellobench.measure.probe.gc;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.stats.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The heap in use over time, in MB. Every point is a reading of the JVM's, and there is no curve
 * where the readings would give a false picture.
 *
 * @param rows jstat's, each with a timestamp
 * @param log the GC log, or no text
 * @param heapInfo what jcmd printed before and after the load, or no text
 */
public record HeapCurve(List<JstatRow> rows, String log, String heapInfo) {
  private static final List<String> SPACES = List.of("S0U", "S1U", "EU", "OU");

  private static final Pattern GENERATION =
      Pattern.compile("(?:PSYoungGen|ParOldGen|DefNew|Tenured|ZHeap) .*?used ([0-9]+)([KM])");
  private static final Pattern START_OF_AN_ANSWER = Pattern.compile("(?m)^[0-9]+:$");
  private static final double TIMESTAMP_STEP_SECONDS = 0.1;
  private static final int MOST_POINTS = 200;

  public List<Point> points() {
    if (rows.size() < 2) {
      return List.of();
    }
    List<Point> collections = collections();
    if (collections.isEmpty() && rows.size() > 2 && jstatIsCurrent()) {
      return samples();
    }
    if (collections.isEmpty() && hasCollected()) {
      return List.of();
    }
    // Between two collections the heap only fills, so a straight line joins these points.
    List<Point> points = new ArrayList<>(thinned(collections));
    List<Point> known = jstatIsCurrent() ? samples() : readings();
    if (known.size() >= 2) {
      points.add(0, known.get(0));
      points.add(known.get(known.size() - 1));
    }
    return points;
  }

  /**
   * Under ZGC, jstat shows the heap as it was at the last pause. From JDK 25 on, it shows Eden
   * under Serial and Parallel as it was after the last collection, which is empty.
   */
  private boolean jstatIsCurrent() {
    return switch (GcLayout.of(rows.get(0))) {
      case ZGC -> false;
      case SERIAL_OR_PARALLEL -> rows.stream().anyMatch(row -> row.get("EU").orElse(0.0) > 0);
      case G1, OTHER -> true;
    };
  }

  private boolean hasCollected() {
    return Stream.of("YGC", "FGC", "CGC")
        .anyMatch(count -> last().since(rows.get(0), count).orElse(0.0) != 0);
  }

  private List<Point> samples() {
    return rows.stream()
        .flatMap(row -> megabytes(row).map(used -> new Point(seconds(row), used)).stream())
        .toList();
  }

  /** Not every collector has every space. */
  private static Optional<Double> megabytes(JstatRow row) {
    return SPACES.stream()
        .flatMap(space -> row.get(space).stream())
        .reduce(Double::sum)
        .map(kilobytes -> kilobytes / 1024);
  }

  /** jcmd ran beside the first and the last jstat. */
  private List<Point> readings() {
    List<Double> used =
        START_OF_AN_ANSWER
            .splitAsStream(heapInfo)
            .flatMap(
                answer ->
                    GENERATION
                        .matcher(answer)
                        .results()
                        .map(part -> number(part, 1) / (part.group(2).equals("K") ? 1024 : 1))
                        .reduce(Double::sum)
                        .stream())
            .toList();
    return used.size() == 2
        ? List.of(new Point(0, used.get(0)), new Point(seconds(last()), used.get(1)))
        : List.of();
  }

  /** The use before and after each. The log goes on until the server ends. */
  private List<Point> collections() {
    double start = rows.get(0).get("Timestamp").orElseThrow();
    double end = seconds(last());
    List<Point> points = new ArrayList<>();
    for (GcEvent event : GcLogReader.eventsIn(log)) {
      double seconds = event.uptime().orElse(Double.MAX_VALUE) - start;
      if (event.heap().isPresent() && seconds <= end + TIMESTAMP_STEP_SECONDS) {
        double within = Math.max(0, Math.min(seconds, end));
        points.add(new Point(within, event.heap().get().before()));
        points.add(new Point(within, event.heap().get().after()));
      }
    }
    return points;
  }

  /** Of more points than a chart can show, the highest and the lowest of each stretch of time. */
  private List<Point> thinned(List<Point> points) {
    if (points.size() <= MOST_POINTS) {
      return points;
    }
    double stretch = 2 * seconds(last()) / MOST_POINTS;
    Comparator<Point> byUse = Comparator.comparingDouble(Point::y);
    return points.stream()
        .collect(groupingBy(point -> (int) (point.x() / stretch), TreeMap::new, toList()))
        .values()
        .stream()
        .flatMap(part -> Stream.of(Collections.max(part, byUse), Collections.min(part, byUse)))
        .sorted(Comparator.comparingDouble(Point::x))
        .toList();
  }

  private double seconds(JstatRow row) {
    return row.since(rows.get(0), "Timestamp").orElseThrow();
  }

  private JstatRow last() {
    return rows.get(rows.size() - 1);
  }

  private static double number(MatchResult match, int group) {
    return Double.parseDouble(match.group(group));
  }
}
