package dev.hellobench.generator;

import java.time.Duration;
import java.util.List;

/**
 * The result of one load.
 *
 * @param cpu the CPU time of the whole generator during the load
 * @param liveHeapBytes measured after a full garbage collection, with the connections still open
 */
record LoadResult(
    LoadSpec load,
    Totals totals,
    Breakdown breakdown,
    List<Timeline.Second> seconds,
    Duration cpu,
    long liveHeapBytes) {}
