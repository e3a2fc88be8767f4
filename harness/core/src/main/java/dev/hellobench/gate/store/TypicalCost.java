package dev.hellobench.gate.store;

import dev.hellobench.measure.TakenTurn;
import dev.hellobench.stats.Medians;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Durations;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A pair's figures from the median of its blocks. A block is four turns: A B B A. Most of a shared
 * machine's noise is in a few turns, which the median leaves out. It also leaves out rare costs.
 *
 * <p>The baseline's figure is its own median. The candidate's is that times the median ratio.
 */
public record TypicalCost(int blocks, Sides<Double> cpuMicrosPerRequest, Sides<Double> okRps) {
  private static final int FEWEST_BLOCKS = 10;
  private static final int FEWEST_CLOCK_STEPS = 20;

  /** Empty if the two did not take many turns together, or the CPU clock is too coarse for them. */
  public static Optional<TypicalCost> of(Sides<List<TakenTurn>> turns, Duration clockStep) {
    if (turns.map(List::size).differ()) {
      return Optional.empty();
    }
    int all = turns.baseline().size() / 2;
    Duration leastCpu = clockStep.multipliedBy(FEWEST_CLOCK_STEPS);
    List<Sides<TakenTurn>> blocks =
        IntStream.range(0, all)
            .mapToObj(block -> turns.map(own -> own.get(2 * block).plus(own.get(2 * block + 1))))
            .filter(
                block ->
                    block
                        .both()
                        .allMatch(side -> side.ok() > 0 && side.cpu().compareTo(leastCpu) > 0))
            .toList();
    if (blocks.size() < Math.max(FEWEST_BLOCKS, all / 2)) {
      return Optional.empty();
    }
    return Optional.of(
        new TypicalCost(
            blocks.size(),
            median(blocks, side -> side.cpu().toNanos() / 1e3 / side.ok()),
            median(blocks, side -> side.ok() / Durations.inSeconds(side.elapsed()))));
  }

  private static Sides<Double> median(
      List<Sides<TakenTurn>> blocks, Function<TakenTurn, Double> figure) {
    List<Sides<Double>> values = blocks.stream().map(block -> block.map(figure)).toList();
    double baseline = Medians.of(values.stream().map(Sides::baseline).toList()).orElseThrow();
    double ratio =
        Medians.of(values.stream().map(value -> value.candidate() / value.baseline()).toList())
            .orElseThrow();
    return new Sides<>(baseline, baseline * ratio);
  }
}
