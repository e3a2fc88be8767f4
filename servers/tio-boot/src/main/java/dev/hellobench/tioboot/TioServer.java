package dev.hellobench.tioboot;

import com.alibaba.fastjson2.JSON;
import com.litongjava.tio.boot.TioApplication;
import com.litongjava.tio.boot.server.TioBootServer;
import com.litongjava.tio.http.common.HttpRequest;
import com.litongjava.tio.http.server.router.HttpRequestRouter;
import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Status;
import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * tio-boot uses asynchronous I/O: it starts a read, and a worker calls back when the bytes arrive.
 *
 * <p>The handlers run inside that callback, so they must not block, just as in an event loop.
 * {@link Replies} therefore uses a timer for a response that has to wait.
 */
@Command(name = "tio-boot", description = "tio-boot on asynchronous I/O, with fastjson2.")
public final class TioServer implements Server {
  @Mixin private final ServerOptions options = new ServerOptions(8809);

  public static void main(String[] args) throws Exception {
    Launcher.run(new TioServer(), args);
  }

  @Override
  public void serve() throws IOException {
    TioBootServer tio = TioBootServer.me();
    Replies replies = new Replies(Executors.newSingleThreadScheduledExecutor());
    tio.setHttpRequestDispatcher(new GetAndHeadDispatcher(replies));
    tio.setServerAioListener(new ConnectionListener());

    TioApplication.run(
        () -> configure(tio, replies),
        new String[] {
          "--server.address=" + options.address().getAddress().getHostAddress(),
          "--server.port=" + options.address().getPort()
        });
    var bound = (InetSocketAddress) tio.getTioServer().getServerSocketChannel().getLocalAddress();
    options.announce("http", bound.getPort());
  }

  private void configure(TioBootServer tio, Replies replies) {
    var config = tio.getServerTioConfig();
    config.setServerAioHandler(
        new HttpOnlyHandler(tio.getHttpConfig(), tio.getHttpRequestDispatcher(), replies));
    config.setBacklog(ServerOptions.BACKLOG);
    config.checkAttacks = false; // The check drops a request that arrives in over ten pieces.

    Endpoints endpoints = options.endpoints();
    HttpRequestRouter router = tio.getRequestRouter();
    router.add("/", replies.with(request -> endpoints.hello()));
    router.add("/hello", replies.with(request -> endpoints.hello()));
    router.add("/json", replies.with(request -> endpoints.json(JSON::toJSONBytes)));
    router.add("/sleep", replies.with(request -> endpoints.sleep(parameter(request, "ms"))));
    router.add("/cpu", replies.with(request -> endpoints.cpu(parameter(request, "rounds"))));
    tio.setNotFoundHandler(replies.with(request -> Answer.error(Status.NOT_FOUND)));
  }

  /** tio-boot gives null both for an absent parameter and for an empty one. */
  private static @Nullable String parameter(HttpRequest request, String name) {
    return request.getParams().containsKey(name)
        ? Objects.toString(request.getParam(name), "")
        : null;
  }
}
