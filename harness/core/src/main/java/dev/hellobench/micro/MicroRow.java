package dev.hellobench.micro;

import dev.hellobench.stats.Medians;
import dev.hellobench.stats.Spread;
import dev.hellobench.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A microbenchmark's line in the table: each cost of one operation, over the forks. */
public record MicroRow(MicroBenchmark benchmark, MicroResult result) {

  /** The median of the forks and their {@link Spread}. What is unknown is empty. */
  public record Cost(Optional<Double> median, Optional<Double> low, Optional<Double> high) {}

  /** A row for each benchmark that was asked for, even one without a result. */
  public static List<MicroRow> of(StoredMicroRun run) {
    return run.record().benchmarks().stream()
        .map(benchmark -> new MicroRow(benchmark, resultOf(benchmark.name(), run)))
        .toList();
  }

  public Cost wallMicros() {
    return cost(fork -> Optional.of(fork.wallMicros()));
  }

  public Cost cpuMicros() {
    return cost(MicroResult.Fork::cpuMicros);
  }

  public Cost allocatedBytes() {
    return cost(MicroResult.Fork::allocatedBytes);
  }

  /** Whether the spread is a 95% interval, or else a range. Empty if there is none. */
  public Optional<Boolean> hasInterval() {
    return Spread.of(result.forks().stream().map(MicroResult.Fork::wallMicros).toList())
        .map(Spread::isInterval);
  }

  private Cost cost(Function<MicroResult.Fork, Optional<Double>> figure) {
    List<Double> known = result.forks().stream().map(figure).flatMap(Optional::stream).toList();
    // A figure that some forks lack is left out, as the table states the number of forks.
    List<Double> values = known.size() == result.forks().size() ? known : List.of();
    Optional<Spread> spread = Spread.of(values);
    return new Cost(Medians.of(values), spread.map(Spread::low), spread.map(Spread::high));
  }

  private static MicroResult resultOf(String name, StoredMicroRun run) {
    return run.results().stream()
        .filter(result -> result.benchmark().equals(name))
        .findFirst()
        .orElseGet(
            () -> MicroResult.skipped(name, Message.of("the run ended before it was measured.")));
  }
}
