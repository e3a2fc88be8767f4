package dev.hellobench.generator;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One load to run.
 *
 * @param morePaths those of the second and later requests of a mix
 * @param rates empty for a closed loop
 * @param phased it opens as many connections as it needs, and reports its latencies over time
 */
record LoadSpec(
    String url, List<String> morePaths, Duration duration, List<Phase> rates, boolean phased) {
  // A number above zero, with at most three decimals.
  private static final String SECONDS = "(?=[0.]*[1-9])(?:0|[1-9][0-9]{0,5})(?:\\.[0-9]{1,3})?";
  private static final String RATE = "[1-9][0-9]{0,8}";
  private static final Pattern PHASE = Pattern.compile("(" + RATE + ")x(" + SECONDS + ")");
  private static final Pattern LINE =
      Pattern.compile(
          "(https?://[!-~]+)((?: /[!-~]*+)*+) ("
              + SECONDS
              + ")(?: ("
              + RATE
              + ")| ([0-9.,]++x[0-9.,x]++))?");

  /** A time with one rate, in requests per second. */
  record Phase(int rate, Duration duration) {
    double requests() {
      return rate * (duration.toNanos() / 1e9);
    }
  }

  static LoadSpec of(String url, Duration duration, Optional<Integer> rate) {
    return new LoadSpec(
        url,
        List.of(),
        duration,
        rate.map(given -> new Phase(given, duration)).stream().toList(),
        false);
  }

  /** Reads URL [PATH...] SECONDS [RATE], where RATE is a number or phases such as 100x5,400x3. */
  static LoadSpec parse(List<String> words) {
    String text = String.join(" ", words);
    Matcher line = LINE.matcher(text);
    if (!line.matches()) {
      throw new IllegalArgumentException("'" + text + "' is not URL [PATH...] SECONDS [RATE]");
    }
    Duration duration = seconds(line.group(3));
    List<Phase> rates = new ArrayList<>();
    if (line.group(4) != null) {
      rates.add(new Phase(Integer.parseInt(line.group(4)), duration));
    } else if (line.group(5) != null) {
      PHASE
          .matcher(line.group(5))
          .results()
          .forEach(
              phase ->
                  rates.add(new Phase(Integer.parseInt(phase.group(1)), seconds(phase.group(2)))));
      if (!rates.stream()
          .map(Phase::duration)
          .reduce(Duration.ZERO, Duration::plus)
          .equals(duration)) {
        throw new IllegalArgumentException(
            "the phases do not add up to " + line.group(3) + " seconds");
      }
    }
    return new LoadSpec(
        line.group(1),
        Stream.of(line.group(2).split(" ", -1)).skip(1).toList(),
        duration,
        rates,
        line.group(5) != null);
  }

  private static Duration seconds(String text) {
    return Duration.ofMillis(Math.round(1000 * Double.parseDouble(text)));
  }

  /** The mean rate of an open loop. */
  Optional<Integer> rate() {
    double requests = rates.stream().mapToDouble(Phase::requests).sum();
    return rates.isEmpty()
        ? Optional.empty()
        : Optional.of((int) Math.round(requests * 1e9 / duration.toNanos()));
  }
}
