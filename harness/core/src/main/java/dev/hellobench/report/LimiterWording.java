package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.model.Limiter;
import java.util.List;
import java.util.Map;

/** Words a limiter and its evidence. */
final class LimiterWording {
  private static final List<Map.Entry<String, String>> EVIDENCE =
      List.of(
          Map.entry("pauses", "paused {pauses}% of the time"),
          Map.entry("served", "serving {served} of {connections} at a time"),
          Map.entry("thread", "one thread {thread}%"),
          Map.entry("lag", "sent {lag} ms late"),
          Map.entry("server", "server {server}%"),
          Map.entry("tool", "tool {tool}%"),
          Map.entry("idle", "its cores {idle}% idle"));

  private LimiterWording() {}

  /** Short enough for a column. */
  static String cell(Limiter.Kind kind) {
    return switch (kind) {
      case LOAD_TOOL_CPU -> "load tool";
      case SERVER_CPU -> "server CPU";
      case WORKER_THREADS -> "threads";
      case OFFERED_CONCURRENCY -> "connections";
      case OFFERED_RATE -> "offered rate";
      case GC -> "GC";
      case UNKNOWN -> "unknown";
    };
  }

  /** The start of a sentence that goes on with the servers and their evidence. */
  static String heading(Limiter.Kind kind) {
    return switch (kind) {
      case LOAD_TOOL_CPU ->
          "Limited by the load tool's CPU, so at least this fast, and listed by CPU a request";
      case SERVER_CPU -> "Limited by the server's CPU";
      case WORKER_THREADS -> "Limited by worker threads";
      case OFFERED_CONCURRENCY -> "Limited by the number of connections offered";
      case OFFERED_RATE -> "Limited by the rate offered";
      case GC -> "Limited by garbage collection";
      case UNKNOWN -> "No limit found";
    };
  }

  static String evidence(Limiter limiter) {
    return EVIDENCE.stream()
        .filter(part -> limiter.evidence().containsKey(part.getKey()))
        .map(part -> WarningWording.fill(part.getValue(), limiter.evidence()))
        .collect(joining(", "));
  }
}
