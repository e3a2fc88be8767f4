package dev.hellobench.model;

import java.time.Duration;

/** What the server's process used while it was measured. */
public record ServerUse(
    Duration userCpu, Duration kernelCpu, long peakResidentBytes, int peakThreads) {

  public Duration cpu() {
    return userCpu.plus(kernelCpu);
  }
}
