package dev.hellobench.generator;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The server of one load, and the bytes of the request to send to it. */
final class Destination {
  // The harness has already checked the URL. java.net.URI would reject some hosts and paths that
  // browsers accept.
  private static final Pattern URL =
      Pattern.compile(
          "(?<scheme>https?)://(?<authority>(?<host>\\[[^]]+]|[^/?:@]+)(:(?<port>[0-9]{1,5}))?)"
              + "(?<path>([/?].*)?)");

  private final Connector connector;
  private final Optional<Tls> tls;
  private final ClientSettings client;
  private final List<byte[]> heads = new ArrayList<>();

  /** The paths are sent as they are written. */
  Destination(LoadSpec load, ClientSettings client) {
    this.client = client;
    if (load.morePaths().size() != client.requests().size() - 1) {
      throw new IllegalArgumentException("each request of a mix needs one path");
    }
    Matcher url = URL.matcher(load.url());
    if (!url.matches()) {
      throw new IllegalArgumentException("the URL is not like http://HOST:PORT/PATH");
    }
    boolean secure = url.group("scheme").equals("https");
    String host = url.group("host").replaceAll("[\\[\\]]", "");
    int port = url.group("port") != null ? Integer.parseInt(url.group("port")) : secure ? 443 : 80;
    String path = url.group("path");
    connector = new Connector(addressesOf(host), port);
    tls =
        secure ? Optional.of(new Tls(host, port, client.trustAnyCertificate())) : Optional.empty();
    List<String> paths = new ArrayList<>(List.of(path.startsWith("/") ? path : "/" + path));
    paths.addAll(load.morePaths());
    for (RequestSpec request : client.requests()) {
      heads.add(request.head(paths.get(heads.size()), url.group("authority"), client.keepAlive()));
    }
  }

  private static List<InetAddress> addressesOf(String host) {
    try {
      return List.of(InetAddress.getAllByName(host));
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException("there is no host '" + host + "'", e);
    }
  }

  /** Each kind of request, for one thread. */
  List<RequestBytes> requests() {
    return IntStream.range(0, heads.size())
        .mapToObj(
            kind ->
                new RequestBytes(head(kind), client.requests().get(kind).body(), client.pipeline()))
        .toList();
  }

  byte[] head(int kind) {
    return heads.get(kind);
  }

  /** Starts to connect. All TLS links of one thread share the buffer {@code scratch}. */
  Link open(Selector selector, ByteBuffer scratch) throws IOException {
    SocketChannel channel = connector.connect();
    try {
      TcpLink tcp = new TcpLink(channel, channel.register(selector, SelectionKey.OP_CONNECT));
      return tls.isPresent() ? new TlsLink(tcp, tls.get().newEngine(), scratch) : tcp;
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }
}
