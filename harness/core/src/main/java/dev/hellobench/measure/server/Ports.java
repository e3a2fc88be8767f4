package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
import dev.hellobench.host.SshHost;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import oshi.SystemInfo;
import oshi.software.os.InternetProtocolStats.IPConnection;
import oshi.software.os.InternetProtocolStats.TcpState;

/** Asks the system about ports. */
public final class Ports {
  // Below the range from which Linux gives ports to outgoing connections.
  private static final int FIRST_ELSEWHERE = 20_000;
  private static final int LAST_ELSEWHERE = 29_999;
  private static final Pattern LISTENER = Pattern.compile(":(\\p{XDigit}{4}) \\S+ 0A ");

  private Ports() {}

  public static int free() throws IOException {
    return bind(0);
  }

  /** The first of so many neighbouring ports that are free on all these hosts. */
  public static int freeOnAll(List<Host> hosts, int count) throws IOException {
    for (int attempt = 0; attempt < 100; attempt++) {
      int first = ThreadLocalRandom.current().nextInt(FIRST_ELSEWHERE, LAST_ELSEWHERE - count);
      if (IntStream.range(first, first + count)
          .allMatch(port -> hosts.stream().allMatch(host -> isFree(host, port)))) {
        return first;
      }
    }
    throw new IOException("no port from " + FIRST_ELSEWHERE + " to " + LAST_ELSEWHERE + " is free");
  }

  public static boolean isFree(int port) {
    try {
      return bind(port) == port;
    } catch (IOException e) {
      return false;
    }
  }

  public static boolean isFree(Host host, int port) {
    if (host instanceof SshHost remote) {
      return LISTENER
          .matcher(remote.answer("grep -h ' 0A ' /proc/net/tcp /proc/net/tcp6"))
          .results()
          .noneMatch(socket -> Integer.parseInt(socket.group(1), 16) == port);
    }
    // Windows and macOS let us bind loopback beside a program that listens on all addresses.
    return isFree(port)
        && (Platform.current() == Platform.LINUX
            || !ReadinessCheck.connects(Address.LOOPBACK.at("http", port)));
  }

  /** Those on which these processes of this machine listen, the lowest first. */
  static List<Integer> openedBy(List<Long> pids) {
    return new SystemInfo()
        .getOperatingSystem().getInternetProtocolStats().getConnections().stream()
            .filter(socket -> socket.getState() == TcpState.LISTEN)
            .filter(socket -> pids.contains((long) socket.getowningProcessId()))
            .map(IPConnection::getLocalPort)
            .distinct()
            .sorted()
            .toList();
  }

  private static int bind(int port) throws IOException {
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
