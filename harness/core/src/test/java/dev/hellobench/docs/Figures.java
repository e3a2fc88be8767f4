package dev.hellobench.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares texts by their figures, so that their words may change. */
final class Figures {
  // With its marks: a shared rank (=), or a bound. The 99 of p99 is not a figure.
  private static final Pattern FIGURE =
      Pattern.compile("(?<![A-Za-z0-9])[=<>≥]*[0-9]+([.,][0-9]+)*");
  private static final Pattern TABLE_ROW =
      Pattern.compile(
          "[| ]*(=?[0-9]+|-)?[| ]*[A-Za-z][-A-Za-z0-9]*\\\\?\\*?(?= [ |]| [=<>0-9]|(?<=\\*) )");

  private Figures() {}

  static List<String> in(String text) {
    return FIGURE.matcher(text).results().map(MatchResult::group).toList();
  }

  /** The rank, the name and the figures of each table row, in a terminal or in Markdown. */
  static List<String> rows(String text) {
    return text.lines()
        .filter(line -> line.strip().matches("\\|.*|.*  .*") && !in(line).isEmpty())
        .flatMap(
            line ->
                TABLE_ROW
                    .matcher(line)
                    .results()
                    .filter(start -> start.start() == 0)
                    .map(start -> start.group().replaceAll("[| ]+", " ").strip() + " " + in(line)))
        .toList();
  }

  /** The table's rows are in the report, in the same order. The table may leave out columns. */
  static void assertTableIsFrom(String report, String table) {
    assertThat(rows(table)).as("the rows of%n%s", table).hasSizeGreaterThan(1);
    String pattern = rows(table).stream().map(Figures::withMoreColumns).collect(joining("\n"));
    assertThat(String.join("\n", rows(report))).containsPattern("(?m)" + pattern);
  }

  /** A pattern for a row such as "netty [673, 9.25]", with any figures between its own. */
  private static String withMoreColumns(String row) {
    int start = row.indexOf('[') + 1;
    return Stream.of(row.substring(start, row.length() - 1).split(", "))
        .map(figure -> "(?:\\S+, )*" + Pattern.quote(figure))
        .collect(joining(", ", "^" + Pattern.quote(row.substring(0, start)), "(?:, \\S+)*]$"));
  }
}
