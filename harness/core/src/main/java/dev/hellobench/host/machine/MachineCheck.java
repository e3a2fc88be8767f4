package dev.hellobench.host.machine;

import java.util.Optional;

/** One fact about the machine, with cause and remedy if it stands in the way of good figures. */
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
