package dev.hellobench.measure.probe;

import java.time.Duration;
import java.util.Optional;

/**
 * What the server's process used while it was measured.
 *
 * @param peakResidentBytes empty, like the threads, where it would be that of a heavier load
 * @param busiestThreadCpu looked up only where the server has several cores
 */
public record ServerUse(
    Duration userCpu,
    Duration kernelCpu,
    Optional<Long> peakResidentBytes,
    Optional<Integer> peakThreads,
    Optional<Duration> busiestThreadCpu) {

  /** With the memory and the threads of that other process, as far as they are known. */
  public ServerUse withPeaksOf(Optional<ServerUse> other) {
    return new ServerUse(
        userCpu,
        kernelCpu,
        other.flatMap(ServerUse::peakResidentBytes),
        other.flatMap(ServerUse::peakThreads),
        busiestThreadCpu);
  }

  public Duration cpu() {
    return userCpu.plus(kernelCpu);
  }
}
