package dev.hellobench.measure.diagnosis;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.text.Messages;
import java.util.List;
import java.util.Map;

/** Words a limiter and its evidence. */
public final class BottleneckWording {

  private BottleneckWording() {}

  /** Short enough for a column. */
  public static String cell(Bottleneck.Kind kind) {
    return switch (kind) {
      case LOAD_TOOL_CPU -> tr("load tool");
      case SERVER_CPU -> tr("server CPU");
      case WORKER_THREADS -> tr("threads");
      case SERVER_CONCURRENCY -> tr("inner limit");
      case OFFERED_CONCURRENCY -> tr("connections");
      case OFFERED_RATE -> tr("offered rate");
      case GC -> "GC";
      case UNKNOWN -> tr("unknown");
    };
  }

  /** The start of a sentence that goes on with the servers and their evidence. */
  public static String heading(Bottleneck.Kind kind) {
    return switch (kind) {
      case LOAD_TOOL_CPU ->
          tr("Limited by the load tool's CPU, so at least this fast, and listed by CPU a request");
      case SERVER_CPU -> tr("Limited by the server's CPU");
      case WORKER_THREADS -> tr("Limited by worker threads");
      case SERVER_CONCURRENCY ->
          tr(
              "Limited by something inside the server that admits only some requests at once, such"
                  + " as a pool or a lock");
      case OFFERED_CONCURRENCY -> tr("Limited by the number of connections offered");
      case OFFERED_RATE -> tr("Limited by the rate offered");
      case GC -> tr("Limited by garbage collection");
      case UNKNOWN -> tr("No limit found");
    };
  }

  public static String evidence(Bottleneck limiter) {
    return Messages.clauses(
        templates().stream()
            .filter(part -> limiter.evidence().containsKey(part.getKey()))
            .map(part -> WarningWording.fill(part.getValue(), limiter.evidence()))
            .toList());
  }

  private static List<Map.Entry<String, String>> templates() {
    return List.of(
        Map.entry("pauses", tr("paused {pauses}% of the time")),
        Map.entry("served", tr("serving {served} of {connections} at a time")),
        Map.entry("thread", tr("one thread {thread}%")),
        Map.entry("lag", tr("sent {lag} ms late")),
        Map.entry("server", tr("server {server}%")),
        Map.entry("tool", tr("tool {tool}%")),
        Map.entry("idle", tr("its cores {idle}% idle")));
  }
}
