package dev.hellobench.measure.probe.gc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One line of jstat's output, by column name. A dash means no such counter, and has no entry. */
public record JstatRow(Map<String, Double> values) {
  public Optional<Double> get(String column) {
    return Optional.ofNullable(values.get(column));
  }

  /** This row's value minus an earlier row's. */
  public Optional<Double> since(JstatRow earlier, String column) {
    return earlier.get(column).flatMap(first -> get(column).map(last -> last - first));
  }

  /** The same JVM at its start, when it had counted nothing. */
  public JstatRow atStart() {
    Map<String, Double> zeroed = new HashMap<>(values);
    zeroed.replaceAll((column, value) -> column.matches("[YFC]?GCT?|Timestamp") ? 0 : value);
    return new JstatRow(zeroed);
  }

  public static List<JstatRow> parse(String output) {
    JstatReader reader = new JstatReader();
    List<JstatRow> rows = new ArrayList<>();
    for (String line : output.lines().toList()) {
      if (reader.read(line) == JstatReader.Kind.ROW) {
        rows.add(reader.row());
      }
    }
    return rows;
  }
}
