package dev.hellobench.results;

import static dev.hellobench.results.Rule.gc;
import static dev.hellobench.results.Rule.geometricMean;
import static dev.hellobench.results.Rule.high;
import static dev.hellobench.results.Rule.highest;
import static dev.hellobench.results.Rule.low;
import static dev.hellobench.results.Rule.lowest;
import static dev.hellobench.results.Rule.measured;
import static dev.hellobench.results.Rule.median;
import static dev.hellobench.results.Rule.middle;
import static dev.hellobench.results.Rule.okPercentile;
import static dev.hellobench.results.Rule.partOfCpu;
import static dev.hellobench.results.Rule.percentile;
import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.diagnosis.LoadSettings.Prediction;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.PhasesResult;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.HeldMemory;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.probe.StartUp;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import dev.hellobench.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Every figure of a row: its heading, unit, kind and rule. The name in lower case is its key in
 * CSV, JSON and claims.
 *
 * <p>The order is that of the CSV's columns, so a new figure goes at the end.
 */
@SuppressWarnings("ImmutableEnumChecker") // Messages and rules do not change.
public enum Figure {
  OK_RPS(Message.of("ok/s"), Unit.PER_SECOND, Kind.RATE, median(Readings::okRps)),
  OK_RPS_LOW(Message.of("lowest ok/s"), Unit.PER_SECOND, Kind.CONTEXT, low(Readings::okRps)),
  OK_RPS_HIGH(Message.of("highest ok/s"), Unit.PER_SECOND, Kind.CONTEXT, high(Readings::okRps)),
  REPORTED_RPS(
      Message.of("reported/s"), Unit.PER_SECOND, Kind.HEADLINE, median(Readings::reportedRps)),
  ERROR_PCT(
      Message.of("err %"),
      Unit.PERCENT,
      Kind.TALLY,
      median(round -> round.load().flatMap(LoadResult::errorPercent)).forRows(Row::errorPercent)),
  P50_MS(Message.of("p50 ms"), Unit.MILLISECONDS, Kind.LATENCY, percentile(50, Latency::p50Millis)),
  P90_MS(Message.of("p90 ms"), Unit.MILLISECONDS, Kind.LATENCY, percentile(90, Latency::p90Millis)),
  P99_MS(Message.of("p99 ms"), Unit.MILLISECONDS, Kind.LATENCY, percentile(99, Latency::p99Millis)),
  MAX_MS(
      Message.of("max ms"),
      Unit.MILLISECONDS,
      Kind.CONTEXT,
      highest(round -> round.latency().flatMap(Latency::maxMillis))),
  REQUESTS_PER_CONNECTION(
      Message.of("req/conn"),
      Unit.NONE,
      Kind.AMOUNT,
      median(measured(Measurement::requestsPerConnection))),
  CPU_US_PER_REQUEST(
      Message.of("CPU µs"),
      Unit.MICROSECONDS,
      Kind.AMOUNT,
      geometricMean(measured(Measurement::cpuMicrosPerRequest))),
  RSS_MB(
      Message.of("RSS MB"),
      Unit.MEGABYTES,
      Kind.AMOUNT,
      median(round -> round.server().flatMap(ServerUse::peakResidentBytes)).times(1.0 / (1 << 20))),
  THREADS(
      Message.of("threads"),
      Unit.NONE,
      Kind.AMOUNT,
      middle(round -> round.server().flatMap(ServerUse::peakThreads))),
  YOUNG_GCS(
      Message.of("young GCs"), Unit.NONE, Kind.EVENTS, middle(gc(GcActivity::youngCollections))),
  YOUNG_GC_MS(
      Message.of("young GC ms"),
      Unit.MILLISECONDS,
      Kind.AMOUNT,
      middle(gc(GcActivity::youngSeconds)).times(1000)),
  FULL_GCS(Message.of("full GCs"), Unit.NONE, Kind.TALLY, highest(gc(GcActivity::fullCollections))),
  FULL_GC_MS(
      Message.of("full GC ms"),
      Unit.MILLISECONDS,
      Kind.CONTEXT,
      highest(gc(GcActivity::fullSeconds)).times(1000)),
  ALLOC_BYTES_PER_REQUEST(
      Message.of("Eden B/req"),
      Unit.BYTES,
      Kind.AMOUNT,
      median(measured(Measurement::edenBytesPerRequest))),
  TOOL_CPU_PCT(
      Message.of("tool CPU %"),
      Unit.PERCENT,
      Kind.CONTEXT,
      median(measured(Measurement::toolBusyCores)).times(100)),
  WARMUP_S(
      Message.of("warm-up s"),
      Unit.SECONDS,
      Kind.CONTEXT,
      new Rule(round -> Optional.empty(), Row::warmUpSeconds)),
  CPU_US_PER_REQUEST_LOW(
      Message.of("lowest CPU µs"),
      Unit.MICROSECONDS,
      Kind.CONTEXT,
      low(measured(Measurement::cpuMicrosPerRequest))),
  CPU_US_PER_REQUEST_HIGH(
      Message.of("highest CPU µs"),
      Unit.MICROSECONDS,
      Kind.CONTEXT,
      high(measured(Measurement::cpuMicrosPerRequest))),
  SERVER_BUSY_PCT(
      Message.of("at busy %"),
      Unit.WHOLE_PERCENT,
      Kind.CONTEXT,
      median(measured(Measurement::serverBusyShare)).times(100)),
  TOOL_CPU_US_PER_REQUEST(
      Message.of("tool CPU µs"),
      Unit.MICROSECONDS,
      Kind.AMOUNT,
      median(measured(Measurement::toolCpuMicrosPerRequest))),
  OFFERED_RPS(
      Message.of("offered/s"),
      Unit.PER_SECOND,
      Kind.CONTEXT,
      median(round -> round.detail().flatMap(LoadDetail::offeredRps)).forRows(Row::offeredRps)),
  UNANSWERED(
      Message.of("unanswered"),
      Unit.NONE,
      Kind.TALLY,
      highest(round -> round.detail().map(detail -> detail.unanswered().count()))),
  NEVER_SERVED(
      Message.of("never served"),
      Unit.NONE,
      Kind.TALLY,
      highest(round -> round.detail().map(detail -> detail.neverServed().count()))),
  GC_PAUSES(Message.of("GC pauses"), Unit.NONE, Kind.EVENTS, middle(gc(GcActivity::pauses))),
  GC_PAUSE_MS(
      Message.of("GC pause ms"),
      Unit.MILLISECONDS,
      Kind.AMOUNT,
      middle(gc(GcActivity::pauseSeconds)).times(1000)),
  MEAN_MS(
      Message.of("mean ms"),
      Unit.MILLISECONDS,
      Kind.LATENCY,
      median(round -> round.latency().flatMap(Latency::meanMillis))),
  PREDICTED_RPS(
      Message.of("predicted/s"),
      Unit.PER_SECOND,
      Kind.CONTEXT,
      median(measured(Measurement::predictedRps))),
  OF_PREDICTED_PCT(
      Message.of("% of predicted"),
      Unit.PERCENT,
      Kind.AMOUNT,
      median(measured(Measurement::percentOfPredicted))),
  WAITING_AT_ONCE(
      Message.of("at once"),
      Unit.NONE,
      Kind.CONTEXT,
      middle(round -> round.prediction().map(Prediction::atOnce))),
  LONE_REQUEST_MS(
      Message.of("lone ms"),
      Unit.MILLISECONDS,
      Kind.CONTEXT,
      median(round -> round.prediction().map(law -> 1000 * Durations.inSeconds(law.each())))),
  OK_P50_MS(
      Message.of("ok p50 ms"),
      Unit.MILLISECONDS,
      Kind.LATENCY,
      okPercentile(50, LoadResult::okP50Millis)),
  OK_P99_MS(
      Message.of("ok p99 ms"),
      Unit.MILLISECONDS,
      Kind.LATENCY,
      okPercentile(99, LoadResult::okP99Millis)),
  USER_CPU_US_PER_REQUEST(
      Message.of("user µs"),
      Unit.MICROSECONDS,
      Kind.AMOUNT,
      partOfCpu(measured(Measurement::userCpuMicrosPerRequest), kernel -> 1 - kernel)),
  KERNEL_CPU_US_PER_REQUEST(
      Message.of("kernel µs"),
      Unit.MICROSECONDS,
      Kind.AMOUNT,
      partOfCpu(measured(Measurement::kernelCpuMicrosPerRequest), kernel -> kernel)),
  CONTEXT_SWITCHES_PER_REQUEST(
      Message.of("context switches"),
      Unit.NONE,
      Kind.AMOUNT,
      median(measured(Measurement::contextSwitchesPerRequest))),
  THREADS_STARTED_PER_REQUEST(
      Message.of("threads started"),
      Unit.NONE,
      Kind.AMOUNT,
      median(measured(Measurement::threadsStartedPerRequest))),
  STARTUP_MS(
      Message.of("start-up ms"),
      Unit.MILLISECONDS,
      Kind.AMOUNT,
      median(round -> round.startUp().map(start -> start.took().toMillis()))),
  IDLE_RSS_MB(
      Message.of("idle MB"),
      Unit.MEGABYTES,
      Kind.AMOUNT,
      median(round -> round.startUp().flatMap(StartUp::residentBytes)).times(1.0 / (1 << 20))),
  KB_PER_WAITING_REQUEST(
      Message.of("KB per waiting request"),
      Unit.KILOBYTES,
      Kind.AMOUNT,
      median(round -> round.held().flatMap(HeldMemory::bytesPerRequest)).times(1.0 / 1024)),
  MOST_WAITING(
      Message.of("most waiting"),
      Unit.NONE,
      Kind.CONTEXT,
      lowest(round -> round.held().map(HeldMemory::mostWaiting))),
  HEAP_FULL_AT(
      Message.of("heap full at"),
      Unit.NONE,
      Kind.CONTEXT,
      lowest(round -> round.held().flatMap(HeldMemory::heapFullAt))),
  IN_TIME_PCT(
      Message.of("in time %"),
      Unit.PERCENT,
      Kind.AMOUNT,
      median(round -> round.phases().map(PhasesResult::inTimeShare)).times(100)),
  MOST_IN_FLIGHT(
      Message.of("most in flight"),
      Unit.NONE,
      Kind.AMOUNT,
      middle(round -> round.phases().map(result -> result.phased().mostInFlight()))),
  RECOVERY_S(
      Message.of("recovery s"),
      Unit.SECONDS,
      Kind.CONTEXT,
      Rule.ifEveryRoundHasIt(
          round ->
              round.recovery().flatMap(PhasesResult.Recovery::took).map(Durations::inSeconds))),
  FIRST_KIND_P99_MS(
      Message.of("first kind p99 ms"), Unit.MILLISECONDS, Kind.LATENCY, Rule.ofFirstKind()),
  SERVICE_BUSY_PCT(
      Message.of("service busy %"),
      Unit.WHOLE_PERCENT,
      Kind.CONTEXT,
      median(measured(Measurement::busiestServiceShare)).times(100)),
  GC_PAUSE_PCT(
      Message.of("paused %"),
      Unit.PERCENT,
      Kind.AMOUNT,
      median(measured(Measurement::pausedShare)).times(100)),
  GC_PAUSE_P50_MS(
      Message.of("pause p50 ms"), Unit.MILLISECONDS, Kind.AMOUNT, Rule.pausePercentile(50)),
  GC_PAUSE_P99_MS(
      Message.of("pause p99 ms"), Unit.MILLISECONDS, Kind.AMOUNT, Rule.pausePercentile(99)),
  GC_PAUSE_MAX_MS(
      Message.of("longest pause ms"),
      Unit.MILLISECONDS,
      Kind.CONTEXT,
      highest(round -> round.gcLog().flatMap(GcActivity.Logged::longestMillis))),
  ALLOCATION_STALLS(
      Message.of("allocation stalls"),
      Unit.NONE,
      Kind.EVENTS,
      middle(round -> round.gcLog().map(GcActivity.Logged::allocationStalls)));

