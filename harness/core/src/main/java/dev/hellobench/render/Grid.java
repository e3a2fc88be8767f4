package dev.hellobench.render;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table. One without lines is left out. One with more than {@link #MOST_COLUMNS} columns is shown
 * as several tables, which each repeat the names; all but the first are folded.
 *
 * @param caption may be empty
 * @param bars for each line an amount, which a terminal draws after it; or none
 */
public record Grid(String caption, List<Header> headers, List<Line> lines, List<Double> bars)
    implements Block {
  /** A wider table is hard to read, and GitHub hides its right part. */
  public static final int MOST_COLUMNS = 8;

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
    if (lines.isEmpty()) {
      return Stream.empty();
    }
    Grid whole = with(shown, caption, bars);
    if (shown.size() <= MOST_COLUMNS) {
      return Stream.of(whole);
    }
    Grid first = with(shown.subList(0, MOST_COLUMNS), caption, bars);
    List<Block> rest = whole.furtherTables();
    // A terminal has nothing to click.
    return format == Format.TERMINAL
        ? Stream.concat(Stream.of(first), rest.stream())
        : Stream.of(first, new Block.Folded(whole.furtherHeadings(), rest));
  }

  /** How many columns at the left say whose line it is. */
  int nameColumns() {
    return 1
        + IntStream.range(0, headers.size())
            .filter(column -> headers.get(column).names())
            .max()
            .orElse(0);
  }

  private List<Block> furtherTables() {
    int names = Math.min(nameColumns(), MOST_COLUMNS - 1);
    List<Block> tables = new ArrayList<>();
    for (int from = MOST_COLUMNS; from < headers.size(); from += MOST_COLUMNS - names) {
      int to = Math.min(headers.size(), from + MOST_COLUMNS - names);
      List<Integer> columns =
          IntStream.concat(IntStream.range(0, names), IntStream.range(from, to)).boxed().toList();
      tables.add(with(columns, "", List.of()));
    }
    return tables;
  }

  private String furtherHeadings() {
    return tr(
        "More columns: {0}",
        headers.stream().skip(MOST_COLUMNS).map(Header::text).collect(joining(", ")));
  }

  private Grid with(List<Integer> columns, String newCaption, List<Double> newBars) {
    List<Line> cut =
        lines.stream().map(line -> new Line(pick(line.cells(), columns), line.link())).toList();
    return new Grid(newCaption, pick(headers, columns), cut, newBars);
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
