package dev.hellobench.measure;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The offered rates of a run.
 *
 * @param rates in ascending order. With an {@code slo} they are the steps of each trial's sweep,
 *     and otherwise each gets a table
 * @param slo the p99 within which each trial seeks the highest rate
 */
public record Pacing(List<Integer> rates, Optional<Duration> slo) {}
