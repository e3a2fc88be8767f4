package dev.hellobench.generator;

import java.time.Duration;
import java.util.List;

/**
 * All that one load showed.
 *
 * @param cpu that of the whole generator, until the end of the load
 * @param liveHeapBytes after a full collection, with the connections still open
 */
record Outcome(
    Order order, Totals totals, List<Timeline.Second> seconds, Duration cpu, long liveHeapBytes) {}
