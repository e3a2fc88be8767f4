package dev.hellobench.baseline;

import dev.hellobench.common.http.HttpDate;
import dev.hellobench.common.launch.Launcher;
import dev.hellobench.common.launch.Server;
import dev.hellobench.common.launch.ServerOptions;
import io.vertx.core.Deployable;
import io.vertx.core.DeploymentOptions;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.SocketAddress;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** A Vert.x server written for speed: no router, constant headers, and the native transport. */
@Command(name = "vertx", description = "Vert.x core, serving only /hello.")
public final class VertxHello implements Server {
  private static final Buffer HELLO = Buffer.buffer("Hello, World!");
  private static final CharSequence TEXT_PLAIN = HttpHeaders.createOptimized("text/plain");

  @Mixin private final ServerOptions options = new ServerOptions(8811);

  public static void main(String[] args) throws Exception {
    Launcher.run(new VertxHello(), args);
  }

  @Override
  public void serve() {
    int cores = Runtime.getRuntime().availableProcessors();
    Vertx vertx =
        Vertx.vertx(new VertxOptions().setEventLoopPoolSize(cores).setPreferNativeTransport(true));
    int asked = options.address().getPort();
    String host = options.address().getAddress().getHostAddress();
    // All instances must share one port, also when the system chooses it.
    SocketAddress address =
        asked == 0
            ? SocketAddress.sharedRandomPort(1, host)
            : SocketAddress.inetSocketAddress(asked, host);
    HttpServerOptions http =
        new HttpServerOptions()
            .setAcceptBacklog(ServerOptions.BACKLOG)
            .setHttp2ClearTextEnabled(false);
    AtomicInteger port = new AtomicInteger();
    // Vert.x needs a separate instance for each event loop.
    Supplier<Deployable> instances =
        () ->
            context ->
                vertx
                    .createHttpServer(http)
                    .requestHandler(VertxHello::answer)
                    .listen(address)
                    .map(HttpServer::actualPort)
                    .onSuccess(port::set);
    vertx.deployVerticle(instances, new DeploymentOptions().setInstances(cores)).await();
    options.announceTransport(vertx.isNativeTransportEnabled() ? "native" : "nio");
    options.announce("http", port.get());
  }

  private static void answer(HttpServerRequest request) {
    if ("/hello".equals(request.path())) {
      request
          .response()
          .putHeader(HttpHeaders.CONTENT_TYPE, TEXT_PLAIN)
          .putHeader(HttpHeaders.DATE, HttpDate.now())
          .end(HELLO);
    } else {
      request.response().setStatusCode(404).end();
    }
  }
}
