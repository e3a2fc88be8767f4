package dev.hellobench.measure.diagnosis;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.text.Messages;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words each warning as a cause and a remedy. */
public final class WarningWording {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z]+)}");

  private WarningWording() {}

  public static String of(Warning warning) {
    Map<String, String> values = new HashMap<>(warning.values());
    values.computeIfPresent("fault", (name, english) -> Messages.trSuiteText(english));
    values.computeIfPresent("counts", (name, stored) -> ErrorWording.counts(stored));
    return fill(templateForImport(warning).orElseGet(() -> template(warning)), values);
  }

  /** Puts each value in the place of its {name}. */
  static String fill(String template, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(name -> Matcher.quoteReplacement(values.getOrDefault(name.group(1), "n/a")));
  }

  /** For a trial whose failure already gives the counts. */
  public static String causeOfErrors(Warning errors) {
    return fill(causeTemplate(errors.values()), errors.values());
  }

  private static String template(Warning warning) {
    return switch (warning.kind()) {
      case ERRORS ->
          tr(
              "Errors: {percent}% of the requests failed ({counts}). {0}",
              causeTemplate(warning.values()));
      case IMPORT_NOTE -> ImportNoteWording.template(ImportNote.of(warning));
      case EXPECTED_FAULT -> tr("Expected fault: the server {fault}.");
      case CONTRACT_FAULT -> tr("Contract: the server {fault}. 'hellobench check' tells more.");
      case ALREADY_RUNNING -> alreadyRunning(warning.values());
      case STAGGERED ->
          tr(
              "Staggered load hosts: their samples span {seconds} s more than the load was to last,"
                  + " so the rate is too low. Give a longer --duration.");
      case STARVED ->
          tr(
              "Starved connections: rate times mean latency explains only {accounted} of the"
                  + " {connections} connections, so the others waited far longer than the latencies"
                  + " show. Use fewer connections, let the server take more at once, or count the"
                  + " waits with --tool builtin.");
      case NEVER_SERVED ->
          tr(
              "Starved connections: {count} of {connections} never got an answer, and had waited up"
                  + " to {seconds} s. Use fewer connections or a longer --duration, or let the"
                  + " server take more at once.");
      case UNANSWERED ->
          tr(
              "Unanswered: {count} requests were still waiting at the end, for up to {seconds} s,"
                  + " so the true latencies are longer than shown. Offer less load, or give a"
                  + " longer --duration.");
      case TIMEOUTS_LEFT_OUT ->
          tr(
              "Timeouts left out: the tool's percentiles omit the {count} slowest answers. Raise"
                  + " 'timeout' in the suite, or use --tool builtin.");
      case TOOL_SATURATED ->
          tr(
              "Load tool saturated: it had no CPU to spare, so the server may be faster than shown."
                  + " Compare CPU a request, or give the tool more cores.");
      case FELL_BEHIND -> fellBehind(warning.values());
      case RATE_NOT_HELD ->
          tr(
              "Rate not held: {answered} of {offered} requests a second were answered, so the"
                  + " latencies grow with the length of the run. Lower --rate, or raise"
                  + " --connections if requests wait.");
      case KEEP_ALIVE_DIFFERS ->
          tr(
              "Keep-alive differs: this server ends a connection after about {requests} requests,"
                  + " and so pays for handshakes that others do not. Lift its limit of requests a"
                  + " connection, or compare under hello-close.");
      case NOT_WARMED_UP -> notWarmedUp(warning.values());
      case NOISY_MACHINE ->
          tr(
              "Noisy machine: other programs or virtual machines took {percent}% of the cores while"
                  + " this was measured. Stop them, or take more rounds.");
      case FEW_PORTS -> fewPorts(warning.values());
      case NO_JSTAT ->
          tr(
              "No GC figures, and no check of the warm-up: jstat could not read the server. Use a"
                  + " full JDK, without -XX:+PerfDisableSharedMem or -XX:-UsePerfData.");
    };
  }

  private static String alreadyRunning(Map<String, String> values) {
    return "true".equals(values.get("watched"))
        ? tr(
            "Already running: it keeps its own flags and cores, and all rounds meet one process."
                + " For equal terms, have hellobench start it.")
        : tr(
            "Already running: it keeps its own flags and cores, and all rounds meet one process."
                + " Add --pid for its CPU, memory and GC.");
  }

  private static String fellBehind(Map<String, String> values) {
    return values.containsKey("sent")
        ? tr(
            "The generator fell behind: it had the CPU to send only {sent} of {offered}"
                + " requests a second, and its backlog is in the latencies. Lower --rate, or"
                + " give it more cores.")
        : tr(
            "The generator fell behind: 1% of the requests left over {lag} ms late, which is"
                + " in the latencies. Stop other programs, or lower --rate.");
  }

  private static String notWarmedUp(Map<String, String> values) {
    return "0 s".equals(values.get("limit"))
        ? tr(
            "Not warmed up: measured without a warm-up, so the server may be faster than"
                + " shown. Give it a --warmup to see.")
        : tr(
            "Not warmed up within the limit of {limit}, so the server may be faster than"
                + " shown. Raise --warmup.");
  }

  private static String fewPorts(Map<String, String> values) {
    return values.containsKey("connections")
        ? tr(
            "Few free ports: the system has only {all} for {connections} connections. Use"
                + " fewer, or widen its range of local ports.")
        : tr(
            "Few free ports: closed connections in TIME_WAIT left {free} of {all}, which"
                + " slows or fails new ones. 'hellobench doctor' has the remedy.");
  }

  private static String causeTemplate(Map<String, String> values) {
    String first = values.containsKey("example") ? tr(" (first: {example})") : "";
    return switch (values.getOrDefault("mostly", "")) {
      case "reset" ->
          tr(
              "Connections broke{0}. A common cause is a server that closes without reading the"
                  + " request; 'hellobench check' tests for that.",
              first);
      case "connect" ->
          tr(
              "Connecting failed{0}: use fewer connections, or see 'hellobench doctor' for the"
                  + " limits on ports and files.",
              first);
      case "timeout" ->
          tr("The server left requests waiting: use fewer connections, or a longer timeout.");
      case "errors" -> tr("The output does not say why; the JTL of the run does.");
      case "status", "body" -> tr("The server gave wrong answers{0}: see its log.", first);
      default -> tr("See the tool's output and the server's log in the trial's folder.");
    };
  }

  /** For the warnings of live runs whose remedy would not fit. */
  private static Optional<String> templateForImport(Warning warning) {
    if (!warning.values().containsKey("imported")) {
      return Optional.empty();
    }
    return switch (warning.kind()) {
      case STARVED ->
          Optional.of(
              tr(
                  "Starved connections: rate times mean latency explains only {accounted} of the"
                      + " {connections} connections, so the others waited without being timed: to"
                      + " connect, for an answer that never came, or within the tool. Count the"
                      + " waits with 'hellobench load'."));
      case TIMEOUTS_LEFT_OUT ->
          Optional.of(
              tr(
                  "Timeouts left out: the tool's percentiles and maximum omit the {count} slowest"
                      + " answers. Raise its --timeout."));
      default -> Optional.empty();
    };
  }
}
