package dev.hellobench.host.machine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import oshi.SystemInfo;
import oshi.hardware.HardwareAbstractionLayer;
import oshi.hardware.PowerSource;
import oshi.software.os.OperatingSystem;

/** Describes this machine, without its name or its user's, since runs get passed around. */
public final class Machines {
  private Machines() {}

  /** Another machine, on which {@code ask} runs a line of sh and returns what it printed. */
  public static Machine describeLinux(UnaryOperator<String> ask, int cores) {
    Map<String, String> limits = new LinkedHashMap<>();
    Limits.of(ask).forEach(limit -> limits.put(limit.name(), limit.value()));
    String kilobytes = ask.apply("grep MemTotal /proc/meminfo").replaceAll("[^0-9]", "");
    return new Machine(
        ask.apply("(. /etc/os-release && echo $NAME $VERSION_ID)"),
        ask.apply("uname -m").replace("x86_64", "amd64"),
        ask.apply("grep -m1 'model name' /proc/cpuinfo").replaceFirst(".*?:\\s*", ""),
        cores,
        kilobytes.isEmpty() ? 0 : 1024 * Long.parseLong(kilobytes),
        false,
        limits);
  }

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
