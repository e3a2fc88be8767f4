package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.report.RowColumns;
import dev.hellobench.results.Preset;

/** How far a run's figures can be trusted, and what the signs in its tables mean. */
public final class Caveats {
  private Caveats() {}

  public static String of(Preset preset) {
    return switch (preset) {
      case SMOKE ->
          tr(
              "A smoke run shows that things work. It gives the servers no time to warm up (*), so"
                  + " its figures say nothing of speed, and it has no ranks.");
      case QUICK ->
          tr(
              "Indicative only: so few and short rounds tell only large differences apart. Use"
                  + " --preset full for figures to quote.");
      case FULL -> tr("Each rate is the median of its rounds.");
    };
  }

  /** Explains the signs in the tables. */
  static String legend() {
    return tr(
        "Rows that the data cannot tell apart share a rank (=), {0} marks a lower bound, and * a"
            + " warning. CPU is for each successful request, and depends on how busy the server"
            + " was.",
        RowColumns.AT_LEAST);
  }
}
