package dev.hellobench.common.launch;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Converters for options whose numbers have bounds. */
public final class Bounded {
  private Bounded() {}

  /** A whole number of at least 1, such as a number of threads. */
  public static final class Positive implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return wholeNumber(text, 1, Integer.MAX_VALUE);
    }
  }

  /** A count that may be 0. */
  public static final class NotNegative implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return wholeNumber(text, 0, Integer.MAX_VALUE);
    }
  }

  static final class Port implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return wholeNumber(text, 0, 65_535);
    }
  }

  static final class Fraction implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      if (!text.matches("[0-9]{0,9}\\.?[0-9]{1,30}")) {
        throw new TypeConversionException("'" + text + "' is not a number such as 5 or 0.7");
      }
      return Double.valueOf(text);
    }
  }

  private static int wholeNumber(String text, int min, int max) {
    if (text.matches("[0-9]{1,9}")) {
      int value = Integer.parseInt(text);
      if (value >= min && value <= max) {
        return value;
      }
    }
    String range = max == Integer.MAX_VALUE ? "of at least " + min : "from " + min + " to " + max;
    throw new TypeConversionException("'" + text + "' is not a whole number " + range);
  }
}
