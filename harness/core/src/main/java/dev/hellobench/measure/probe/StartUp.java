package dev.hellobench.measure.probe;

import java.time.Duration;
import java.util.Optional;

/**
 * The start of a server that had the machine to itself.
 *
 * @param took from the start of its process to its first right answer
 * @param residentBytes just after that answer
 */
public record StartUp(Duration took, Optional<Long> residentBytes) {}
