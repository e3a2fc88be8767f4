package dev.hellobench.report;

import dev.hellobench.render.Chart;
import dev.hellobench.render.Markdown;
import dev.hellobench.render.Palette;
import dev.hellobench.render.SvgChart;
import dev.hellobench.results.Section;
import dev.hellobench.results.Series;
import dev.hellobench.run.report.Summary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The main charts as SVG files, which {@code summary.md} shows. */
public final class ChartFiles {
  /** A chart, with its path in the run's folder. */
  public record File(String name, Chart chart, String subtitle) {
    public String markdown() {
      return "![" + Markdown.escape(chart.title()) + "](" + name + ")";
    }
  }

  private final Summary summary;
  private final List<Series> allSeries;
  private final Palette palette;

  public ChartFiles(Summary summary) {
    this.summary = summary;
    this.allSeries = summary.series();
    this.palette = new Palette(summary.record().plan());
  }

  /** Each file's content, by its name. */
  public Map<String, String> render() {
    Map<String, String> files = new LinkedHashMap<>();
    Stream.concat(summary.sections().stream().map(this::of), allSeries.stream().map(this::of))
        .flatMap(List::stream)
        .forEach(file -> files.put(file.name(), SvgChart.render(file.chart(), file.subtitle())));
    return files;
  }

  /** A lone bar says no more than its table does. */
  public List<File> of(Section section) {
    return files(
        "charts/" + (summary.sections().indexOf(section) + 1),
        Wording.title(section, summary.record()),
        new SectionCharts(section, palette)
            .all().stream()
                .filter(chart -> section.rows().size() > 1 || chart instanceof Chart.Lines)
                .toList());
  }

  public List<File> of(Series series) {
    return files(
        "charts/sweep-" + (allSeries.indexOf(series) + 1),
        Wording.title(series, summary.record()),
        new SweepCharts(palette).of(series));
  }

  private static List<File> files(String prefix, String subtitle, List<Chart> charts) {
    return charts.stream()
        .map(chart -> new File(prefix + "-" + chart.key() + ".svg", chart, subtitle))
        .toList();
  }
}
