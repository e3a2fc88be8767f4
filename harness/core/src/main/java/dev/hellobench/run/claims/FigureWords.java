package dev.hellobench.run.claims;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Unit;

/**
 * A figure as a sentence names it. Its key is for scripts, and its heading is cut to fit a table.
 */
final class FigureWords {
  private FigureWords() {}

  static String name(Figure figure) {
    return switch (figure) {
      case OK_RPS -> tr("the rate of successful requests");
      case REPORTED_RPS -> tr("the request rate that the load tool reported, errors included");
      case ERROR_PCT -> tr("the share of failed requests");
      case MEAN_MS -> tr("the mean latency");
      case P50_MS -> tr("the {0} latency", "p50");
      case P90_MS -> tr("the {0} latency", "p90");
      case P99_MS -> tr("the {0} latency", "p99");
      case OK_P50_MS -> tr("the {0} latency of successful requests", "p50");
      case OK_P99_MS -> tr("the {0} latency of successful requests", "p99");
      case REQUESTS_PER_CONNECTION -> tr("the number of requests per connection");
      case TOOL_CPU_US_PER_REQUEST -> tr("the load tool's CPU time per request");
      case USER_CPU_US_PER_REQUEST -> tr("CPU time in user code per request");
      case KERNEL_CPU_US_PER_REQUEST -> tr("CPU time in the kernel per request");
      case CONTEXT_SWITCHES_PER_REQUEST -> tr("the number of context switches per request");
      case THREADS_STARTED_PER_REQUEST -> tr("the number of threads started per request");
      case RSS_MB -> tr("peak resident memory");
      case THREADS -> tr("the peak number of threads");
      case YOUNG_GCS -> tr("the number of young collections");
      case YOUNG_GC_MS -> tr("the time in young collections");
      case FULL_GCS -> tr("the number of full collections");
      case GC_PAUSES -> tr("the number of GC pauses");
      case GC_PAUSE_MS -> tr("the time in GC pauses");
      case UNANSWERED -> tr("the number of unanswered requests");
      case NEVER_SERVED -> tr("the number of connections that were never served");
      case OF_PREDICTED_PCT -> tr("the measured rate as a share of the predicted rate");
      default -> figure.title();
    };
  }

  /** What follows a number, such as " ms". */
  static String unit(Figure figure) {
    return figure.unit() == Unit.MICROSECONDS ? " µs" : figure.unit().suffix();
  }

  static String value(Figure figure, Row row) {
    return figure.cell(row) + (figure.of(row).isPresent() ? unit(figure) : "");
  }
}
