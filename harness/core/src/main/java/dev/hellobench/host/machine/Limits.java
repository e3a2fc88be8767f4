package dev.hellobench.host.machine;

import static dev.hellobench.text.Messages.tr;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.hellobench.host.Platform;
import dev.hellobench.host.process.CommandOutput;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The system's limits on files and sockets. They are only read, never changed. */
public final class Limits {
  private static final int ENOUGH_FILES = 11_000;
  private static final int ENOUGH_BACKLOG = 4096;
  private static final int ENOUGH_PORTS = 28_000;
  private static final String TCP_KEY =
      "HKLM\\SYSTEM\\CurrentControlSet\\Services\\Tcpip\\Parameters";
  static final String PORT_RANGE = "port range";
  static final String PORT_REUSE = "tcp_tw_reuse";

  private Limits() {}

  public static List<MachineCheck> read() {
    return switch (Platform.current()) {
      case LINUX ->
          linux(key -> SystemFiles.firstLine(Path.of("/proc/sys", key.replace('.', '/'))));
      case MACOS -> macos(key -> CommandOutput.ofSuccess("sysctl", "-n", key));
      case WINDOWS ->
          windows(
              output("netsh", "int", "ipv4", "show", "dynamicport", "tcp"),
              output("reg", "query", TCP_KEY, "/v", "TcpTimedWaitDelay"));
      case OTHER -> List.of(openFiles());
    };
  }

  /** Each limit's value by its name. */
  static Map<String, String> values(List<MachineCheck> limits) {
    Map<String, String> values = new LinkedHashMap<>();
    limits.forEach(limit -> values.put(limit.name(), limit.value()));
    return values;
  }

  static List<MachineCheck> of(UnaryOperator<String> shell) {
    Function<String, Optional<String>> ask = line -> shell.apply(line).lines().findFirst();
    return linux(
        MachineCheck.fine("ulimit -n", ask.apply("ulimit -n").orElse("unknown")),
        key -> ask.apply("cat /proc/sys/" + key.replace('.', '/')));
  }

  static List<MachineCheck> linux(Function<String, Optional<String>> sysctl) {
    return linux(openFiles(), sysctl);
  }

  private static List<MachineCheck> linux(
      MachineCheck openFiles, Function<String, Optional<String>> sysctl) {
    List<Integer> range = numbers(sysctl.apply("net.ipv4.ip_local_port_range").orElse(""));
    String reuse = sysctl.apply("net.ipv4.tcp_tw_reuse").orElse("unknown");
    return List.of(
        openFiles,
        backlog("net.core.somaxconn", sysctl),
        ports(range, "sudo sysctl -w net.ipv4.ip_local_port_range='10000 65535'"),
        MachineCheck.of(
            PORT_REUSE,
            reuse,
            reuse.equals("0"),
            tr(
                "Closed connections keep their ports for 60 s, so hello-close can run out of them."
                    + " Run: {0}",
                "sudo sysctl -w net.ipv4.tcp_tw_reuse=2")),
        // People often change it, but it does not shorten TIME_WAIT, so any value is fine.
        MachineCheck.fine(
            "tcp_fin_timeout", sysctl.apply("net.ipv4.tcp_fin_timeout").orElse("unknown")));
  }

  static List<MachineCheck> macos(Function<String, Optional<String>> sysctl) {
    List<Integer> range =
        numbers(
            sysctl.apply("net.inet.ip.portrange.first").orElse("")
                + " "
                + sysctl.apply("net.inet.ip.portrange.last").orElse(""));
    return List.of(
        openFiles(),
        backlog("kern.ipc.somaxconn", sysctl),
        ports(range, "sudo sysctl -w net.inet.ip.portrange.first=10000"),
        timeWait(sysctl));
  }

  private static MachineCheck timeWait(Function<String, Optional<String>> sysctl) {
    List<Integer> millis = numbers(sysctl.apply("net.inet.tcp.msl").orElse(""));
    if (millis.isEmpty()) {
      return MachineCheck.unknown("tcp.msl");
    }
    return MachineCheck.of(
        "tcp.msl",
        millis.get(0) + " ms",
        millis.get(0) > 1000,
        tr(
            "Closed connections keep their ports for twice that, so hello-close can run out of"
                + " them. Run: {0}",
            "sudo sysctl -w net.inet.tcp.msl=100"));
  }

  /** The labels in netsh's output are translated, so its numbers are taken by their order. */
  static List<MachineCheck> windows(String netsh, String registry) {
    List<Integer> startAndCount = numbers(netsh);
    List<Integer> range =
        startAndCount.size() == 2
            ? List.of(startAndCount.get(0), startAndCount.get(0) + startAndCount.get(1) - 1)
            : List.of();
    Matcher delay = Pattern.compile("0x([0-9a-fA-F]{1,7})\\b").matcher(registry);
    return List.of(
        ports(
            range,
            tr(
                "{0} (as administrator)",
                "netsh int ipv4 set dynamicport tcp start=10000 num=55000")),
        MachineCheck.fine(
            "TcpTimedWaitDelay",
            delay.find() ? Integer.parseInt(delay.group(1), 16) + " s" : "default"));
  }

  /** Java raises its soft limit to the hard one, and every process that we start inherits that. */
  public static Optional<Long> mostOpenFiles() {
    return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
        ? Optional.of(unix.getMaxFileDescriptorCount())
        : Optional.empty();
  }

  private static MachineCheck openFiles() {
    Optional<Long> limit = mostOpenFiles();
    if (limit.isEmpty()) {
      return MachineCheck.unknown("ulimit -n");
    }
    return MachineCheck.of(
        "ulimit -n",
        limit.get().toString(),
        limit.get() < ENOUGH_FILES,
        tr(
            "Each connection needs a file descriptor, so runs with more than about {0} connections"
                + " fail. Raise the hard limit (ulimit -Hn), then run: ulimit -n 65536",
            limit.get()));
  }

  private static MachineCheck backlog(String key, Function<String, Optional<String>> sysctl) {
    List<Integer> limit = numbers(sysctl.apply(key).orElse(""));
    if (limit.isEmpty()) {
      return MachineCheck.unknown("somaxconn");
    }
    return MachineCheck.of(
        "somaxconn",
        limit.get(0).toString(),
        limit.get(0) < ENOUGH_BACKLOG,
        tr(
            "It caps every server's backlog, so a burst of over {0} connections waits a second or"
                + " more. Run: {1}",
            limit.get(0), "sudo sysctl -w " + key + "=" + ENOUGH_BACKLOG));
  }

  private static MachineCheck ports(List<Integer> range, String remedy) {
    if (range.size() != 2) {
      return MachineCheck.unknown(PORT_RANGE);
    }
    int count = range.get(1) - range.get(0) + 1;
    return MachineCheck.of(
        PORT_RANGE,
        range.get(0) + "-" + range.get(1),
        count < ENOUGH_PORTS,
        tr(
            "A connection per request can use up these {0} ports within seconds. Run: {1}",
            count, remedy));
  }

  private static List<Integer> numbers(String text) {
    return Pattern.compile("\\b[0-9]{1,9}\\b")
        .matcher(text)
        .results()
        .map(match -> Integer.valueOf(match.group()))
        .toList();
  }

  private static String output(String... command) {
    return CommandOutput.ofSuccess(command).orElse("");
  }
}
