package dev.hellobench.host.machine;

import java.util.Map;

/**
 * The computer that a run was made on.
 *
 * @param cores those that we may use, within a container's limits
 * @param limits the system's network and file limits, by the system's names for them
 */
public record Machine(
    String system,
    String architecture,
    String processor,
    int cores,
    long memoryBytes,
    boolean onBattery,
    Map<String, String> limits) {}
