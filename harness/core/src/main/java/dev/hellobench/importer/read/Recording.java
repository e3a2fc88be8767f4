package dev.hellobench.importer.read;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.tools.Sb.RateOnly;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.secret.Masking;
import java.util.List;
import java.util.Optional;

/**
 * One result in a saved text: that of a load tool, of jstat or of a GC log. It has one of {@code
 * load}, {@code rateOnly} and {@code gc}.
 *
 * @param line the first line of the tool's output, counted from 1
 * @param hasRate false if the text gives no rate. The rate in {@code load} is then not valid
 */
public record Recording(
    String tool,
    int line,
    int lastLine,
    Setup setup,
    Optional<LoadResult> load,
    boolean hasRate,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<RateOnly> rateOnly,
    Optional<GcActivity> gc,
    List<Warning> warnings) {
  public static final String GC_LOG = "gclog";

  /**
   * The settings of a saved run, from its output or from the command line above it.
   *
   * @param target the URL, or the name of a JMeter sampler
   * @param rate the fixed rate of an open loop
   */
  public record Setup(
      Optional<String> target,
      Optional<Integer> connections,
      Optional<Integer> rate,
      Optional<Double> seconds,
      Optional<Boolean> keepAlive) {
    /** For outputs that show neither a fixed rate nor keep-alive. */
    public static Setup of(
        Optional<String> target, Optional<Integer> connections, Optional<Double> seconds) {
      return new Setup(target, connections, Optional.empty(), seconds, Optional.empty());
    }

    Setup masked() {
      return new Setup(target.map(Masking::text), connections, rate, seconds, keepAlive);
    }
  }

  public static Recording ofLoad(
      String tool,
      int line,
      int lastLine,
      Setup setup,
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

  public Recording with(Setup otherSetup, List<Warning> otherWarnings) {
    return new Recording(
        tool, line, lastLine, otherSetup, load, hasRate, rateOnly, gc, otherWarnings);
  }

  public Optional<Double> reportedRps() {
    return load.filter(any -> hasRate)
        .map(LoadResult::reportedRps)
        .or(() -> rateOnly.map(RateOnly::reportedRps));
  }

  public Optional<Double> okRps() {
    boolean endedEarly = warnings.contains(ImportNote.SB_ENDED_EARLY.warning());
    return load.filter(any -> hasRate && !endedEarly).map(LoadResult::okRps);
  }

  public Optional<Latency> latency() {
    return load.map(LoadResult::latency).or(() -> rateOnly.map(RateOnly::latency));
  }
}
