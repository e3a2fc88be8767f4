package dev.hellobench.host.machine;

import dev.hellobench.host.Platform;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The local ports that connections are given.
 *
 * @param recycled the system hands a port in TIME_WAIT to a new connection, as Linux does on
 *     loopback
 */
public record PortPool(int first, int last, boolean recycled) {
  private static final Pattern RANGE = Pattern.compile("([0-9]+)-([0-9]+)");
  private static final Pattern TIME_WAIT = Pattern.compile("^TCP:.* tw ([0-9]+)");

  /**
   * The local ports that new connections can take.
   *
   * @param timeWait closed sockets that the system still remembers
   */
  public record FreePorts(int free, int all, long timeWait) {
    /** One connection per request uses thousands of ports, so half of all ports must be free. */
    public boolean suffices(int connections, boolean connectionsReused) {
      return free >= (connectionsReused ? connections : all / 2);
    }
  }

  /** Empty if the system does not tell its range. */
  public static Optional<PortPool> ofThisMachine() {
    Map<String, String> limits = Limits.values(Limits.read());
    Matcher range = RANGE.matcher(limits.getOrDefault(Limits.PORT_RANGE, ""));
    if (!range.matches()) {
      return Optional.empty();
    }
    boolean recycled = limits.getOrDefault(Limits.PORT_REUSE, "").matches("[12]");
    return Optional.of(
        new PortPool(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)), recycled));
  }

  /** What is left for connections to that port. */
  public FreePorts freePortsFor(int serverPort) {
    int all = last - first + 1;
    if (recycled) {
      return new FreePorts(all, all, timeWaitOnLinux()); // Listing the sockets takes far longer.
    }
    List<TcpSocket> sockets = TcpSocket.ofThisMachine();
    // Linux can use one local port for several destinations.
    boolean perDestination = Platform.current() == Platform.LINUX;
    long taken =
        sockets.stream()
            .filter(socket -> !perDestination || socket.foreignPort() == serverPort)
            .mapToInt(TcpSocket::localPort)
            .filter(port -> port >= first && port <= last)
            .distinct()
            .count();
    return new FreePorts(
        all - (int) taken, all, sockets.stream().filter(TcpSocket::inTimeWait).count());
  }

  private static long timeWaitOnLinux() {
    return SystemFiles.lines(Path.of("/proc/net/sockstat")).stream()
        .flatMap(line -> TIME_WAIT.matcher(line).results())
        .mapToLong(count -> Long.parseLong(count.group(1)))
        .sum();
  }
}
