package dev.hellobench.report;

import dev.hellobench.model.Warning;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words each warning as a cause and a remedy. */
final class WarningWording {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z]+)}");

  private WarningWording() {}

  static String of(Warning warning) {
    return fill(template(warning), warning.values());
  }

  /** Puts each value in the place of its {name}. */
  static String fill(String template, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(
            name -> Matcher.quoteReplacement(values.getOrDefault(name.group(1), Column.MISSING)));
  }

  /** For a trial whose failure already gives the counts. */
  static String causeOfErrors(Warning errors) {
    return fill(causeTemplate(errors.values()), errors.values());
  }

  private static String template(Warning warning) {
    return switch (warning.kind()) {
      case ERRORS ->
          "Errors: {percent}% of the requests failed ({counts}). "
              + causeTemplate(warning.values());
      case EXPECTED_FAULT -> "Expected fault: the server {fault}.";
      case STARVED ->
          "Starved connections: rate times mean latency explains only {accounted} of the"
              + " {connections} connections, so the others waited far longer than the latencies"
              + " show. Give the server more threads or fewer connections, or count the waits with"
              + " --tool builtin.";
      case NEVER_SERVED ->
          "Starved connections: {count} of {connections} never got an answer, and had waited up to"
              + " {seconds} s. Give the server more threads, or use fewer connections or a longer"
              + " --duration.";
      case UNANSWERED ->
          "Unanswered: {count} requests were still waiting at the end, for up to {seconds} s, so"
              + " the true latencies are longer than shown. Offer less load, or give a longer"
              + " --duration.";
      case TIMEOUTS_LEFT_OUT ->
          "Timeouts left out: the tool's percentiles omit the {count} slowest answers. Raise"
              + " 'timeout' in the suite, or use --tool builtin.";
      case TOOL_SATURATED ->
          "Load tool saturated: it had no CPU to spare, so the server may be faster than shown."
              + " Compare CPU a request, or give the tool more cores.";
      case FELL_BEHIND ->
          warning.values().containsKey("sent")
              ? "The generator fell behind: it had the CPU to send only {sent} of {offered}"
                  + " requests a second, and its backlog is in the latencies. Lower --rate, or"
                  + " give it more cores."
              : "The generator fell behind: 1% of the requests left over {lag} ms late, which is in"
                  + " the latencies. Stop other programs, or lower --rate.";
      case RATE_NOT_HELD ->
          "Rate not held: {answered} of {offered} requests a second were answered, so the latencies"
              + " grow with the length of the run. Lower --rate, or raise --connections if requests"
              + " wait.";
      case KEEP_ALIVE_DIFFERS ->
          "Keep-alive differs: this server ends a connection after about {requests} requests, and"
              + " so pays for handshakes that others do not. Lift its limit of requests a"
              + " connection, or compare under hello-close.";
      case NOT_WARMED_UP ->
          "0 s".equals(warning.values().get("limit"))
              ? "Not warmed up: measured from a cold start, so the server may be faster than shown."
                  + " Give it a --warmup to see."
              : "Not warmed up within the limit of {limit}, so the server may be faster than shown."
                  + " Raise --warmup.";
      case NOISY_MACHINE ->
          "Noisy machine: other programs or virtual machines took {percent}% of the cores while"
              + " this was measured. Stop them, or take more rounds.";
      case FEW_PORTS ->
          warning.values().containsKey("connections")
              ? "Few free ports: the system has only {all} for {connections} connections. Use"
                  + " fewer, or widen its range of local ports."
              : "Few free ports: closed connections in TIME_WAIT left {free} of {all}, which slows"
                  + " or fails new ones. 'hellobench doctor' has the remedy.";
      case NO_JSTAT ->
          "No GC figures, and no check of the warm-up: jstat could not read the server. Use a full"
              + " JDK, without -XX:+PerfDisableSharedMem or -XX:-UsePerfData.";
    };
  }

  private static String causeTemplate(Map<String, String> values) {
    String first = values.containsKey("example") ? " (first: {example})" : "";
    return switch (values.getOrDefault("mostly", "")) {
      case "reset" ->
          "Connections broke"
              + first
              + ", as when a server closes without reading the request: have it read each one to"
              + " its end.";
      case "connect" ->
          "Connecting failed"
              + first
              + ": use fewer connections, or see 'hellobench doctor' for the limits on ports and"
              + " files.";
      case "timeout" ->
          "The server left requests waiting: use fewer connections, or a longer timeout.";
      case "status", "body" -> "The server gave wrong answers" + first + ": see its log.";
      default -> "See the tool's output and the server's log in the trial's folder.";
    };
  }
}
