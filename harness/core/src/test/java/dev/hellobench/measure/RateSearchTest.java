package dev.hellobench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class RateSearchTest {
  private final List<Integer> tried = new ArrayList<>();

  private RateSearch finish(RateSearch search, Predicate<Integer> holds) {
    for (Optional<Integer> rate = search.next(); rate.isPresent(); rate = search.next()) {
      tried.add(rate.get());
      search.learn(rate.get(), holds.test(rate.get()));
    }
    return search;
  }

  @Test
  void itEndsWithinFivePercentOfTheLimitWhereverThatLies() {
    Random random = new Random(5);
    for (int run = 0; run < 500; run++) {
      double fullSpeed = Math.exp(random.nextDouble(7, 13));
      double limit = fullSpeed * random.nextDouble(0.05, 2);

      RateSearch search = finish(RateSearch.around(fullSpeed), rate -> rate <= limit);

      assertThat((double) search.highestHeld().orElseThrow()).isBetween(limit / 1.05, limit);
      assertThat((double) search.lowestMissedAbove().orElseThrow()).isGreaterThan(limit);
    }
  }

  @Test
  void oneHiccupAtALowRateDoesNotEndIt() {
    RateSearch search = finish(RateSearch.around(1000), rate -> rate != 500 && rate <= 900);

    assertThat(search.highestHeld().orElseThrow()).isBetween(857, 900);
  }

  @Test
  void itGivesUpAtOneRequestASecond() {
    assertThat(finish(RateSearch.around(100), rate -> false).highestHeld()).isEmpty();
    assertThat(tried).doesNotHaveDuplicates().endsWith(1);
  }

  @Test
  void givenRatesAreAllThatIsTried() {
    RateSearch search = finish(RateSearch.over(List.of(10, 20)), rate -> true);

    assertThat(tried).containsExactly(10, 20);
    assertThat(search.lowestMissedAbove()).isEmpty();
  }
}
