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
              "A smoke run shows that things work. The servers have no time to warm up (*), so its"
                  + " figures do not show their speed, and it has no ranks.");
      case QUICK ->
          tr(
              "Indicative only: a few short rounds can show only large differences. Use --preset"
                  + " full for figures to quote.");
      case FULL -> tr("Each rate is the median of its rounds.");
    };
  }

  /** Explains the signs in the tables. */
  static String legend() {
    return tr(
        "= marks results that are too close to rank, {0} a lower bound, and * a warning. CPU time"
            + " is per successful request, and depends on how busy the server was.",
        RowColumns.AT_LEAST);
  }
}
