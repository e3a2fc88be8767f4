package dev.hellobench.host.machine;

import com.sun.management.OperatingSystemMXBean;
import dev.hellobench.host.Oshi;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import oshi.hardware.PowerSource;
import oshi.software.os.OperatingSystem;

/**
 * The computer that a run was made on, without its name or its user's name, because people share
 * runs.
 *
 * @param cores those that we may use, within a container's limits
 * @param limits the system's network and file limits, by the system's names for them
 */
public record Machine(
    String system,
    String architecture,
    String processor,
    int cores,
    long memoryBytes,
    boolean onBattery,
    Map<String, String> limits) {
  /** Another machine, on which {@code ask} runs a line of sh and returns what it printed. */
  public static Machine ofLinux(UnaryOperator<String> ask, int cores) {
    String kilobytes = ask.apply("grep MemTotal /proc/meminfo").replaceAll("[^0-9]", "");
    return new Machine(
        ask.apply("(. /etc/os-release && echo $NAME $VERSION_ID)"),
        ask.apply("uname -m").replace("x86_64", "amd64"),
        ask.apply("grep -m1 'model name' /proc/cpuinfo").replaceFirst(".*?:\\s*", ""),
        cores,
        kilobytes.isEmpty() ? 0 : 1024 * Long.parseLong(kilobytes),
        false,
        Limits.values(Limits.of(ask)));
  }

  public static Machine ofThisMachine() {
    return new Machine(
        Oshi.ask(info -> nameOf(info.getOperatingSystem())).orElse(System.getProperty("os.name")),
        System.getProperty("os.arch"),
        Oshi.ask(info -> info.getHardware().getProcessor().getProcessorIdentifier().getName())
            .orElse("unknown")
            .strip(),
        Runtime.getRuntime().availableProcessors(),
        Oshi.ask(info -> info.getHardware().getMemory().getTotal())
            .orElseGet(
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                    ::getTotalMemorySize),
        Oshi.ask(info -> info.getHardware().getPowerSources()).orElse(List.of()).stream()
            .anyMatch(PowerSource::isDischarging),
        Limits.values(Limits.read()));
  }

  private static String nameOf(OperatingSystem system) {
    return system.getFamily() + " " + system.getVersionInfo().getVersion();
  }
}
