package dev.hellobench.model;

import java.time.Duration;

/** CPU time that a process used within a span of time. */
public record CpuUse(Duration cpu, Duration elapsed) {

  public double busyCores() {
    return Durations.inSeconds(cpu) / Durations.inSeconds(elapsed);
  }
}
