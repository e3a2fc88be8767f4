package dev.hellobench.render;

import dev.hellobench.stats.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What a chart shows. The page draws it with ECharts, and {@link SvgChart} for Markdown. */
public sealed interface Chart {
  /** Part of its file's name. */
  String key();

  String title();

  /** What a reader needs to know in order not to be misled; may be empty. */
  String note();

  boolean isEmpty();

  /** A bar for each server. */
  record Bars(String key, String title, String note, String axis, List<Bar> bars) implements Chart {
    @Override
    public boolean isEmpty() {
      return bars.stream().allMatch(bar -> bar.solid().isEmpty());
    }
  }

  /**
   * One bar.
   *
   * @param style its server's place in the {@link Palette}
   * @param solid empty for a row that has no such figure
   * @param pale a second part, after the solid one
   * @param low with {@code high}, the ends of a whisker
   */
  record Bar(
      String name,
      int style,
      Optional<Double> solid,
      double pale,
      Optional<Double> low,
      Optional<Double> high,
      String label) {
    double reach() {
      return Math.max(solid.orElse(0.0) + pale, high.orElse(0.0));
    }
  }

  /** A line for each server. */
  record Lines(String key, String title, String note, Axis x, Axis y, List<Line> lines)
      implements Chart {
    public Lines {
      lines =
          lines.stream()
              .map(line -> line.within(x, y))
              .filter(line -> !line.points().isEmpty())
              .toList();
    }

    @Override
    public boolean isEmpty() {
      return lines.isEmpty();
    }
  }

  /**
   * One line.
   *
   * @param errors says how many of its requests failed; empty if none did
   */
  record Line(String name, String errors, int style, List<Point> points) {
    private Line within(Axis x, Axis y) {
      Predicate<Point> fits = point -> x.hasPlaceFor(point.x()) && y.hasPlaceFor(point.y());
      return new Line(name, errors, style, points.stream().filter(fits).toList());
    }
  }

  /**
   * One axis.
   *
   * @param name with its unit
   * @param categories if there are any, a value is an index into them
   */
  record Axis(String name, boolean log, List<String> categories) {
    public static Axis linear(String name) {
      return new Axis(name, false, List.of());
    }

    public static Axis logarithmic(String name) {
      return new Axis(name, true, List.of());
    }

    boolean hasPlaceFor(double value) {
      return !log || value > 0;
    }
  }
}
