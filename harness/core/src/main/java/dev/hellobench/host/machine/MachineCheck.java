package dev.hellobench.host.machine;

import java.util.Optional;

/**
 * One fact about the machine. Runs store the name and value of each limit, in English.
 *
 * @param problem cause and remedy in the reader's language, if the value can distort the figures
 */
public record MachineCheck(String name, String value, Optional<String> problem) {

  public static MachineCheck fine(String name, String value) {
    return new MachineCheck(name, value, Optional.empty());
  }

  public static MachineCheck of(String name, String value, boolean isProblem, String problem) {
    return new MachineCheck(name, value, isProblem ? Optional.of(problem) : Optional.empty());
  }

  static MachineCheck unknown(String name) {
    return fine(name, "unknown");
  }
}
