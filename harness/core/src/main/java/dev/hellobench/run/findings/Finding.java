package dev.hellobench.run.findings;

import dev.hellobench.results.Row;
import dev.hellobench.text.Messages;
import java.util.List;

/**
 * One of the results that a report opens with.
 *
 * @param rows those that it names. The first one's table is what it is about
 * @param text in the reader's language
 */
public record Finding(List<Row> rows, String text) {
  /** For example: hello: netty is cheapest. servlet-sync needs three times that. */
  static Finding of(String where, List<Row> rows, List<String> sentences) {
    return new Finding(rows, Messages.tr("{0}: {1}", where, Messages.sentences(sentences)));
  }

  public List<String> servers() {
    return rows.stream().map(Row::server).distinct().toList();
  }
}
