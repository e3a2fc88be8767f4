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

/** Opens the sockets of one load. All go to the host's first address that accepts a connection. */
final class Connector {
  private static final int CONNECT_TIMEOUT_MILLIS = 2000;

  // The load reuses the socket that found the address, because some servers exit when a client
  // connects and sends nothing.
  private final Queue<SocketChannel> connected = new ConcurrentLinkedQueue<>();
  private final InetSocketAddress address;

  /** If no address accepts a connection, the load uses the first one and reports the errors. */
  Connector(List<InetAddress> addresses, int port) {
    List<InetSocketAddress> all =
        addresses.stream().map(each -> new InetSocketAddress(each, port)).toList();
    address =
        all.size() == 1
            ? all.get(0)
            : all.stream().filter(this::acceptsConnection).findFirst().orElse(all.get(0));
  }

  /** Returns a non-blocking socket that is connecting or connected. */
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

  private boolean acceptsConnection(InetSocketAddress candidate) {
    try {
      SocketChannel channel = open(candidate);
      channel
          .socket()
          .connect(candidate, CONNECT_TIMEOUT_MILLIS); // Closes the channel if it fails.
      return connected.add(channel);
    } catch (IOException | UnsupportedOperationException noConnectionOrNoIpv6) {
      return false;
    }
  }

  /** Sets the protocol family, so that IPv4 does not go through a slower dual-stack socket. */
  private static SocketChannel open(InetSocketAddress to) throws IOException {
    return SocketChannel.open(
        to.getAddress() instanceof Inet6Address
            ? StandardProtocolFamily.INET6
            : StandardProtocolFamily.INET);
  }
}
