package dev.hellobench.measure.probe;

import dev.hellobench.host.machine.PortPool.FreePorts;
import java.time.Duration;
import java.util.Optional;

/**
 * The state of the machine around a measurement.
 *
 * @param waited for the machine to become idle, before the load
 * @param ports at the start of the load
 */
public record MachineState(
    Duration waited, Optional<FreePorts> ports, Optional<MachineUse> machine) {}
