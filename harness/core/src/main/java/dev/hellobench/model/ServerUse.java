package dev.hellobench.model;

import java.time.Duration;
import java.util.Optional;

/**
 * What the server's process used while it was measured.
 *
 * @param busiestThreadCpu looked up only where the server has several cores
 */
public record ServerUse(
    Duration userCpu,
    Duration kernelCpu,
    long peakResidentBytes,
    int peakThreads,
    Optional<Duration> busiestThreadCpu) {

  public Duration cpu() {
    return userCpu.plus(kernelCpu);
  }
}
