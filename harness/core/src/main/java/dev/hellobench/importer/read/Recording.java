package dev.hellobench.importer.read;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.tools.RateOnly;
import dev.hellobench.measure.probe.gc.GcActivity;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One result in a saved text: that of a load tool, or of jstat. It has one of {@code load}, {@code
 * rateOnly} and {@code gc}.
 *
 * @param line the first line of the tool's output, counted from 1
 * @param hasRate false if the text gives no rate. The rate in {@code load} is then not valid
 */
public record Recording(
    String tool,
    int line,
    int lastLine,
    ImportedSetup setup,
    Optional<LoadResult> load,
    boolean hasRate,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<RateOnly> rateOnly,
    Optional<GcActivity> gc,
    List<Warning> warnings) {
  public static Recording ofLoad(
      String tool,
      int line,
      int lastLine,
      ImportedSetup setup,
      LoadResult load,
      boolean hasRate,
      List<Warning> warnings) {
    return new Recording(
        tool,
        line,
        lastLine,
        setup,
        Optional.of(load),
        hasRate,
        Optional.empty(),
        Optional.empty(),
        warnings);
  }

  public Recording with(ImportedSetup otherSetup, List<Warning> otherWarnings) {
    return new Recording(
        tool, line, lastLine, otherSetup, load, hasRate, rateOnly, gc, otherWarnings);
  }

  public Optional<Double> reportedRps() {
    return load.filter(any -> hasRate)
        .map(LoadResult::reportedRps)
        .or(() -> rateOnly.map(RateOnly::reportedRps));
  }

  public Optional<Double> okRps() {
    return load.filter(any -> hasRate).map(LoadResult::okRps);
  }

  public Optional<Double> millis(Function<Latency, Optional<Double>> which) {
    return load.map(LoadResult::latency).or(() -> rateOnly.map(RateOnly::latency)).flatMap(which);
  }
}
