package dev.hellobench.measure.load.tools;

import dev.hellobench.measure.load.Latency;

/** What is left of a report that was trimmed of its counts, so that its errors are unknown. */
public record RateOnly(double reportedRps, Latency latency) {}
