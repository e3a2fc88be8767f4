package dev.hellobench.results;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.text.Numbers;
import java.util.Optional;

/** The unit of a figure, and how its values are written for people. */
public enum Unit {
  NONE(""),
  PER_SECOND("/s"),
  SECONDS(" s"),
  MILLISECONDS(" ms"),
  MICROSECONDS(" us"),
  BYTES(" B"),
  KILOBYTES(" KB"),
  MEGABYTES(" MB"),
  PERCENT("%"),
  /** For a share that is too rough for decimals. */
  WHOLE_PERCENT("%");

  /** Stands in place of an unknown value. */
  public static final String MISSING = "n/a";

  private final String suffix;

  Unit(String suffix) {
    this.suffix = suffix;
  }

  /** The number alone, for a column whose heading has the unit. */
  public String format(Optional<? extends Number> value) {
    return value
        .map(Number::doubleValue)
        .map(number -> this == WHOLE_PERCENT ? Math.rint(number) : number)
        .map(Numbers::forPeople)
        .orElse(MISSING);
  }

  public String suffix() {
    return suffix;
  }

  /** For example: 1.25 ms. */
  public String withSuffix(double value) {
    return format(Optional.of(value)) + suffix;
  }

  /** For example: 120 to 135. */
  public String range(Optional<Double> low, Optional<Double> high) {
    return low.isEmpty() ? MISSING : tr("{0} to {1}", format(low), format(high));
  }
}
