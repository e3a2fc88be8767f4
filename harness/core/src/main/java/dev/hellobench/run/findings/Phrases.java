package dev.hellobench.run.findings;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.report.Multiples;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.stats.Multiple;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.List;
import java.util.Optional;

/** The pieces that findings are made of. */
final class Phrases {
  private static final int MOST_TO_NAME = 3;

  private Phrases() {}

  /** For example: netty and tio-boot. Many are only counted. */
  static String servers(List<Row> rows) {
    return rows.size() > MOST_TO_NAME
        ? tr("{0} servers", rows.size())
        : and(rows.stream().map(Row::server).toList());
  }

  static String and(List<String> items) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : tr("{0} and {1}", Messages.listed(items.subList(0, last)), items.get(last));
  }

  /** For example: 1,870 to 1,960. Each row has the figure. */
  static String range(Figure figure, List<Row> rows) {
    return range(rows.stream().flatMap(row -> figure.of(row).stream()).toList());
  }

  static String range(List<Double> figures) {
    List<Double> values = figures.stream().sorted().toList();
    String least = Numbers.forPeople(values.get(0));
    String most = Numbers.forPeople(values.get(values.size() - 1));
    return least.equals(most) ? least : tr("{0} to {1}", least, most);
  }

  /** For example: 1.48 times that (1.31 to 1.67). */
  static String timesThat(Multiple multiple) {
    return Multiples.withInterval(
        tr("{0} times that", Multiples.number(multiple.value())), multiple);
  }

  /** Ends a statement, with its reason if one was measured. */
  static String because(String statement, Optional<String> reason) {
    return reason.map(why -> tr("{0}: {1}.", statement, why)).orElse(tr("{0}.", statement));
  }

  /** The figure, or zero for a comparison that an unknown figure must fail. */
  static double orZero(Figure figure, Row row) {
    return figure.of(row).orElse(0.0);
  }
}
