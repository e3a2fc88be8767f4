package dev.hellobench.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Compares texts by their figures, so that their words may change. */
final class Figures {
  // With its marks: a shared rank (=), or a bound. The 99 of p99 is not a figure.
  private static final Pattern FIGURE =
      Pattern.compile("(?<![A-Za-z0-9])[=<>≥]*[0-9]+([.,][0-9]+)*");
  private static final Pattern TABLE_ROW =
      Pattern.compile("[| ]*(=?[0-9]+|-)?[| ]*[a-z][-a-z0-9]*\\\\?\\*?(?= [ |]| [=<>0-9])");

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

  /** The table's rows are in the report, in the same order. */
  static void assertTableIsFrom(String report, String table) {
    assertThat(rows(table)).as("the rows of%n%s", table).hasSizeGreaterThan(1);
    assertThat(rows(report)).containsSequence(rows(table));
  }
}
