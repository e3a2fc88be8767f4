package dev.hellobench.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table. One without lines is left out.
 *
 * @param caption may be empty
 * @param bars for each line an amount, which a terminal draws after it; or none
 */
public record Grid(String caption, List<Header> headers, List<Line> lines, List<Double> bars)
    implements Block {
  /** The top of a {@link Column}. */
  public record Header(String text, boolean names, Set<Format> formats) {}

  public record Line(List<String> cells, Optional<Link> link) {}

  /**
   * What the page adds to a line.
   *
   * @param style its server's place in the {@link Palette}
   * @param detail its place among the details of the {@link Document}
   */
  public record Link(Optional<Integer> style, Optional<Integer> detail) {}

  /** A line for each item. */
  public static <T> Grid of(String caption, List<T> items, List<Column<T>> columns) {
    return of(caption, items, columns, item -> Optional.empty());
  }

  public static <T> Grid of(
      String caption, List<T> items, List<Column<T>> columns, Function<T, Optional<Link>> link) {
    List<Line> lines = new ArrayList<>();
    for (T item : items) {
      List<String> cells = columns.stream().map(column -> column.cell().apply(item)).toList();
      lines.add(new Line(cells, link.apply(item)));
    }
    return new Grid(caption, columns.stream().map(Column::header).toList(), lines, List.of());
  }

  /** From finished cells. The first line has the headings, and the first column has the names. */
  public static Grid ofCells(List<List<String>> cells) {
    List<Header> headers = new ArrayList<>();
    cells
        .get(0)
        .forEach(text -> headers.add(new Header(text, headers.isEmpty(), Set.of(Format.values()))));
    List<Line> lines =
        cells.stream().skip(1).map(line -> new Line(line, Optional.empty())).toList();
    return new Grid("", headers, lines, List.of());
  }

  public Grid withBars(List<Double> amounts) {
    return new Grid(caption, headers, lines, amounts);
  }

  @Override
  public Stream<Block> in(Format format) {
    List<Integer> shown =
        IntStream.range(0, headers.size())
            .filter(column -> headers.get(column).formats().contains(format))
            .boxed()
            .toList();
    List<Line> cut =
        lines.stream().map(line -> new Line(pick(line.cells(), shown), line.link())).toList();
    return lines.isEmpty()
        ? Stream.empty()
        : Stream.of(new Grid(caption, pick(headers, shown), cut, bars));
  }

  /** The headings, and then each line. */
  List<List<String>> cells(UnaryOperator<String> escape) {
    return Stream.concat(
            Stream.of(headers.stream().map(Header::text).toList()), lines.stream().map(Line::cells))
        .map(line -> line.stream().map(escape).toList())
        .toList();
  }

  private static <T> List<T> pick(List<T> all, List<Integer> places) {
    return places.stream().map(all::get).toList();
  }
}
