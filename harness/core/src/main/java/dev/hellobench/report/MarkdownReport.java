package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.analysis.Figure;
import dev.hellobench.analysis.Row;
import dev.hellobench.analysis.Section;
import dev.hellobench.analysis.Summary;
import dev.hellobench.analysis.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** {@code summary.md}: the tables, for reading on GitHub or pasting into homework. */
final class MarkdownReport implements ReportFormat {
  private static final List<Column> COLUMNS =
      List.of(
          Column.of("ok/s", Figure.OK_RPS),
          new Column("range", MarkdownReport::range),
          Column.of("errors %", Figure.ERROR_PCT),
          Column.of("p50 ms", Figure.P50_MS),
          Column.of("p99 ms", Figure.P99_MS),
          Column.of("max ms", Figure.MAX_MS),
          Column.of("req/conn", Figure.REQUESTS_PER_CONNECTION),
          Column.of("CPU µs/req", Figure.CPU_US_PER_REQUEST),
          Column.of("RSS MB", Figure.RSS_MB),
          Column.of("threads", Figure.THREADS),
          Column.of("young GCs", Figure.YOUNG_GCS),
          Column.of("young GC ms", Figure.YOUNG_GC_MS),
          Column.of("full GCs", Figure.FULL_GCS),
          Column.of("Eden B/req", Figure.ALLOC_BYTES_PER_REQUEST),
          Column.of("tool CPU %", Figure.TOOL_CPU_PCT));

  @Override
  public String fileName() {
    return "summary.md";
  }

  @Override
  public String render(Summary summary) {
    StringJoiner page = new StringJoiner("\n\n", "", "\n");
    page.add("# hellobench results")
        .add(Wording.caveat(summary.record()))
        .add(bullets(Wording.conditions(summary.record())));
    for (Section section : summary.sections()) {
      page.add("## " + escape(Wording.title(section)))
          .add(escape(section.scenario().description()));
      section
          .tables()
          .forEach(table -> page.add("**" + Wording.caption(table) + "**").add(table(table)));
      List<String> remarks = Wording.remarks(section, summary.record());
      if (!remarks.isEmpty()) {
        page.add(bullets(remarks));
      }
    }
    return page.toString();
  }

  private static String table(Table table) {
    List<String> lines = new ArrayList<>();
    Column.grid(table, COLUMNS, MarkdownReport::escape)
        .forEach(cells -> lines.add("| " + String.join(" | ", cells) + " |"));
    lines.add(1, "|--:|---|" + "--:|".repeat(COLUMNS.size()));
    return String.join("\n", lines);
  }

  private static String range(Row row) {
    return row.okRpsLow()
        .flatMap(
            low ->
                row.okRpsHigh()
                    .map(high -> Numbers.forPeople(low) + " to " + Numbers.forPeople(high)))
        .orElse(Column.MISSING);
  }

  private static String bullets(List<String> lines) {
    return lines.stream().map(line -> "- " + escape(line)).collect(joining("\n"));
  }

  /** Names, descriptions and logs are other people's text, and must stay text. */
  private static String escape(String text) {
    return text.replaceAll("\\p{Cc}+", " ").replaceAll("[\\\\`*_\\[\\]<>|#&~]", "\\\\$0");
  }
}
