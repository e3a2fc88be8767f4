package dev.hellobench.generator;

import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Opens the sockets of one load, all to the first of a host's addresses that takes a connection.
 */
final class Connector {
  private static final int TRY_MILLIS = 2000;

  // The socket that found the address is used for the load: an empty connection ends some servers.
  private final Queue<SocketChannel> connected = new ConcurrentLinkedQueue<>();
  private final InetSocketAddress address;

  /** If no address takes a connection, the load goes to the first, and its errors tell why. */
  Connector(List<InetAddress> addresses, int port) {
    List<InetSocketAddress> all =
        addresses.stream().map(each -> new InetSocketAddress(each, port)).toList();
    address =
        all.size() == 1
            ? all.get(0)
            : all.stream().filter(this::takesAConnection).findFirst().orElse(all.get(0));
  }

  /** A socket that does not block, and has at least begun to connect. */
  SocketChannel connect() throws IOException {
    SocketChannel ready = connected.poll();
    SocketChannel channel = ready == null ? open(address) : ready;
    try {
      channel.configureBlocking(false);
      channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
      if (ready == null) {
        channel.connect(address);
      }
      return channel;
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  private boolean takesAConnection(InetSocketAddress candidate) {
    try {
      SocketChannel channel = open(candidate);
      channel.socket().connect(candidate, TRY_MILLIS); // Closes the channel if it fails.
      return connected.add(channel);
    } catch (IOException | UnsupportedOperationException noConnectionOrNoIpv6) {
      return false;
    }
  }

  /** Naming the family spares IPv4 the detour through a dual-stack socket. */
  private static SocketChannel open(InetSocketAddress to) throws IOException {
    return SocketChannel.open(
        to.getAddress() instanceof Inet6Address
            ? StandardProtocolFamily.INET6
            : StandardProtocolFamily.INET);
  }
}
