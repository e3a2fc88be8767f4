package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.analysis.Figure;
import dev.hellobench.analysis.Section;
import dev.hellobench.analysis.Series;
import dev.hellobench.analysis.Summary;
import dev.hellobench.analysis.Table;
import dev.hellobench.model.RunRecord;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.apache.commons.text.WordUtils;

/** The tables for a terminal. Its own text is ASCII, which every code page can show. */
public final class TerminalReport {
  private static final int WIDTH = 100;
  private static final int MOST_STEPS_SIDE_BY_SIDE = 6;
  private static final Column RATE = Column.rate(">=");
  private static final Column P99 = Column.of("p99 ms", Figure.P99_MS);
  private static final Column CPU = Column.of("CPU us", Figure.CPU_US_PER_REQUEST);

  // One line cannot hold it all, so each table comes in two halves.
  private static final List<Column> SPEED =
      List.of(
          RATE,
          Column.spread("spread", Figure.OK_RPS_LOW, Figure.OK_RPS_HIGH),
          Column.of("err %", Figure.ERROR_PCT),
          Column.of("p50 ms", Figure.P50_MS),
          P99,
          Column.limiter());
  private static final List<Column> COST =
      List.of(
          CPU,
          Column.busy(),
          Column.of("req/conn", Figure.REQUESTS_PER_CONNECTION),
          Column.of("RSS MB", Figure.RSS_MB),
          Column.of("threads", Figure.THREADS),
          Column.of("YGC", Figure.YOUNG_GCS),
          Column.of("warm-up s", Figure.WARMUP_S));

  private TerminalReport() {}

  public static String render(Summary summary) {
    RunRecord record = summary.record();
    StringJoiner page = new StringJoiner("\n\n", "", "\n");
    page.add(paragraphs(Wording.conditions(record)));
    summary.sections().forEach(section -> page.add(render(section, record)));
    summary.series().forEach(series -> page.add(render(series, record)));
    return page.add(wrap(Wording.caveat(record) + " " + Wording.legend(">="), "")).toString();
  }

  public static String render(Section section, RunRecord record) {
    StringJoiner text =
        new StringJoiner("\n\n").add("== " + Wording.title(section, record) + " ==");
    for (Table table : section.tables()) {
      text.add(
          wrap(Wording.caption(table), "")
              + "\n"
              + align(Column.grid(table, SPEED, name -> name), 1));
      text.add(align(Column.grid(table, COST, name -> name), 1));
    }
    List<String> remarks = Remarks.of(section, record);
    return remarks.isEmpty() ? text.toString() : text.add(paragraphs(remarks)).toString();
  }

  private static String render(Series series, RunRecord record) {
    StringJoiner text = new StringJoiner("\n\n").add("== " + Wording.title(series, record) + " ==");
    List<Section> steps = series.sections();
    for (Column figure : List.of(RATE, P99, CPU)) {
      for (int from = 0; from < steps.size(); from += MOST_STEPS_SIDE_BY_SIDE) {
        Series part =
            new Series(
                series.axis(),
                steps.subList(from, Math.min(steps.size(), from + MOST_STEPS_SIDE_BY_SIDE)));
        text.add(align(SweepGrids.along(part, figure, record, name -> name), 0));
      }
    }
    return text.toString();
  }

  /** Breaks a text at the terminal's width, and indents the lines after the first. */
  public static String wrap(String text, String indent) {
    return WordUtils.wrap(
        text.replaceAll("\\p{Cc}+", " "), WIDTH - indent.length(), "\n" + indent, false);
  }

  static String paragraphs(List<String> texts) {
    return texts.stream().map(text -> wrap(text, "  ")).collect(joining("\n"));
  }

  /** All columns but that of the names are aligned to the right. */
  static String align(List<List<String>> grid, int nameColumn) {
    int[] widths = new int[grid.get(0).size()];
    Arrays.setAll(
        widths,
        column -> grid.stream().mapToInt(cells -> cells.get(column).length()).max().orElseThrow());
    boolean roomy = IntStream.of(widths).sum() + 2 * (widths.length - 1) <= WIDTH;
    StringJoiner lines = new StringJoiner("\n");
    for (List<String> cells : grid) {
      StringJoiner line = new StringJoiner(roomy ? "  " : " ");
      for (int column = 0; column < widths.length; column++) {
        String padding = " ".repeat(widths[column] - cells.get(column).length());
        line.add(column == nameColumn ? cells.get(column) + padding : padding + cells.get(column));
      }
      lines.add(line.toString());
    }
    return lines.toString();
  }
}
