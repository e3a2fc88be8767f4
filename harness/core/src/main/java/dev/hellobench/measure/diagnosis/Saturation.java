package dev.hellobench.measure.diagnosis;

import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.probe.MachineUse;
import dev.hellobench.measure.probe.ServerUse;
import java.time.Duration;
import java.util.Optional;

/**
 * How close each side of a measurement came to the end of its CPU, from 0 to 1. What is not known
 * counts as 0, and so is never named as the limit.
 *
 * @param thread the server's busiest thread, against one core
 */
record Saturation(double server, double thread, double tool) {
  static final double FULL = 0.9;

  // Two sides that wait for each other are both nearly full. The tool then gets the blame unless
  // the server is clearly busier, since "at least this fast" is true either way.
  private static final double CLEARLY_BUSIER = 0.03;

  private static final double LEAST_SHARE_TO_BE_SQUEEZED = 0.4;

  static Saturation of(Load load, Measurement measurement) {
    Optional<MachineUse> machine = measurement.machine();
    // An open loop polls, and shared cores are also idle when the tool is not.
    boolean idleTellsOfTool =
        load.rate().isEmpty() && measurement.setting().filter(LoadSettings::pinned).isPresent();
    double server = measurement.serverBusyShare().orElse(0.0);
    double tool = measurement.toolBusyShare().orElse(0.0);
    Optional<Duration> threadCpu = measurement.server().flatMap(ServerUse::busiestThreadCpu);
    Optional<Double> toolIdle = machine.map(MachineUse::toolCoresIdleShare);
    return new Saturation(
        withIdle(server, tool, machine.map(MachineUse::serverCoresIdleShare)),
        Math.min(1, threadCpu.flatMap(measurement::shareOfWindow).orElse(0.0)),
        idleTellsOfTool ? withIdle(tool, server, toolIdle) : tool);
  }

  /**
   * A busy side is also out of CPU if interrupts or other programs take the rest of it. That is the
   * weaker evidence, so it does not count against another side that is full by itself.
   */
  private static double withIdle(double own, double other, Optional<Double> idleShare) {
    return own >= LEAST_SHARE_TO_BE_SQUEEZED && other < FULL
        ? Math.max(own, 1 - idleShare.orElse(1.0))
        : own;
  }

  boolean toolIsTheLimit() {
    return tool >= FULL && tool >= Math.max(server, thread) - CLEARLY_BUSIER;
  }
}
