package dev.hellobench.generator;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One load to carry out.
 *
 * @param rate requests a second of an open loop; without it the loop is closed
 */
record Order(String url, Duration duration, Optional<Integer> rate) {

  /** Reads URL SECONDS [RATE]. */
  static Order parse(List<String> words) {
    String line = String.join(" ", words);
    if (!line.matches("https?://[!-~]+ [1-9][0-9]{0,5}( [1-9][0-9]{0,8})?")) {
      throw new IllegalArgumentException("'" + line + "' is not URL SECONDS [RATE]");
    }
    return new Order(
        words.get(0),
        Duration.ofSeconds(Long.parseLong(words.get(1))),
        words.stream().skip(2).findFirst().map(Integer::valueOf));
  }
}
