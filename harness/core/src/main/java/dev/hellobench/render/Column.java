package dev.hellobench.render;

import java.util.Set;
import java.util.function.Function;

/** A column of a table whose lines each show a {@code T}. */
public record Column<T>(Grid.Header header, Function<T, String> cell) {
  public static <T> Column<T> of(String heading, Function<T, String> cell) {
    return new Column<>(new Grid.Header(heading, false, Set.of(Format.values())), cell);
  }

  /** A column that says whose line it is. It is aligned to the left. */
  public static <T> Column<T> names(String heading, Function<T, String> cell) {
    return new Column<>(new Grid.Header(heading, true, Set.of(Format.values())), cell);
  }

  /** The same column, left out in a terminal. */
  public Column<T> wideOnly() {
    return onlyIn(Format.WIDE);
  }

  public Column<T> onlyIn(Set<Format> formats) {
    return new Column<>(new Grid.Header(header.text(), header.names(), formats), cell);
  }
}
