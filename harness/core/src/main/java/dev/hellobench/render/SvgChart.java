package dev.hellobench.render;

import dev.hellobench.stats.Point;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays a chart out as an SVG file, which needs no script and so shows on GitHub. */
final class SvgChart {
  private static final int WIDTH = 760;
  private static final int MARGIN = 20;
  private static final int TOP = 64;
  private static final int BAR_ROW = 26;
  private static final int LINES_HEIGHT = 260;
  private static final int LEGEND_ROW = 20;
  private static final int ERRORS_ROW = 14;
  private static final int LETTER = 7;

  private record Tick(double at, String label) {}

  private record Bar(
      String name,
      String colour,
      double y,
      double solidEnd,
      double paleEnd,
      Optional<Double> low,
      Optional<Double> high,
      String label,
      double labelAt) {}

  private record Line(
      String name,
      String errors,
      double legendY,
      String colour,
      int shape,
      boolean dashed,
      List<Point> points) {}

  private record Plot(
      double left,
      double right,
      double top,
      double bottom,
      String horizontal,
      String vertical,
      List<Tick> across,
      List<Tick> up,
      List<Bar> bars,
      List<Line> lines) {}

  private record Drawing(
      int width,
      String title,
      String subtitle,
      List<String> subtitleLines,
      List<String> notes,
      Plot plot) {}

  private SvgChart() {}

  static String render(Chart chart, String subtitle, List<String> conditions) {
    Plot plot = chart instanceof Chart.Bars bars ? plot(bars) : plot((Chart.Lines) chart);
    return Templates.render(
        "chart.ftlx",
        new Drawing(
            WIDTH,
            Document.plain(chart.title()),
            Document.plain(subtitle),
            wrapped(Stream.of(subtitle)),
            wrapped(Stream.concat(Stream.of(chart.note()), conditions.stream())),
            plot));
  }

  private static List<String> wrapped(Stream<String> texts) {
    return texts.flatMap(text -> TerminalText.wrap(text, "").lines()).map(Document::plain).toList();
  }

  private static Plot plot(Chart.Bars chart) {
    double left = MARGIN + room(chart.bars().stream().map(Chart.Bar::name));
    double right = WIDTH - MARGIN - room(chart.bars().stream().map(Chart.Bar::label));
    Chart.Axis axis = Chart.Axis.linear(chart.axis());
    Scale scale = Scale.of(axis, chart.bars().stream().map(Chart.Bar::reach).toList(), left, right);
    List<Bar> bars = new ArrayList<>();
    for (Chart.Bar bar : chart.bars()) {
      double solid = bar.solid().orElse(0.0);
      bars.add(
          new Bar(
              shortened(bar.name()),
              Palette.colour(bar.style()),
              TOP + BAR_ROW * (bars.size() + 0.5),
              scale.place(solid),
              scale.place(solid + bar.pale()),
              bar.low().map(scale::place),
              bar.high().map(scale::place),
              bar.label(),
              scale.place(bar.reach())));
    }
    return new Plot(
        left,
        right,
        TOP,
        TOP + BAR_ROW * bars.size(),
        chart.axis(),
        "",
        ticks(scale, axis),
        List.of(),
        bars,
        List.of());
  }

  private static Plot plot(Chart.Lines chart) {
    List<Point> all = chart.lines().stream().flatMap(line -> line.points().stream()).toList();
    double left = 4 * MARGIN;
    double right =
        WIDTH
            - 4 * MARGIN
            - room(chart.lines().stream().flatMap(line -> Stream.of(line.name(), line.errors())));
    double bottom =
        TOP + Math.max(LINES_HEIGHT, chart.lines().stream().mapToInt(SvgChart::legendHeight).sum());
    Scale across = Scale.of(chart.x(), all.stream().map(Point::x).toList(), left, right);
    Scale up = Scale.of(chart.y(), all.stream().map(Point::y).toList(), bottom, TOP);
    List<Line> lines = new ArrayList<>();
    double legendY = TOP + 8;
    for (Chart.Line line : chart.lines()) {
      List<Point> points =
          line.points().stream()
              .map(at -> new Point(across.place(at.x()), up.place(at.y())))
              .toList();
      int style = line.style();
      boolean dashed = style >= Palette.COLOURS.size();
      lines.add(
          new Line(
              shortened(line.name()),
              line.errors(),
              legendY,
              Palette.colour(style),
              style,
              dashed,
              points));
      legendY += legendHeight(line);
    }
    return new Plot(
        left,
        right,
        TOP,
        bottom,
        chart.x().name(),
        chart.y().name(),
        ticks(across, chart.x()),
        ticks(up, chart.y()),
        List.of(),
        lines);
  }

  private static int legendHeight(Chart.Line line) {
    return LEGEND_ROW + (line.errors().isEmpty() ? 0 : ERRORS_ROW);
  }

  private static List<Tick> ticks(Scale scale, Chart.Axis axis) {
    List<String> labels =
        axis.categories().isEmpty()
            ? scale.ticks().stream().map(Numbers::forPeople).toList()
            : axis.categories().stream().map(Document::plain).toList();
    return IntStream.range(0, labels.size())
        .mapToObj(index -> new Tick(scale.place(scale.ticks().get(index)), labels.get(index)))
        .toList();
  }

  private static int room(Stream<String> texts) {
    return LETTER * texts.map(SvgChart::shortened).mapToInt(TerminalText::width).max().orElse(0);
  }

  private static String shortened(String name) {
    return Document.plain(name).replaceFirst("^(.{37}).{4,}$", "$1...");
  }
}
