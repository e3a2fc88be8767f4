package dev.hellobench.measure.load;

import java.util.Optional;

/** Response times as a tool reported them. */
public record Latency(
    Optional<Double> meanMillis,
    Optional<Double> p50Millis,
    Optional<Double> p90Millis,
    Optional<Double> p99Millis,
    Optional<Double> maxMillis) {}
