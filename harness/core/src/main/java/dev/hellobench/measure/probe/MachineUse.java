package dev.hellobench.measure.probe;

import dev.hellobench.text.Durations;
import java.time.Duration;

/**
 * How the cores of a trial were used, by all programs together.
 *
 * @param available the length of the window times the number of cores
 * @param busy includes what a hypervisor gave to other machines
 * @param harness the part of it that hellobench and its jstat used
 */
public record MachineUse(
    Duration available,
    Duration busy,
    Duration harness,
    double serverCoresIdleShare,
    double toolCoresIdleShare) {

  /** The share of the cores that went neither to the harness nor to that other work of ours. */
  public double othersShare(Duration ours) {
    return Math.max(
        0, Durations.inSeconds(busy.minus(harness).minus(ours)) / Durations.inSeconds(available));
  }
}
