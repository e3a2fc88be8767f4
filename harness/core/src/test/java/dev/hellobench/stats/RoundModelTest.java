package dev.hellobench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hellobench.stats.RoundModel.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundModelTest {
  private static final int RUNS = 3000;

  private final Random random = new Random(21);

  /** Server n has the level n + 1. The machine's speed differs by 15% between rounds. */
  private RoundModel simulated(int servers, IntUnaryOperator rounds, IntToDoubleFunction noise) {
    double[] speeds = DoubleStream.generate(() -> 0.15 * random.nextGaussian()).limit(10).toArray();
    List<List<Reading>> all = new ArrayList<>();
    for (int server = 0; server < servers; server++) {
      List<Reading> own = new ArrayList<>();
      for (int round = 0; round < rounds.applyAsInt(server); round++) {
        double log = speeds[round] + noise.applyAsDouble(server) * random.nextGaussian();
        own.add(new Reading(round, (server + 1) * Math.exp(log)));
      }
      all.add(own);
    }
    return new RoundModel(all);
  }

  private static boolean holdsTheTruth(RoundModel model, int first, int second) {
    Interval interval = model.interval(first, second).orElseThrow();
    double truth = (first + 1.0) / (second + 1);
    return interval.low() <= truth && truth <= interval.high();
  }

  @ParameterizedTest
  @CsvSource({"3, 3, 0", "2, 6, 1", "7, 5, 0", "9, 2, 0", "9, 4, 5"})
  void theIntervalsOfAllPairsHoldTogetherIn95PercentOfRuns(int servers, int rounds, int cutShort) {
    int held = 0;
    for (int run = 0; run < RUNS; run++) {
      RoundModel model =
          simulated(servers, server -> server < cutShort ? rounds - 2 : rounds, any -> 0.05);
      if (IntStream.range(0, servers)
          .allMatch(
              first ->
                  IntStream.range(0, first)
                      .allMatch(second -> holdsTheTruth(model, first, second)))) {
        held++;
      }
    }
    assertThat(100.0 * held / RUNS).isBetween(93.8, 96.5);
  }

  @ParameterizedTest
  @CsvSource({"7, 5, 1", "4, 4, 2", "7, 5, 2", "10, 5, 2", "10, 2, 2"})
  void aServerEnteredTwiceIsToldFromItselfInAtMost5PercentOfRuns(
      int servers, int rounds, int timesAsNoisy) {
    long wrong =
        Stream.generate(
                () ->
                    simulated(
                        servers, any -> rounds, server -> 0.03 * (server < 2 ? timesAsNoisy : 1)))
            .limit(RUNS)
            .filter(model -> !holdsTheTruth(model, 0, 1))
            .count();
    assertThat(100.0 * wrong / RUNS).isLessThanOrEqualTo(5);
  }

  @Test
  void aSlowRoundDoesNotCountAgainstTheServersThatReachedIt() {
    RoundModel model =
        new RoundModel(
            List.of(
                List.of(new Reading(1, 10), new Reading(2, 10), new Reading(3, 30)),
                List.of(new Reading(1, 12), new Reading(2, 12))));

    assertThat(model.level(1) / model.level(0)).isCloseTo(1.2, within(1e-9));
  }

  @Test
  void roundsThatAgreeExactlyStillLeaveSomeDoubt() {
    Interval interval = simulated(3, any -> 6, any -> 0).interval(1, 0).orElseThrow();

    assertThat(interval.high() / 2).isCloseTo(Math.exp(3.877 * 0.01 / Math.sqrt(6)), within(1e-4));
  }

  @Test
  void oneRoundGivesNoIntervalAndNeitherDoesTheStartOfASecond() {
    assertThat(simulated(9, any -> 1, any -> 0.05).interval(0, 1)).isEmpty();
    assertThat(simulated(9, server -> server < 2 ? 2 : 1, any -> 0.05).interval(0, 1)).isEmpty();
  }
}
