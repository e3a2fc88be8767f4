package dev.hellobench.measure.http;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Opens a TCP connection to a server. */
public final class Sockets {
  private Sockets() {}

  /** Tries each address of the host's name in turn, each for that long. */
  public static Socket connect(URI origin, Duration limit) throws IOException {
    List<IOException> failures = new ArrayList<>();
    for (InetAddress address : InetAddress.getAllByName(ServerUrl.host(origin))) {
      Socket socket = new Socket(Proxy.NO_PROXY);
      try {
        socket.connect(
            new InetSocketAddress(address, ServerUrl.port(origin)), (int) limit.toMillis());
        // The system can give the socket the very port that it asks for, if nobody listens there.
        if (socket.getLocalSocketAddress().equals(socket.getRemoteSocketAddress())) {
          throw new ConnectException("Connection refused");
        }
        return socket;
      } catch (IOException e) {
        socket.close();
        failures.add(e);
      }
    }
    throw failures.get(0);
  }
}
