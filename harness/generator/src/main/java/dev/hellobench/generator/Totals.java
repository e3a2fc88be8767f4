package dev.hellobench.generator;

import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;

/** The counts of a load. "In time" means before the end of the load, not in the drain after it. */
final class Totals {
  private static final int SIGNIFICANT_DIGITS = 3;

  final Histogram latencyMicros = newHistogram();
  final Histogram okLatencyMicros = newHistogram();
  final Histogram lagMicros = newHistogram();
  final Map<ErrorKind, Long> errors = new EnumMap<>(ErrorKind.class);
  final Map<ErrorKind, String> firstErrors = new EnumMap<>(ErrorKind.class);

  final Map<Integer, Long> statuses = new TreeMap<>();
  long sent;
  long sentInTime;
  long completed;
  long completedInTime;
  long ok;
  long okInTime;
  long lost;
  long connectionsOpened;
  long pollingNanos;
  long mostInFlight;
  // The rates of a closed loop.
  double completedRps;
  double okRps;
  Waiting unanswered = Waiting.NONE;
  Waiting neverServed = Waiting.NONE;

  /** The histogram grows to fit any value, so no latency is cut off. */
  static Histogram newHistogram() {
    return new Histogram(SIGNIFICANT_DIGITS);
  }

  long failed() {
    return completed - ok + lost;
  }

  void add(Totals other) {
    latencyMicros.add(other.latencyMicros);
    okLatencyMicros.add(other.okLatencyMicros);
    lagMicros.add(other.lagMicros);
    other.errors.forEach((kind, count) -> errors.merge(kind, count, Long::sum));
    other.firstErrors.forEach(firstErrors::putIfAbsent);
    other.statuses.forEach((status, count) -> statuses.merge(status, count, Long::sum));
    mostInFlight += other.mostInFlight;
    sent += other.sent;
    sentInTime += other.sentInTime;
    completed += other.completed;
    completedInTime += other.completedInTime;
    ok += other.ok;
    okInTime += other.okInTime;
    completedRps += other.completedRps;
    okRps += other.okRps;
    lost += other.lost;
    connectionsOpened += other.connectionsOpened;
    pollingNanos += other.pollingNanos;
    unanswered = unanswered.plus(other.unanswered);
    neverServed = neverServed.plus(other.neverServed);
  }
}
