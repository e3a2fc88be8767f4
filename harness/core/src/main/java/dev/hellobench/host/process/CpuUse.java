package dev.hellobench.host.process;

import dev.hellobench.text.Durations;
import java.time.Duration;

/** CPU time that a process used within a span of time. */
public record CpuUse(Duration cpu, Duration elapsed) {

  public CpuUse plus(CpuUse other) {
    return new CpuUse(cpu.plus(other.cpu), elapsed.plus(other.elapsed));
  }

  public double busyCores() {
    return Durations.inSeconds(cpu) / Durations.inSeconds(elapsed);
  }
}
