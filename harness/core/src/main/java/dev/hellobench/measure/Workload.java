package dev.hellobench.measure;

import java.util.Optional;

/**
 * One way of loading the servers. Only rows with the same workload are ranked together.
 *
 * @param rate the fixed rate of an open loop
 * @param part the name of its part, in a suite that has parts
 * @param jvm in a suite that compares JVMs
 */
public record Workload(
    String scenario,
    String tool,
    int connections,
    Optional<Integer> rate,
    Optional<String> part,
    Optional<Jvm> jvm) {

  /** The tool that needs no installing, and the only one that can keep a rate. */
  public static final String BUILT_IN_TOOL = "builtin";

  /** Of an imported result whose output does not tell. */
  public static final int UNKNOWN_CONNECTIONS = 0;

  public Optional<Integer> knownConnections() {
    return Optional.of(connections).filter(count -> count != UNKNOWN_CONNECTIONS);
  }
}
