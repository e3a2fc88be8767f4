package dev.hellobench.generator;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One load to run.
 *
 * @param rate requests per second for an open loop; empty for a closed loop
 */
record LoadSpec(String url, Duration duration, Optional<Integer> rate) {

  // A number above zero, with at most three decimals.
  private static final String SECONDS = "(?=[0.]*[1-9])(0|[1-9][0-9]{0,5})(\\.[0-9]{1,3})?";

  /** Reads URL SECONDS [RATE]. */
  static LoadSpec parse(List<String> words) {
    String line = String.join(" ", words);
    if (!line.matches("https?://[!-~]+ " + SECONDS + "( [1-9][0-9]{0,8})?")) {
      throw new IllegalArgumentException("'" + line + "' is not URL SECONDS [RATE]");
    }
    return new LoadSpec(
        words.get(0),
        Duration.ofMillis(Math.round(1000 * Double.parseDouble(words.get(1)))),
        words.stream().skip(2).findFirst().map(Integer::valueOf));
  }
}
