package dev.hellobench.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One result in a saved text: that of a load tool, or of jstat.
 *
 * @param line the first line of the tool's output, counted from 1
 * @param hasRate false if the text does not give the load's rate, which then means nothing
 */
public record Recording(
    String tool,
    int line,
    int lastLine,
    ImportedSetup setup,
    Optional<LoadResult> load,
    boolean hasRate,
    Optional<GcActivity> gc,
    List<Warning> warnings) {
  public Optional<Double> reportedRps() {
    return load.filter(any -> hasRate).map(LoadResult::reportedRps);
  }

  public Optional<Double> okRps() {
    return load.filter(any -> hasRate).map(LoadResult::okRps);
  }

  public Optional<Double> millis(Function<Latency, Optional<Double>> which) {
    return load.map(LoadResult::latency).flatMap(which);
  }
}
