package dev.hellobench.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Asks the system about ports on loopback. */
public final class Ports {
  private Ports() {}

  public static int free() throws IOException {
    return bind(0);
  }

  public static boolean isFree(int port) {
    try {
      return bind(port) == port;
    } catch (IOException e) {
      return false;
    }
  }

  private static int bind(int port) throws IOException {
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
