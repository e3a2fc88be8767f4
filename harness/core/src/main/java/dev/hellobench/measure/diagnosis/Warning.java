package dev.hellobench.measure.diagnosis;

import static dev.hellobench.text.Messages.trDeclared;

import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import dev.hellobench.text.Numbers;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A reason to doubt a figure. To add one, declare its {@link Kind} here, and its rule in {@link
 * Diagnosis}.
 *
 * @param values by the names of the places in the kind's template
 */
public record Warning(Kind kind, Map<String, Message> values) {
  private static final Pattern PLACE = Pattern.compile("\\{([a-z]+)}");

  /**
   * Each template gives the cause and the remedy. Runs store these names, so do not change them.
   */
  public enum Kind {
    ERRORS("Errors: {percent}% of the requests failed ({counts}). {cause}"),
    EXPECTED_FAULT("Expected fault: the server {fault}."),
    STARVED(
        "Starved connections: rate times mean latency explains only {accounted} of the"
            + " {connections} connections, so the others waited far longer than the latencies show."
            + " Use fewer connections, let the server take more at once, or count the waits with"
            + " --tool builtin."),
    NEVER_SERVED(
        "Starved connections: {count} of {connections} never got an answer, and had waited up to"
            + " {seconds} s. Use fewer connections or a longer --duration, or let the server take"
            + " more at once."),
    UNANSWERED(
        "Unanswered: {count} requests were still waiting at the end, for up to {seconds} s, so the"
            + " true latencies are longer than shown. Send less load, or give a longer"
            + " --duration."),
    TIMEOUTS_LEFT_OUT(
        "Timeouts left out: the tool's percentiles omit the {count} slowest answers. Raise"
            + " 'timeout' in the suite, or use --tool builtin."),
    TOOL_SATURATED(
        "Load tool saturated: it had no CPU to spare, so the server may be faster than shown."
            + " Compare CPU time per request, or give the tool more cores."),
    FELL_BEHIND(
        "The generator fell behind: 1% of the requests were sent more than {lag} ms late, and the"
            + " latencies include that. Stop other programs, or lower --rate."),
    RATE_NOT_HELD(
        "Rate not held: {answered} of {offered} requests per second were answered, so the latencies"
            + " grow with the length of the run. Lower --rate, or raise --connections if requests"
            + " wait."),
    KEEP_ALIVE_DIFFERS(
        "Keep-alive differs: this server ends a connection after about {requests} requests, so it"
            + " spends more time on handshakes than others. Remove its limit of requests per"
            + " connection, or compare under hello-close."),
    NOT_WARMED_UP(
        "Not warmed up within the limit of {limit}, so the server may be faster than shown. Raise"
            + " --warmup."),
    NOISY_MACHINE(
        "Noisy machine: other programs or virtual machines took {percent}% of the cores while this"
            + " was measured. Stop them, or run more rounds."),
    FEW_PORTS(
        "Few free ports: closed connections in TIME_WAIT left {free} of {all}, which slows or fails"
            + " new ones. 'hellobench doctor' shows how to get more."),
    IN_FLIGHT_LIMIT(
        "Limit reached: {limit} requests were in flight, so later ones waited in the generator,"
            + " and their latencies include that wait. Raise 'max_in_flight' to send them all."),
    OUT_OF_MEMORY(
        "Out of memory: the server's log has an OutOfMemoryError, which is a result of the load."
            + " Raise the heap with --jvm-arg to see how it does with more."),
    NO_JSTAT(
        "No GC figures, and no check of the warm-up: jstat could not read the server. Use a full"
            + " JDK, without -XX:+PerfDisableSharedMem or -XX:-UsePerfData."),
    /** The importer has the templates of its notes, and this is for any other report. */
    IMPORT_NOTE("This imported result has a warning. See the report of its import."),
    CONTRACT_FAULT("Contract: the server {fault}. 'hellobench check' gives details."),
    NO_GATEWAY(
        "Not a gateway: it gives the same answer while the backend is stopped. Name the ports of"
            + " its backends with --backend-port."),
    ALREADY_RUNNING(
        "Already running: it keeps its own flags and cores, and all rounds measure the same"
            + " process. Add --pid for its CPU, memory and GC."),
    STAGGERED(
        "Staggered load hosts: their samples span {seconds} s more than the planned duration, so"
            + " the rate is too low. Give a longer --duration.");

    private final String template;

    Kind(String template) {
      this.template = template;
    }

    /**
     * Give a value that has words as a {@link Message}, and a fraction as {@link Numbers#brief}.
     */
    public Warning with(Map<String, ?> values) {
      return new Warning(this, Map.of()).plus(values);
    }
  }

  public Warning {
    values = Collections.unmodifiableMap(new TreeMap<>(values));
  }

  /** The same with more values. */
  public Warning plus(Map<String, ?> more) {
    Map<String, Message> all = new HashMap<>(values);
    more.forEach(
        (name, value) ->
            all.put(
                name,
                value instanceof Message words ? words : new Message(value.toString(), List.of())));
    return new Warning(kind, all);
  }

  public boolean has(String name) {
    return values.containsKey(name);
  }

  /** As it is stored. Empty if there is no such value. */
  public String value(String name) {
    return values.getOrDefault(name, Message.of("")).english();
  }

  /** In the reader's language. */
  public String text() {
    return (kind == Kind.ERRORS ? Errors.explained(this) : this).text(template());
  }

  /** Some kinds have a second cause, with a template of its own. */
  private String template() {
    if (has("expected")) {
      return "Queued: {count} of {connections} clients were still waiting at the end, for up to"
          + " {seconds} s. That is a result of the model. Under a longer load, p99 would be"
          + " higher.";
    }
    if (kind == Kind.FELL_BEHIND && has("sent")) {
      return "The generator fell behind: it had the CPU to send only {sent} of {offered} requests"
          + " per second, and the latencies include the delay. Lower --rate, or give it more"
          + " cores.";
    }
    if (kind == Kind.NOT_WARMED_UP
        && value("limit").equals(Durations.approximately(Duration.ZERO).english())) {
      return "Not warmed up: measured without a warm-up, so the server may be faster than shown."
          + " Add --warmup to find out.";
    }
    if (kind == Kind.CONTRACT_FAULT && has("path")) {
      return "Contract: the server {fault}. To see how to fix it, run: hellobench check {path}";
    }
    if (kind == Kind.FEW_PORTS && has("connections")) {
      return "Few free ports: the system has only {all} for {connections} connections. Use fewer,"
          + " or widen its range of local ports.";
    }
    if (kind == Kind.ALREADY_RUNNING && value("watched").equals("true")) {
      return "Already running: it keeps its own flags and cores, and all rounds measure the same"
          + " process. For a fair comparison, let hellobench start it.";
    }
    return kind.template;
  }

  /** The same with another template. */
  public String text(String template) {
    return fill(template, name -> values.getOrDefault(name, Message.verbatim("n/a")).text());
  }

  /** Translates a template, and puts a value in the place of each {name}. */
  static String fill(String template, UnaryOperator<String> valueOf) {
    return PLACE
        .matcher(trDeclared(template))
        .replaceAll(place -> Matcher.quoteReplacement(valueOf.apply(place.group(1))));
  }
}
