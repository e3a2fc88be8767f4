package dev.hellobench.host;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A size as the JVM's flags write it, such as 512m. */
public record MemorySize(long bytes) implements Comparable<MemorySize> {
  private static final Pattern SIZE = Pattern.compile("(?i)([0-9]{1,12})\\h*([kmgt]?)b?");
  private static final List<String> UNITS = List.of("", "k", "m", "g", "t");

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static MemorySize stored(String text) {
    return parse(text).orElseThrow();
  }

  public static Optional<MemorySize> parse(String text) {
    Matcher size = SIZE.matcher(text);
    if (!size.matches()) {
      return Optional.empty();
    }
    long unit = 1L << (10 * UNITS.indexOf(size.group(2).toLowerCase(Locale.ROOT)));
    long count = Long.parseLong(size.group(1));
    return Optional.of(new MemorySize(count * unit)).filter(any -> count <= Long.MAX_VALUE / unit);
  }

  /** The largest heap that these flags allow, if they say. */
  public static Optional<MemorySize> maxHeap(List<String> flags) {
    return lastSet("-Xmx|-XX:MaxHeapSize=", flags);
  }

  public static Optional<MemorySize> initialHeap(List<String> flags) {
    return lastSet("-Xms|-XX:InitialHeapSize=", flags);
  }

  private static Optional<MemorySize> lastSet(String names, List<String> flags) {
    return flags.stream()
        .filter(flag -> flag.matches("(" + names + ").+"))
        .flatMap(flag -> parse(flag.replaceFirst(names, "")).stream())
        .reduce((earlier, later) -> later);
  }

  /** The flags for a heap that has this size from the start, and never grows. */
  public List<String> asFixedHeap() {
    return List.of("-Xms" + label(), "-Xmx" + label());
  }

  /** In the largest unit that fits exactly, so 1024m is 1g. */
  @JsonValue
  public String label() {
    int unit = bytes == 0 ? 0 : Math.min(Long.numberOfTrailingZeros(bytes) / 10, UNITS.size() - 1);
    return (bytes >> (10 * unit)) + UNITS.get(unit);
  }

  @Override
  public int compareTo(MemorySize other) {
    return Long.compare(bytes, other.bytes);
  }
}
