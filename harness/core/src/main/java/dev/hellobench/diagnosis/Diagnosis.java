package dev.hellobench.diagnosis;

import static java.util.stream.Collectors.joining;

import dev.hellobench.model.Durations;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.Measurement;
import dev.hellobench.model.WarmUp;
import dev.hellobench.model.Warning;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rules that judge one measured trial. */
public final class Diagnosis {
  /** With more errors than this, the figures describe the errors rather than the model. */
  private static final double MAX_ERROR_PERCENT = 1;

  private Diagnosis() {}

  /** Why this load's figures cannot stand, if they cannot. */
  public static Optional<String> failure(LoadResult load, boolean expectFaults) {
    if (load.attempted() == 0) {
      return Optional.of("no request was answered in the measured time. Give a longer --duration.");
    }
    double errorPercent = load.errorPercent().orElseThrow();
    if (errorPercent > MAX_ERROR_PERCENT && !expectFaults) {
      return Optional.of(
          percent(errorPercent)
              + "% of the requests failed ("
              + counts(load)
              + "). To measure it anyway, give the server 'expect_faults: true' in a suite.");
    }
    return Optional.empty();
  }

  public static List<Warning> warnings(
      Measurement measurement,
      WarmUp warmUp,
      Duration warmUpLimit,
      Optional<String> expectedFault) {
    List<Warning> warnings = new ArrayList<>();
    expectedFault.ifPresent(
        fault -> warnings.add(new Warning(Warning.Kind.EXPECTED_FAULT, Map.of("fault", fault))));
    LoadResult load = measurement.load();
    if (load.unsuccessful() > 0) {
      warnings.add(
          new Warning(
              Warning.Kind.ERRORS,
              Map.of(
                  "percent", percent(load.errorPercent().orElseThrow()), "counts", counts(load))));
    }
    if (warmUp.outcome() == WarmUp.Outcome.CUT_SHORT) {
      warnings.add(
          new Warning(
              Warning.Kind.NOT_WARMED_UP, Map.of("limit", Durations.approximately(warmUpLimit))));
    }
    if (measurement.gc().isEmpty()) {
      warnings.add(new Warning(Warning.Kind.NO_JSTAT, Map.of()));
    }
    return warnings;
  }

  private static String percent(double value) {
    return new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
  }

  private static String counts(LoadResult load) {
    return load.errors().entrySet().stream()
        .map(error -> error.getKey() + " " + error.getValue())
        .collect(joining(", "));
  }
}
