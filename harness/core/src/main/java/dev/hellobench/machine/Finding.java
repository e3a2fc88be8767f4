package dev.hellobench.machine;

import java.util.Optional;

/** One fact about the machine, with cause and remedy if it stands in the way of good figures. */
public record Finding(String name, String value, Optional<String> problem) {

  public static Finding fine(String name, String value) {
    return new Finding(name, value, Optional.empty());
  }

  public static Finding of(String name, String value, boolean isProblem, String problem) {
    return new Finding(name, value, isProblem ? Optional.of(problem) : Optional.empty());
  }

  static Finding unknown(String name) {
    return fine(name, "unknown");
  }
}
