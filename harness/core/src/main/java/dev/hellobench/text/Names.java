package dev.hellobench.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Looks up names that a user typed, and suggests a correction for an unknown one. */
public final class Names {
  private static final LevenshteinDistance CLOSE = new LevenshteinDistance(3);

  private Names() {}

  /** For example: unknown server 'nety'. Did you mean 'netty'? Choose from: ... */
  public static Message unknown(String kind, String name, Collection<String> known) {
    Message what = Message.of(kind);
    String choices = String.join(", ", known);
    return known.stream()
        .filter(candidate -> CLOSE.apply(name, candidate) >= 0)
        .min(Comparator.comparing(candidate -> CLOSE.apply(name, candidate)))
        .map(
            nearest ->
                Message.of(
                    "unknown {0} '{1}'. Did you mean '{2}'? Choose from: {3}.",
                    what, name, nearest, choices))
        .orElseGet(() -> Message.of("unknown {0} '{1}'. Choose from: {2}.", what, name, choices));
  }

  /** The value under that name, or a {@link UsageException}. */
  public static <T> T lookUp(String kind, String name, Map<String, T> known) {
    T value = known.get(name);
    if (value == null) {
      throw new UsageException(unknown(kind, name, known.keySet()));
    }
    return value;
  }

  /** Indexes values by their names, keeping their order. A later value replaces an earlier one. */
  public static <T> Map<String, T> index(Collection<T> values, Function<T, String> name) {
    Map<String, T> index = new LinkedHashMap<>();
    values.forEach(value -> index.put(name.apply(value), value));
    return index;
  }
}
