package dev.hellobench.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.results.Figure;

/** The names of figures in a comparison, where each value has its unit. */
public final class FigureNames {
  private FigureNames() {}

  public static String of(Figure figure) {
    return switch (figure) {
      case CPU_US_PER_REQUEST -> tr("CPU time per request");
      case OK_RPS -> tr("requests per second");
      case P99_MS -> "p99";
      case ALLOC_BYTES_PER_REQUEST -> tr("allocation per request");
      default -> figure.heading();
    };
  }
}
