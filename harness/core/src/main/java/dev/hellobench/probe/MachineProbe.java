package dev.hellobench.probe;

import dev.hellobench.model.MachineUse;
import dev.hellobench.model.Pinning;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Watches what all programs together do on the cores of a trial. */
public final class MachineProbe implements Probe<MachineUse> {
  private final Predicate<Integer> serverCores;
  private final Predicate<Integer> toolCores;

  private final Supplier<Duration> probesCpu;
  private CoreTimes atStart = new CoreTimes(Map.of());
  private Duration harnessAtStart = Duration.ZERO;

  public MachineProbe(Optional<Pinning> pinning) {
    this(pinning, () -> Duration.ZERO);
  }

  /** {@code probesCpu} is that of the processes which watch on the harness's behalf. */
  public MachineProbe(Optional<Pinning> pinning, Supplier<Duration> probesCpu) {
    this.probesCpu = probesCpu;
    serverCores = core -> pinning.map(cores -> cores.serverCores().contains(core)).orElse(true);
    toolCores = core -> pinning.map(cores -> cores.toolCores().contains(core)).orElse(true);
  }

  @Override
  public void start() throws IOException {
    atStart = CoreTimes.read();
    harnessAtStart = harnessCpu();
  }

  @Override
  public Optional<MachineUse> finish() throws IOException {
    CoreTimes atEnd = CoreTimes.read();
    Function<Predicate<Integer>, CoreTimes.Times> spent =
        cores -> atEnd.of(cores).minus(atStart.of(cores));
    CoreTimes.Times all = spent.apply(serverCores.or(toolCores));
    if (all.allMillis() <= 0) {
      return Optional.empty(); // Some sandboxes show only zeros.
    }
    return Optional.of(
        new MachineUse(
            Duration.ofMillis(all.allMillis()),
            Duration.ofMillis(all.busyMillis()),
            harnessCpu().minus(harnessAtStart),
            spent.apply(serverCores).idleShare(),
            spent.apply(toolCores).idleShare()));
  }

  private Duration harnessCpu() {
    return ProcessHandle.current()
        .info()
        .totalCpuDuration()
        .orElse(Duration.ZERO)
        .plus(probesCpu.get());
  }
}
