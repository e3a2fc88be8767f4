package dev.hellobench.results;

import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.Prediction;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.stats.Spread;
import dev.hellobench.text.Durations;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * The figures of a row, and how each is taken from its rounds. Its name in lower case is its CSV
 * column.
 */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
public enum Figure {
  OK_RPS(Row::okRps),
  OK_RPS_LOW(Row::okRpsLow),
  OK_RPS_HIGH(Row::okRpsHigh),
  REPORTED_RPS(row -> row.median(round -> Optional.of(round.load().reportedRps()))),
  ERROR_PCT(Row::errorPercent),
  P50_MS(row -> row.percentile(50, Latency::p50Millis)),
  P90_MS(row -> row.percentile(90, Latency::p90Millis)),
  P99_MS(row -> row.percentile(99, Latency::p99Millis)),
  MAX_MS(row -> row.highest(round -> round.load().latency().maxMillis())),
  REQUESTS_PER_CONNECTION(row -> row.median(Measurement::requestsPerConnection)),
  CPU_US_PER_REQUEST(row -> row.median(Measurement::cpuMicrosPerRequest)),
  RSS_MB(
      row ->
          row.median(
              round ->
                  round
                      .server()
                      .flatMap(ServerUse::peakResidentBytes)
                      .map(bytes -> bytes / (1024.0 * 1024)))),
  THREADS(row -> row.middle(round -> round.server().flatMap(ServerUse::peakThreads))),
  YOUNG_GCS(row -> row.middle(round -> round.gc().flatMap(GcActivity::youngCollections))),
  YOUNG_GC_MS(
      row ->
          row.middle(
              round ->
                  round.gc().flatMap(GcActivity::youngSeconds).map(seconds -> seconds * 1000))),
  FULL_GCS(row -> row.highest(round -> round.gc().flatMap(GcActivity::fullCollections))),
  FULL_GC_MS(
      row ->
          row.highest(
              round -> round.gc().flatMap(GcActivity::fullSeconds).map(seconds -> seconds * 1000))),

  ALLOC_BYTES_PER_REQUEST(row -> row.median(Measurement::edenBytesPerRequest)),
  TOOL_CPU_PCT(row -> row.median(round -> round.toolBusyCores().map(cores -> 100 * cores))),
  WARMUP_S(Row::warmUpSeconds),
  CPU_US_PER_REQUEST_LOW(row -> row.cpuSpread().map(Spread::low)),
  CPU_US_PER_REQUEST_HIGH(row -> row.cpuSpread().map(Spread::high)),
  SERVER_BUSY_PCT(row -> row.median(round -> round.serverBusyShare().map(share -> 100 * share))),
  TOOL_CPU_US_PER_REQUEST(row -> row.median(Measurement::toolCpuMicrosPerRequest)),
  OFFERED_RPS(
      row ->
          row.workload()
              .rate()
              .map(Integer::doubleValue)
              .or(
                  () ->
                      row.median(round -> round.load().detail().flatMap(LoadDetail::offeredRps)))),
  UNANSWERED(
      row ->
          row.highest(round -> round.load().detail().map(detail -> detail.unanswered().count()))),
  NEVER_SERVED(
      row ->
          row.highest(round -> round.load().detail().map(detail -> detail.neverServed().count()))),
  GC_PAUSES(row -> row.middle(round -> round.gc().flatMap(GcActivity::pauses))),
  GC_PAUSE_MS(
      row ->
          row.middle(
              round ->
                  round.gc().flatMap(GcActivity::pauseSeconds).map(seconds -> seconds * 1000))),
  MEAN_MS(row -> row.median(round -> round.load().latency().meanMillis())),
  PREDICTED_RPS(row -> row.median(Measurement::predictedRps)),
  OF_PREDICTED_PCT(
      row ->
          row.median(
              round ->
                  round.predictedRps().map(predicted -> 100 * round.load().okRps() / predicted))),
  WAITING_AT_ONCE(row -> row.middle(round -> round.prediction().map(Prediction::atOnce))),
  LONE_REQUEST_MS(
      row ->
          row.median(
              round -> round.prediction().map(law -> 1000 * Durations.inSeconds(law.each())))),
  OK_P50_MS(row -> row.okPercentile(50, LoadResult::okP50Millis)),
  OK_P99_MS(row -> row.okPercentile(99, LoadResult::okP99Millis));

  private final Function<Row, Optional<Double>> rule;

  Figure(Function<Row, Optional<Double>> rule) {
    this.rule = rule;
  }

  public static Figure of(Metric metric) {
    return valueOf(metric.name());
  }

  public Optional<Double> of(Row row) {
    return rule.apply(row);
  }

  /** Its value in each successful round that has one. */
  public List<Double> eachRound(Row row) {
    return row.eachRound().stream().flatMap(round -> of(round).stream()).toList();
  }

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
