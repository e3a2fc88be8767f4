package dev.hellobench.render;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Lays out rows of cells in columns, within a terminal's width. */
public final class TerminalGrid {
  public static final String GAP = "  ";
  private static final int WIDTH = TerminalText.WIDTH;

  private TerminalGrid() {}

  /** All columns but that of the names are aligned to the right. */
  public static String align(List<List<String>> grid, int nameColumn) {
    return align(
        grid,
        IntStream.range(0, grid.get(0).size()).boxed().toList(),
        column -> column == nameColumn);
  }

  /** A grid that is too wide comes in pieces, each starting with the columns of the names. */
  public static String alignInPieces(List<List<String>> grid, int names) {
    StringJoiner pieces = new StringJoiner("\n\n");
    int next = names;
    while (next < grid.get(0).size()) {
      List<Integer> shown = new ArrayList<>(IntStream.range(0, names).boxed().toList());
      do {
        shown.add(next++);
      } while (next < grid.get(0).size()
          && width(grid, shown) + GAP.length() + width(grid, next) <= WIDTH);
      pieces.add(align(grid, shown, column -> column < names));
    }
    return pieces.toString();
  }

  private static String align(List<List<String>> grid, List<Integer> shown, IntPredicate isName) {
    String gap = width(grid, shown) <= WIDTH ? GAP : " ";
    Map<Integer, Integer> widths = new HashMap<>();
    shown.forEach(column -> widths.put(column, width(grid, column)));
    StringJoiner lines = new StringJoiner("\n");
    for (List<String> cells : grid) {
      StringJoiner line = new StringJoiner(gap);
      for (int column : shown) {
        String cell = Document.plain(cells.get(column));
        String padding = TerminalText.padding(cell, requireNonNull(widths.get(column)));
        line.add(isName.test(column) ? cell + padding : padding + cell);
      }
      lines.add(line.toString());
    }
    return lines.toString();
  }

  private static int width(List<List<String>> grid, List<Integer> columns) {
    return columns.stream().mapToInt(column -> width(grid, column) + GAP.length()).sum()
        - GAP.length();
  }

  private static int width(List<List<String>> grid, int column) {
    return grid.stream()
        .mapToInt(cells -> TerminalText.width(cells.get(column)))
        .max()
        .orElseThrow();
  }
}
