package dev.hellobench.model;

import java.util.Optional;

/**
 * One way of loading the servers. Only rows with the same workload can be compared.
 *
 * @param rate the fixed rate of an open loop
 */
public record Workload(String scenario, String tool, int connections, Optional<Integer> rate) {
  /** The tool that needs no installing, and the only one that can keep a rate. */
  public static final String BUILT_IN_TOOL = "builtin";

  public Workload(String scenario, String tool, int connections) {
    this(scenario, tool, connections, Optional.empty());
  }
}
