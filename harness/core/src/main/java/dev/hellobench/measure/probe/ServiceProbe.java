package dev.hellobench.measure.probe;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Adds up a service's CPU time over one server's turns. In between, it works for other servers. */
public final class ServiceProbe {
  private final ServiceUse unused;
  private final Processes processes;
  private final Supplier<Duration> relayCpu;
  private final Map<Long, Long> threadMillis = new HashMap<>();
  private Map<Long, Long> threadMillisBefore = Map.of();
  private Duration cpu = Duration.ZERO;

  /** {@code unused} describes the service, before any turn. */
  public ServiceProbe(ServiceUse unused, Processes processes, Supplier<Duration> relayCpu) {
    this.unused = unused;
    this.processes = processes;
    this.relayCpu = relayCpu;
  }

  public void beginTurn() {
    threadMillisBefore = threads();
    cpu = cpu.minus(cpuSoFar());
  }

  public void endTurn() {
    cpu = cpu.plus(cpuSoFar());
    threads()
        .forEach(
            (id, millis) ->
                threadMillis.merge(
                    id, millis - threadMillisBefore.getOrDefault(id, 0L), Long::sum));
  }

  public ServiceUse use() {
    return new ServiceUse(
        unused.name(),
        cpu.isNegative() ? Duration.ZERO : cpu,
        threadMillis.values().stream().max(Long::compare).map(Duration::ofMillis),
        unused.cores(),
        unused.threads());
  }

  private Duration cpuSoFar() {
    return processes.reading().cpu().plus(relayCpu.get());
  }

  private Map<Long, Long> threads() {
    return unused.cores() > 1 ? processes.threadMillis() : Map.of();
  }
}
