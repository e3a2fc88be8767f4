package dev.hellobench.common.endpoint;

import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A query parameter that holds a whole number from 0 to {@code max}. */
record Parameter(String name, int defaultValue, int max) {
  private static final Pattern DIGITS = Pattern.compile("[0-9]{1,9}");

  /** Calls the endpoint with the value. Answers 400 if the value is not a number in range. */
  Answer answer(@Nullable String text, IntFunction<Answer> endpoint) {
    if (text == null) {
      return endpoint.apply(defaultValue);
    }
    if (DIGITS.matcher(text).matches() && Integer.parseInt(text) <= max) {
      return endpoint.apply(Integer.parseInt(text));
    }
    return Answer.text(Status.BAD_REQUEST, name + " must be a whole number from 0 to " + max);
  }
}
