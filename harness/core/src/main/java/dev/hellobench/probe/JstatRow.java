package dev.hellobench.probe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** One line of jstat's output, by column name. A dash means no such counter, and has no entry. */
public record JstatRow(Map<String, Double> values) {
  private static final Pattern NUMBER = Pattern.compile("[0-9]+([.,][0-9]+)?");
  private static final Set<String> TELLTALE_COLUMNS = Set.of("YGC", "Compiled");

  public Optional<Double> get(String column) {
    return Optional.ofNullable(values.get(column));
  }

  /** This row's value minus an earlier row's. */
  Optional<Double> since(JstatRow earlier, String column) {
    return earlier.get(column).flatMap(first -> get(column).map(last -> last - first));
  }

  /** The columns differ between JDKs and options, so each row is read by the header above it. */
  public static List<JstatRow> parse(String output) {
    List<JstatRow> rows = new ArrayList<>();
    List<String> header = List.of();
    for (String line : output.lines().toList()) {
      List<String> cells = List.of(line.strip().split("\\h+", -1));
      if (cells.stream().anyMatch(TELLTALE_COLUMNS::contains)) {
        header = cells;
      } else if (isRow(cells, header)) {
        Map<String, Double> values = new HashMap<>();
        for (int i = 0; i < Math.min(cells.size(), header.size()); i++) {
          if (NUMBER.matcher(cells.get(i)).matches()) {
            values.put(header.get(i), Double.valueOf(cells.get(i).replace(',', '.')));
          }
        }
        rows.add(new JstatRow(values));
      }
    }
    return rows;
  }

  private static boolean isRow(List<String> cells, List<String> header) {
    // The last column of -compiler is a method's name: no word, or two.
    int figures = header.contains("FailedMethod") ? header.size() - 1 : header.size();
    return figures > 0
        && cells.size() >= figures
        && cells.subList(0, figures).stream()
            .allMatch(cell -> cell.equals("-") || NUMBER.matcher(cell).matches());
  }
}
