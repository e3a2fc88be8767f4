package dev.hellobench.measure.probe;

import dev.hellobench.measure.TrialFailure;
import java.time.Duration;
import java.util.Optional;
import oshi.SystemInfo;

/** The CPU time that a process has used so far. */
public record CpuClock(ProcessHandle process) {
  public Duration read() throws TrialFailure {
    return process
        .info()
        .totalCpuDuration()
        .or(this::fromSystem)
        .orElseThrow(() -> new TrialFailure("the server's CPU time could not be read."));
  }

  /** Slower, but on macOS Java knows only its own. */
  private Optional<Duration> fromSystem() {
    return Optional.ofNullable(
            new SystemInfo().getOperatingSystem().getProcess(Math.toIntExact(process.pid())))
        .map(found -> Duration.ofMillis(found.getUserTime() + found.getKernelTime()));
  }
}
