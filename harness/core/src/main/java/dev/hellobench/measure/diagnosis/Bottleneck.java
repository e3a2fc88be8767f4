package dev.hellobench.measure.diagnosis;

import static dev.hellobench.text.Messages.trDeclared;

import dev.hellobench.text.Messages;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * What kept a trial's rate from being higher.
 *
 * @param evidence numbers, by the names of the places in {@link #EVIDENCE}
 */
public record Bottleneck(Kind kind, Map<String, String> evidence) {
  /** Each template is shown if the value of that name is known. */
  private static final List<Map.Entry<String, String>> EVIDENCE =
      List.of(
          Map.entry("pauses", "paused {pauses}% of the time"),
          Map.entry("stalled", "{stalled} was stalled"),
          Map.entry("service", "service {service}"),
          Map.entry("busy", "its CPU {busy}%"),
          Map.entry("pool", "{pool} connections to the upstream server"),
          Map.entry("peak", "at most {peak} ok/s"),
          Map.entry("served", "serving {served} of {connections} at a time"),
          Map.entry("thread", "one thread {thread}%"),
          Map.entry("lag", "sent {lag} ms late"),
          Map.entry("server", "server {server}%"),
          Map.entry("tool", "tool {tool}%"),
          Map.entry("idle", "its cores {idle}% idle"));

  /** Runs store these names, so do not change them. */
  public enum Kind {
    LOAD_TOOL_CPU(
        "load tool", "Limited by the load tool's CPU, so these servers are at least this fast"),
    SERVER_CPU("server CPU", "Limited by the server's CPU"),
    WORKER_THREADS("threads", "Limited by worker threads"),
    SERVER_CONCURRENCY(
        "inner limit",
        "Limited by something inside the server that lets in only some requests at once, such as a"
            + " pool or a lock"),
    OFFERED_CONCURRENCY("connections", "Limited by the number of connections"),
    OFFERED_RATE("offered rate", "Limited by the offered rate"),
    GC("GC", "Limited by garbage collection"),
    SERVICE("service", "Limited by a service, and not by the server"),
    UPSTREAM_POOL("pool", "Limited by the pool of connections to the upstream server"),
    UNKNOWN("unknown", "No bottleneck found");

    private final String cell;
    private final String heading;

    Kind(String cell, String heading) {
      this.cell = cell;
      this.heading = heading;
    }

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }

    /** Short enough for a column. */
    public String cell() {
      return trDeclared(cell);
    }

    /** The start of a sentence that goes on with the servers and their evidence. */
    public String heading() {
      return trDeclared(heading);
    }
  }

  public Bottleneck {
    evidence = Collections.unmodifiableMap(new TreeMap<>(evidence));
  }

  /** For example: server 99%, tool 40%. */
  public String evidenceText() {
    return Messages.clauses(
        EVIDENCE.stream()
            .filter(part -> evidence.containsKey(part.getKey()))
            .map(part -> Warning.fill(part.getValue(), name -> evidence.getOrDefault(name, "n/a")))
            .toList());
  }
}
