package dev.hellobench.cli;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.render.TerminalText;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Unit;
import dev.hellobench.text.Numbers;
import java.io.PrintStream;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Prints a line for each second of a load, as soon as it has passed. */
final class SecondsDisplay implements Consumer<LoadDetail.Second> {
  private static final int COLUMN_WIDTH = 10;

  private final PrintStream out;
  private int seconds;

  SecondsDisplay(PrintStream out) {
    this.out = out;
  }

  @Override
  public void accept(LoadDetail.Second second) {
    if (seconds == 0) {
      print(
          tr("second"),
          tr("ok"),
          tr("failed"),
          Figure.P50_MS.heading(),
          Figure.P99_MS.heading(),
          Figure.MAX_MS.heading());
    }
    print(
        Integer.toString(++seconds),
        Numbers.forPeople((double) second.ok()),
        Numbers.forPeople((double) second.failed()),
        Unit.MILLISECONDS.format(second.p50Ms()),
        Unit.MILLISECONDS.format(second.p99Ms()),
        Unit.MILLISECONDS.format(second.maxMs()));
  }

  private void print(String... cells) {
    out.println(
        Stream.of(cells)
            .map(cell -> " " + TerminalText.padding(cell, COLUMN_WIDTH) + cell)
            .collect(joining()));
    out.flush();
  }
}
