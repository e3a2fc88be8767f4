package dev.hellobench.measure.http;

import java.util.List;

/**
 * A request that waits for a long time. More and more of them are sent, to find what each costs in
 * memory.
 *
 * @param counts how many wait at each reading, in ascending order
 */
public record Hold(String path, List<Integer> counts) {}
