package dev.hellobench.model;

import java.util.Optional;

/**
 * What the collector did between the first and the last jstat sample.
 *
 * @param edenBytes Eden consumed, which includes the unused rest of each thread's allocation buffer
 */
public record GcActivity(
    Optional<Long> youngCollections,
    Optional<Double> youngSeconds,
    Optional<Long> fullCollections,
    Optional<Double> fullSeconds,
    Optional<Long> edenBytes) {}
