package dev.hellobench.measure.probe;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * What the server's process used while it was measured.
 *
 * @param peakResidentBytes empty, like the threads, where it would be that of a heavier load
 * @param busiestThreadCpu looked up only where the server has several cores
 * @param contextSwitches known only on Linux, and only if its threads outlived the load
 * @param threadsStarted known only for a JVM
 * @param clockStep by how much its CPU time may be off. Released runs have none, and used a clock
 *     of 10 to 16 ms
 * @param compilerCpu the part of its CPU time that the JIT compiler used, if that is left out
 */
public record ServerUse(
    Duration userCpu,
    Duration kernelCpu,
    Optional<Long> peakResidentBytes,
    Optional<Integer> peakThreads,
    Optional<Duration> busiestThreadCpu,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Long> contextSwitches,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Long> threadsStarted,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Duration> clockStep,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Duration> compilerCpu) {

  /** With the memory and the threads of that other process, as far as they are known. */
  public ServerUse withPeaksOf(Optional<ServerUse> other) {
    return withPeaks(
        other.flatMap(ServerUse::peakResidentBytes), other.flatMap(ServerUse::peakThreads));
  }

  public ServerUse withPeaks(Optional<Long> residentBytes, Optional<Integer> threads) {
    return new ServerUse(
        userCpu,
        kernelCpu,
        residentBytes,
        threads,
        busiestThreadCpu,
        contextSwitches,
        threadsStarted,
        clockStep,
        compilerCpu);
  }

  public ServerUse withThreadsStarted(Optional<Long> started) {
    return new ServerUse(
        userCpu,
        kernelCpu,
        peakResidentBytes,
        peakThreads,
        busiestThreadCpu,
        contextSwitches,
        started,
        clockStep,
        compilerCpu);
  }

  public Duration cpu() {
    return userCpu.plus(kernelCpu);
  }

  /** The CPU time that its requests are charged with. */
  public Duration cpuOfRequests() {
    return cpu().minus(compilerCpu.orElse(Duration.ZERO));
  }

  /** The compiler hardly enters the kernel. */
  public Duration userCpuOfRequests() {
    return Collections.max(List.of(Duration.ZERO, cpuOfRequests().minus(kernelCpu)));
  }
}
