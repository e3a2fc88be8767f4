package dev.hellobench.measure;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import java.util.Optional;

/**
 * How long a run's parts take.
 *
 * @param duration the measured window of one trial
 * @param warmUpLimit a server that has not settled by then is measured anyway, and marked
 * @param timeout how long a client waits for one answer
 * @param budget for each tool, the time after which no further round is taken
 * @param waitingRounds fewer rounds for the scenarios in which requests wait
 */
public record Timing(
    Duration duration,
    Duration warmUpLimit,
    Duration timeout,
    int rounds,
    Optional<Duration> budget,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Integer> waitingRounds) {}
