package dev.hellobench.measure.probe;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.Host;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.CpuClock;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Watches what all programs together do on the cores of a trial. */
public final class MachineProbe {
  private final Predicate<Integer> serverCores;
  private final Predicate<Integer> toolCores;

  private final Supplier<Duration> probesCpu;
  private final Host serverHost;
  private final List<Host> toolHosts;
  private Map<Host, CoreTimes> atStart = Map.of();
  private Duration harnessAtStart = Duration.ZERO;
  private CoreTimes.Times onAllCores = CoreTimes.Times.NONE;
  private CoreTimes.Times onServerCores = CoreTimes.Times.NONE;
  private CoreTimes.Times onToolCores = CoreTimes.Times.NONE;
  private Duration harness = Duration.ZERO;

  /** {@code probesCpu} is that of the processes which watch on the harness's behalf. */
  public MachineProbe(
      Optional<Pinning> pinning,
      Supplier<Duration> probesCpu,
      Host serverHost,
      List<Host> toolHosts) {
    this.serverHost = serverHost;
    this.toolHosts = toolHosts;
    this.probesCpu = probesCpu;
    serverCores = core -> pinning.map(cores -> cores.serverCores().contains(core)).orElse(true);
    toolCores = core -> pinning.map(cores -> cores.toolCores().contains(core)).orElse(true);
  }

  public void start() throws IOException {
    atStart = read();
    harnessAtStart = harnessCpu();
  }

  /** Adds the time since {@link #start} to the earlier spans. */
  public void stop() throws IOException {
    Map<Host, CoreTimes> atEnd = read();
    BiFunction<Collection<Host>, Predicate<Integer>, CoreTimes.Times> spent =
        (hosts, cores) -> sum(atEnd, hosts, cores).minus(sum(atStart, hosts, cores));
    onAllCores = onAllCores.plus(spent.apply(atEnd.keySet(), serverCores.or(toolCores)));
    onServerCores = onServerCores.plus(spent.apply(List.of(serverHost), serverCores));
    onToolCores = onToolCores.plus(spent.apply(toolHosts, toolCores));
    if (atEnd.containsKey(Host.local())) {
      harness = harness.plus(harnessCpu().minus(harnessAtStart));
    }
  }

  /** Over all spans. */
  public Optional<MachineUse> use() {
    if (onAllCores.allMillis() <= 0) {
      return Optional.empty(); // Some sandboxes show only zeros.
    }
    return Optional.of(
        new MachineUse(
            Duration.ofMillis(onAllCores.allMillis()),
            Duration.ofMillis(onAllCores.busyMillis()),
            harness,
            onServerCores.idleShare(),
            onToolCores.idleShare()));
  }

  private Map<Host, CoreTimes> read() throws IOException {
    Map<Host, CoreTimes> times = new HashMap<>();
    for (Host host : Stream.concat(Stream.of(serverHost), toolHosts.stream()).distinct().toList()) {
      times.put(host, CoreTimes.read(host));
    }
    return times;
  }

  private static CoreTimes.Times sum(
      Map<Host, CoreTimes> times, Collection<Host> hosts, Predicate<Integer> cores) {
    return hosts.stream()
        .map(host -> requireNonNull(times.get(host)).of(cores))
        .reduce(CoreTimes.Times.NONE, CoreTimes.Times::plus);
  }

  private Duration harnessCpu() {
    Duration own = CpuClock.read(ProcessHandle.current().pid()).orElse(Duration.ZERO);
    return own.plus(probesCpu.get());
  }
}
