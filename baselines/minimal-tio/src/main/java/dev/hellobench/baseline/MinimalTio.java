package dev.hellobench.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.litongjava.tio.boot.TioApplication;
import com.litongjava.tio.boot.server.TioBootServer;
import com.litongjava.tio.core.ChannelContext;
import com.litongjava.tio.http.common.HttpRequest;
import com.litongjava.tio.http.common.HttpResponse;
import com.litongjava.tio.server.DefaultServerAioListener;
import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The smallest tio-boot server. It shows how much our server adds to tio-boot's cost. */
@Command(name = "minimal-tio", description = "tio-boot with one route.")
public final class MinimalTio implements Server {
  private static final byte[] HELLO = "Hello, World!".getBytes(UTF_8);

  @Mixin private final ServerOptions options = new ServerOptions(8813);

  public static void main(String[] args) throws Exception {
    Launcher.run(new MinimalTio(), args);
  }

  @Override
  public void serve() throws IOException {
    TioBootServer tio = TioBootServer.me();
    tio.setServerAioListener(new NoDelay());
    TioApplication.run(
        () -> tio.getRequestRouter().add("/hello", MinimalTio::hello),
        new String[] {
          "--server.address=" + options.address().getAddress().getHostAddress(),
          "--server.port=" + options.address().getPort()
        });
    var bound = (InetSocketAddress) tio.getTioServer().getServerSocketChannel().getLocalAddress();
    options.announce("http", bound.getPort());
  }

  private static HttpResponse hello(HttpRequest request) {
    HttpResponse response = new HttpResponse(request);
    response.setContentType("text/plain");
    response.setBody(HELLO);
    return response;
  }

  /** Sets TCP_NODELAY, as every other server does. tio-boot has no setting for it. */
  private static final class NoDelay extends DefaultServerAioListener {
    @Override
    public void onAfterConnected(ChannelContext client, boolean isConnected, boolean isReconnect) {
      try {
        client.asynchronousSocketChannel.setOption(StandardSocketOptions.TCP_NODELAY, true);
      } catch (IOException clientIsGone) {
        // The first read fails too, and tio-boot then closes the connection.
      }
    }
  }
}
