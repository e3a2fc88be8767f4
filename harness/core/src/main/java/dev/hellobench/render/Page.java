package dev.hellobench.render;

import java.util.List;
import java.util.Optional;

/**
 * What {@code page.ftlh} shows. All of it is plain text, except for the JSON that its scripts read.
 *
 * @param colours JSON
 * @param details for each row that opens, its trials as JSON
 */
public record Page(
    String language,
    String suite,
    List<String> results,
    List<String> doubts,
    List<String> conditions,
    String legend,
    List<Judged> claims,
    List<Chapter> chapters,
    List<FlameGraph> profiles,
    String colours,
    List<String> details) {

  /** A claim with its verdict. The {@code kind} is for the style sheet. */
  public record Judged(
      String kind, String outcome, String text, List<String> evidence, Optional<String> note) {}

  /** A workload, or a series of them. The {@code lesser} charts follow the tables. */
  public record Chapter(
      String title,
      String description,
      List<Drawing> charts,
      List<Grid> tables,
      List<String> remarks,
      List<Drawing> lesser) {}

  public record Drawing(String title, String note, String json) {
    public static List<Drawing> of(List<Chart> charts) {
      return charts.stream()
          .map(chart -> new Drawing(chart.title(), chart.note(), Templates.json(chart)))
          .toList();
    }
  }

  /** A table. Its {@code nameColumn} says whose row it is. */
  public record Grid(String caption, List<String> headings, int nameColumn, List<Line> lines) {
    /** From a heading line and the others. Its rows do not open. */
    public static Grid of(String caption, List<List<String>> grid) {
      return new Grid(
          caption,
          grid.get(0),
          0,
          grid.stream()
              .skip(1)
              .map(cells -> new Line(cells, Optional.empty(), Optional.empty()))
              .toList());
    }
  }

  /** A table's row, with its server's colour and its place among the details of the page. */
  public record Line(List<String> cells, Optional<Integer> colour, Optional<Integer> detail) {}

  public record FlameGraph(String server, int colour, List<String> notes, String json) {}
}
