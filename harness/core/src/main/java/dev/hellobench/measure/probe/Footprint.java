package dev.hellobench.measure.probe;

import dev.hellobench.stats.Point;
import java.util.List;

/**
 * What a server held while it was measured, by the seconds since the first sample. A curve that was
 * not sampled is empty.
 *
 * @param gcMillis the collector's time so far
 */
public record Footprint(
    List<Point> heapMegabytes,
    List<Point> gcMillis,
    List<Point> threads,
    List<Point> residentMegabytes) {}
