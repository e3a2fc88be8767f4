package dev.hellobench.measure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Chooses the rates of a sweep, one after another, from how the earlier ones went. */
public final class RateSearch {
  /** About how many steps a search takes. */
  public static final int TYPICAL_STEPS = 7;

  private static final int MOST_STEPS = 16;
  private static final double FACTOR_UP = 1.25;
  private static final double FACTOR_DOWN = 4;
  private static final double PRECISION = 1.05;

  private final Queue<Integer> firstRates;
  private final boolean searches;
  private final TreeMap<Integer, Boolean> tried = new TreeMap<>();

  private RateSearch(List<Integer> firstRates, boolean searches) {
    this.firstRates = new ArrayDeque<>(firstRates);
    this.searches = searches;
  }

  /** These rates and no others. */
  static RateSearch over(List<Integer> rates) {
    return new RateSearch(rates, false);
  }

  /**
   * First tries 25%, 50%, 75% and 100% of the full speed, even if one of them fails by chance. Then
   * it narrows down the limit by bisection.
   */
  static RateSearch around(double fullSpeed) {
    return new RateSearch(
        IntStream.rangeClosed(1, 4)
            .mapToObj(quarters -> rounded(fullSpeed * quarters / 4))
            .distinct()
            .toList(),
        true);
  }

  /** The next rate to try, or empty when the search is over. */
  Optional<Integer> next() {
    if (!firstRates.isEmpty() || !searches || tried.size() >= MOST_STEPS) {
      return Optional.ofNullable(firstRates.poll());
    }
    Optional<Integer> held = highestHeld();
    Optional<Integer> missed = lowestMissedAbove();
    double rate;
    if (held.isEmpty()) {
      rate = tried.firstKey() / FACTOR_DOWN;
    } else if (missed.isEmpty()) {
      rate = Math.max(held.get() + 1, held.get() * FACTOR_UP);
    } else if (missed.get() > held.get() * PRECISION) {
      rate = Math.sqrt((double) held.get() * missed.get());
    } else {
      return Optional.empty();
    }
    return Optional.of(rounded(rate)).filter(candidate -> !tried.containsKey(candidate));
  }

  void learn(int rate, boolean held) {
    tried.put(rate, held);
  }

  Optional<Integer> highestHeld() {
    return tried.descendingMap().entrySet().stream()
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** The rate that shows why the server holds no more. */
  Optional<Integer> lowestMissedAbove() {
    return Optional.ofNullable(tried.higherKey(highestHeld().orElse(0)));
  }

  private static int rounded(double rate) {
    return Math.max(1, new BigDecimal(Math.round(rate), new MathContext(3)).intValue());
  }
}
