package dev.hellobench.machine;

import dev.hellobench.model.Machine;
import java.util.LinkedHashMap;
import java.util.Map;
import oshi.SystemInfo;
import oshi.hardware.HardwareAbstractionLayer;
import oshi.hardware.PowerSource;
import oshi.software.os.OperatingSystem;

/** Describes this machine, without its name or its user's, since runs get passed around. */
public final class Machines {
  private Machines() {}

  public static Machine describe() {
    SystemInfo info = new SystemInfo();
    HardwareAbstractionLayer hardware = info.getHardware();
    OperatingSystem system = info.getOperatingSystem();
    Map<String, String> limits = new LinkedHashMap<>();
    Limits.read().forEach(limit -> limits.put(limit.name(), limit.value()));
    return new Machine(
        system.getFamily() + " " + system.getVersionInfo().getVersion(),
        System.getProperty("os.arch"),
        hardware.getProcessor().getProcessorIdentifier().getName().strip(),
        Runtime.getRuntime().availableProcessors(),
        hardware.getMemory().getTotal(),
        hardware.getPowerSources().stream().anyMatch(PowerSource::isDischarging),
        limits);
  }
}
