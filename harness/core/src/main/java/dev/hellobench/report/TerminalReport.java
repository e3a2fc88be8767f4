package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.analysis.Figure;
import dev.hellobench.analysis.Section;
import dev.hellobench.analysis.Summary;
import dev.hellobench.model.RunRecord;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.apache.commons.text.WordUtils;

/** The tables for a terminal. Its own text is ASCII, which every code page can show. */
public final class TerminalReport {
  private static final int WIDTH = 100;
  private static final int SERVER_COLUMN = 1;
  private static final List<Column> COLUMNS =
      List.of(
          Column.of("ok/s", Figure.OK_RPS),
          Column.of("err %", Figure.ERROR_PCT),
          Column.of("p50 ms", Figure.P50_MS),
          Column.of("p99 ms", Figure.P99_MS),
          Column.of("req/conn", Figure.REQUESTS_PER_CONNECTION),
          Column.of("CPU us", Figure.CPU_US_PER_REQUEST),
          Column.of("RSS MB", Figure.RSS_MB),
          Column.of("threads", Figure.THREADS),
          Column.of("YGC", Figure.YOUNG_GCS));

  private TerminalReport() {}

  public static String render(Summary summary) {
    StringJoiner page = new StringJoiner("\n\n", "", "\n");
    page.add(paragraphs(Wording.conditions(summary.record())));
    summary.sections().forEach(section -> page.add(render(section, summary.record())));
    return page.add(wrap(Wording.caveat(summary.record()), "")).toString();
  }

  public static String render(Section section, RunRecord record) {
    StringJoiner text = new StringJoiner("\n\n").add("== " + Wording.title(section) + " ==");
    section
        .tables()
        .forEach(
            table ->
                text.add(
                    Wording.caption(table)
                        + "\n"
                        + align(Column.grid(table, COLUMNS, name -> name))));
    List<String> remarks = Wording.remarks(section, record);
    return remarks.isEmpty() ? text.toString() : text.add(paragraphs(remarks)).toString();
  }

  /** Breaks a text at the terminal's width, and indents the lines after the first. */
  public static String wrap(String text, String indent) {
    return WordUtils.wrap(
        text.replaceAll("\\p{Cc}+", " "), WIDTH - indent.length(), "\n" + indent, false);
  }

  private static String paragraphs(List<String> texts) {
    return texts.stream().map(text -> wrap(text, "  ")).collect(joining("\n"));
  }

  private static String align(List<List<String>> grid) {
    int[] widths = new int[grid.get(0).size()];
    Arrays.setAll(
        widths,
        column -> grid.stream().mapToInt(cells -> cells.get(column).length()).max().orElseThrow());
    StringJoiner lines = new StringJoiner("\n");
    for (List<String> cells : grid) {
      StringJoiner line = new StringJoiner("  ");
      for (int column = 0; column < widths.length; column++) {
        String padding = " ".repeat(widths[column] - cells.get(column).length());
        line.add(
            column == SERVER_COLUMN ? cells.get(column) + padding : padding + cells.get(column));
      }
      lines.add(line.toString());
    }
    return lines.toString();
  }
}
