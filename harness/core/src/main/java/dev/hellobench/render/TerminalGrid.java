package dev.hellobench.render;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * Lays out a table within a terminal's width.
 *
 * @param cells the headings and the lines, escaped
 */
record TerminalGrid(Grid grid, List<List<String>> cells) {
  private static final String GAP = "  ";
  private static final String NARROW_GAP = " ";
  private static final int LONGEST_BAR = 20;
  private static final int LEAST_ROOM_FOR_BARS = 4;

  /** A table that is too wide comes in pieces, each of which repeats the names. */
  String text() {
    List<Integer> all = IntStream.range(0, grid.headers().size()).boxed().toList();
    int names = grid.nameColumns();
    if (fits(all, NARROW_GAP) || names == all.size()) {
      return String.join("\n", withBars(align(all), width(all, GAP)));
    }
    StringJoiner pieces = new StringJoiner("\n\n");
    int next = names;
    while (next < all.size()) {
      List<Integer> shown = new ArrayList<>(all.subList(0, names));
      do {
        shown.add(next++);
      } while (next < all.size()
          && width(shown, GAP) + GAP.length() + width(next) <= TerminalText.WIDTH);
      pieces.add(String.join("\n", align(shown)));
    }
    return pieces.toString();
  }

  private List<String> align(List<Integer> shown) {
    String gap = fits(shown, GAP) ? GAP : NARROW_GAP;
    List<Integer> widths = shown.stream().map(this::width).toList();
    List<String> lines = new ArrayList<>();
    for (List<String> ofLine : cells) {
      StringJoiner line = new StringJoiner(gap);
      for (int place = 0; place < shown.size(); place++) {
        String cell = ofLine.get(shown.get(place));
        String padding = TerminalText.padding(cell, widths.get(place));
        line.add(isName(shown.get(place)) ? cell + padding : padding + cell);
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }

  /** The bars take the room that the figures leave. */
  private List<String> withBars(List<String> lines, int width) {
    List<Double> bars = grid.bars();
    int room = Math.min(LONGEST_BAR, TerminalText.WIDTH - width - GAP.length());
    if (bars.size() > 1 && room >= LEAST_ROOM_FOR_BARS && Collections.max(bars) > 0) {
      double longest = Collections.max(bars);
      for (int index = 0; index < bars.size(); index++) {
        String bar = "#".repeat((int) Math.round(room * bars.get(index) / longest));
        lines.set(index + 1, (lines.get(index + 1) + GAP + bar).stripTrailing());
      }
    }
    return lines;
  }

  private boolean isName(int column) {
    return grid.headers().get(column).names();
  }

  private boolean fits(List<Integer> columns, String gap) {
    return width(columns, gap) <= TerminalText.WIDTH;
  }

  private int width(List<Integer> columns, String gap) {
    return columns.stream().mapToInt(column -> width(column) + gap.length()).sum() - gap.length();
  }

  private int width(int column) {
    return cells.stream()
        .mapToInt(line -> TerminalText.width(line.get(column)))
        .max()
        .orElseThrow();
  }
}
