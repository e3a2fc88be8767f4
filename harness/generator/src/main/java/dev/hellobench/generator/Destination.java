package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.Optional;

/** Where the load goes, and the bytes that ask for it. */
final class Destination {
  private final InetSocketAddress address;
  private final Optional<Tls> tls;
  private final String request;

  /** The path is sent as it is written, as other tools send it, even where URI would refuse it. */
  Destination(String wholeUrl, Client client) {
    String origin = wholeUrl.replaceFirst("(://[^/?]*).*", "$1");
    String path = wholeUrl.substring(origin.length());
    URI url = URI.create(origin);
    if (url.getHost() == null) {
      throw new IllegalArgumentException("'" + url + "' names no host");
    }
    boolean secure = url.getScheme().equals("https");
    int port = url.getPort() >= 0 ? url.getPort() : secure ? 443 : 80;
    address = new InetSocketAddress(url.getHost(), port);
    if (address.isUnresolved()) {
      throw new IllegalArgumentException("there is no host '" + url.getHost() + "'");
    }
    tls =
        secure
            ? Optional.of(new Tls(url.getHost(), port, client.trustAnyCertificate()))
            : Optional.empty();
    request =
        client
            .question()
            .request(
                path.startsWith("/") ? path : "/" + path,
                url.getRawAuthority(),
                client.keepAlive());
  }

  /** That many requests, in a direct buffer, which the JDK writes without a copy. */
  ByteBuffer requests(int count) {
    byte[] bytes = request.repeat(count).getBytes(ISO_8859_1);
    return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
  }

  /** Begins to connect. A TLS link works in {@code scratch}, which one thread's links share. */
  Link open(Selector selector, ByteBuffer scratch) throws IOException {
    // Naming the family spares IPv4 the detour through a dual-stack socket.
    SocketChannel channel =
        SocketChannel.open(
            address.getAddress() instanceof Inet6Address
                ? StandardProtocolFamily.INET6
                : StandardProtocolFamily.INET);
    try {
      channel.configureBlocking(false);
      channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
      channel.connect(address);
      TcpLink tcp = new TcpLink(channel, channel.register(selector, SelectionKey.OP_CONNECT));
      return tls.isPresent() ? new TlsLink(tcp, tls.get().newEngine(), scratch) : tcp;
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }
}