  /** How a claim must treat a figure. */
  public enum Kind {
    AMOUNT,
    /** Only a lower bound where the load tool, or the rate that it offered, was the limit. */
    RATE,
    /** What the tool printed, whatever its own part in that. A lower bound at a fixed rate. */
    HEADLINE,
    /** Only a lower bound where some requests waited without being timed. */
    LATENCY,
    /** One more or one fewer could have fallen into the measured time. */
    EVENTS,
    /** A count of problems. One in any round counts. */
    TALLY,
    /** Explains the other figures. No claim can name it. */
    CONTEXT
  }

  private final Message heading;
  private final Unit unit;
  private final Kind kind;
  private final Rule rule;

  Figure(Message heading, Unit unit, Kind kind, Rule rule) {
    this.heading = heading;
    this.unit = unit;
    this.kind = kind;
    this.rule = rule;
  }

  /** Those that a claim can name, by their keys. */
  public static Map<String, Figure> claimable() {
    return Names.index(
        Stream.of(values()).filter(figure -> figure.kind != Kind.CONTEXT).toList(), Figure::key);
  }

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** In the reader's language. */
  public String heading() {
    return heading.text();
  }

  public Unit unit() {
    return unit;
  }

  public Kind kind() {
    return kind;
  }

  /** False for a rate, and for other figures of which more is better. */
  public boolean lowerIsBetter() {
    return !List.of(OK_RPS, OFFERED_RPS, REPORTED_RPS, IN_TIME_PCT, MOST_WAITING).contains(this);
  }

  public Optional<Double> of(Row row) {
    return row.corrected(this).or(() -> rule.ofRow().apply(row));
  }

  public Optional<Double> of(Readings load) {
    return rule.ofOneLoad().apply(load);
  }

  /** Its value in each successful round that has one. */
  public List<Double> eachRound(Row row) {
    return row.eachRound().stream().flatMap(round -> of(round).stream()).toList();
  }

  /** As a table shows it. */
  public String cell(Row row) {
    return unit.format(of(row));
  }

  public String cell(Readings load) {
    return unit.format(of(load));
  }

  /** Its name in a comparison, where each value has its unit. */
  public String title() {
    return switch (this) {
      case CPU_US_PER_REQUEST -> tr("CPU time per request");
      case OK_RPS -> tr("requests per second");
      case P99_MS -> "p99";
      case FIRST_KIND_P99_MS -> tr("p99 of the first kind of request");
      case IN_TIME_PCT -> tr("successes in time");
      case KB_PER_WAITING_REQUEST -> tr("memory per waiting request");
      case ALLOC_BYTES_PER_REQUEST -> tr("allocation per request");
      default -> heading();
    };
  }
}
