package dev.hellobench.host.machine;

import dev.hellobench.host.Oshi;
import dev.hellobench.host.Platform;
import dev.hellobench.host.process.CommandOutput;
import java.util.List;
import java.util.regex.Pattern;
import oshi.software.os.InternetProtocolStats.TcpState;

/** A socket that holds a local port. */
record TcpSocket(int localPort, int foreignPort, boolean inTimeWait) {
  // For example: tcp4  0  0  127.0.0.1.50123  127.0.0.1.8080  TIME_WAIT
  private static final Pattern NETSTAT_LINE =
      Pattern.compile("(?m)^tcp\\S* +\\d+ +\\d+ +\\S*\\.(\\d{1,5}) +\\S*\\.(\\d{1,5}|\\*) +(\\w+)");

  static List<TcpSocket> ofThisMachine() {
    // On macOS, OSHI lists the open files of each process. A socket in TIME_WAIT is in none.
    if (Platform.current() == Platform.MACOS) {
      return inNetstatOfMacos(
          CommandOutput.ofSuccess("/usr/sbin/netstat", "-anp", "tcp").orElse(""));
    }
    return Oshi.sockets().orElse(List.of()).stream()
        .filter(socket -> socket.getType().startsWith("tcp"))
        .map(
            socket ->
                new TcpSocket(
                    socket.getLocalPort(),
                    socket.getForeignPort(),
                    socket.getState() == TcpState.TIME_WAIT))
        .toList();
  }

  static List<TcpSocket> inNetstatOfMacos(String output) {
    return NETSTAT_LINE
        .matcher(output)
        .results()
        .map(
            line ->
                new TcpSocket(
                    Integer.parseInt(line.group(1)),
                    Integer.parseInt(line.group(2).replace('*', '0')),
                    line.group(3).equals("TIME_WAIT")))
        .toList();
  }
}
