package dev.hellobench.measure.probe;

import java.time.Duration;
import java.util.Optional;

/**
 * What a service used during a server's turns. None of it counts as the server's.
 *
 * @param cores how many it could use
 * @param threads how many requests it can keep waiting at once, if that is known to be limited
 */
public record ServiceUse(
    String name,
    Duration cpu,
    Optional<Duration> busiestThreadCpu,
    int cores,
    Optional<Integer> threads) {}
