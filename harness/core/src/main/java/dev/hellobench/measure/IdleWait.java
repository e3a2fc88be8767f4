package dev.hellobench.measure;

import dev.hellobench.host.Host;
import dev.hellobench.host.machine.PortPool;
import dev.hellobench.host.machine.PortPool.FreePorts;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.probe.MachineProbe;
import dev.hellobench.measure.probe.MachineState;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Waits before a measurement until the machine is idle and has free ports, so that one trial does
 * not disturb the next. A machine that stays busy is measured anyway, with a warning.
 */
public final class IdleWait {
  private static final Duration SAMPLE_TIME = Duration.ofMillis(150);
  private static final double BUSY_SHARE = 0.2;

  // A limit on all waits together, so that a busy machine cannot delay a run for ever.
  private static final Duration BUDGET_AT_START = Duration.ofSeconds(5);
  private static final int BUDGET_PERCENT_OF_RUN = 10;

  private final Supplier<MachineProbe> probes;

  private final Optional<PortPool> pool;
  private final long startNanos = System.nanoTime();
  private Duration spent = Duration.ZERO;

  IdleWait(Supplier<MachineProbe> probes, Optional<PortPool> pool) {
    this.probes = probes;
    this.pool = pool;
  }

  public static IdleWait of(ServerLauncher launcher, List<Host> loadHosts) {
    Host server = launcher.host();
    // The ports are those of the load's machine, and Linux recycles them on loopback alone.
    Host loadHost = loadHosts.get(0);
    Optional<PortPool> pool = loadHost.network().portPool();
    if (!loadHost.equals(server)) {
      pool = pool.map(ports -> new PortPool(ports.first(), ports.last(), false));
    }
    return new IdleWait(
        () -> new MachineProbe(launcher.pinning(), () -> Duration.ZERO, server, loadHosts), pool);
  }

  /**
   * Returns the machine's state before the load. If {@code longestWait} is zero, the CPU is not
   * checked.
   */
  MachineState await(Load load, boolean connectionsReused, Duration longestWait)
      throws IOException {
    Duration earned =
        Durations.since(startNanos).multipliedBy(BUDGET_PERCENT_OF_RUN).dividedBy(100);
    Duration budget = BUDGET_AT_START.plus(earned).minus(spent);
    Duration limit = Collections.min(List.of(longestWait, budget));
    long waitStartNanos = System.nanoTime();
    Duration waited = Duration.ZERO;
    while (true) {
      boolean quiet = longestWait.isZero() || isQuiet();
      Optional<FreePorts> ports =
          pool.map(known -> known.freePortsFor(ServerUrl.port(load.server())));
      boolean portsToWaitFor =
          ports
              .filter(free -> load.connections() <= free.all())
              .filter(free -> !free.suffices(load.connections(), connectionsReused))
              .isPresent();
      if ((quiet && !portsToWaitFor) || waited.compareTo(limit) >= 0) {
        spent = spent.plus(waited);
        return new MachineState(waited, ports, Optional.empty());
      }
      waited = Durations.since(waitStartNanos);
    }
  }

  /** Whether that load would lack ports at this moment. */
  boolean lacksPorts(Load load, boolean connectionsReused) {
    return pool.map(known -> known.freePortsFor(ServerUrl.port(load.server())))
        .filter(free -> !free.suffices(load.connections(), connectionsReused))
        .isPresent();
  }

  private boolean isQuiet() throws IOException {
    MachineProbe machine = probes.get();
    machine.start();
    LockSupport.parkNanos(SAMPLE_TIME.toNanos());
    machine.stop();
    return machine.use().filter(use -> use.othersShare(Duration.ZERO) >= BUSY_SHARE).isEmpty();
  }
}
