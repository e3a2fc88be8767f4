import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A gateway on Netty: client, request filter, backend, response filter, client. It never waits for
 * a backend. It sends the request, and Netty calls it again when the response has come.
 *
 * <p>Start a backend, and then {@code java -cp target/textbook.jar Gateway.java 8888
 * http://127.0.0.1:8801}. Name more backends to share the load between them.
 */
public class Gateway {
  private static final int LARGEST_BODY = 1 << 20;
  private static final List<URI> BACKENDS = new ArrayList<>();
  private static final AtomicLong CHOICES = new AtomicLong();

  public static void main(String[] args) throws InterruptedException {
    int port = args.length > 0 ? Integer.parseInt(args[0]) : 8888;
    for (int index = 1; index < args.length; index++) {
      BACKENDS.add(URI.create(args[index]));
    }
    if (BACKENDS.isEmpty()) {
      BACKENDS.add(
          URI.create(System.getenv().getOrDefault("BACKEND_URL", "http://127.0.0.1:8801")));
    }
    EventLoopGroup loops = new MultiThreadIoEventLoopGroup(NioIoHandler.newFactory());
    try {
      Channel listener =
          new ServerBootstrap()
              .group(loops)
              .channel(NioServerSocketChannel.class)
              .childHandler(
                  new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel client) {
                      client
                          .pipeline()
                          .addLast(new HttpServerCodec(), new HttpServerKeepAliveHandler())
                          .addLast(new HttpObjectAggregator(LARGEST_BODY), new Proxy(client));
                    }
                  })
              .bind("127.0.0.1", port)
              .sync()
              .channel();
      int bound = ((InetSocketAddress) listener.localAddress()).getPort();
      System.out.println("listening on http://127.0.0.1:" + bound);
      listener.closeFuture().sync();
    } finally {
      loops.shutdownGracefully();
    }
  }

  /** Changes a request on its way to the backend. A login check would go here too. */
  static void filterRequest(FullHttpRequest request, InetSocketAddress client) {
    request.headers().set("X-Forwarded-For", client.getAddress().getHostAddress());
  }

  /** Changes a response on its way to the client. */
  static void filterResponse(FullHttpResponse response) {
    response.headers().set("Via", "1.1 textbook-gateway");
  }

  /** Round robin: each request goes to the next backend. Returns its place in the list. */
  static int chooseBackend() {
    return (int) (CHOICES.getAndIncrement() % BACKENDS.size());
  }

  /**
   * Serves one client. Its connections to the backends use the client's event loop. So only one
   * thread ever runs this code for a client, and it needs no locks.
   */
  static class Proxy extends SimpleChannelInboundHandler<FullHttpRequest> {
    private final SocketChannel client;
    // They stay open. A new connection would cost more than the request itself.
    private final ChannelFuture[] connections = new ChannelFuture[BACKENDS.size()];
    // Answers must keep the order of the requests, so only the first is at a backend.
    private final Queue<FullHttpRequest> waiting = new ArrayDeque<>();
    private int current;

    Proxy(SocketChannel client) {
      this.client = client;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
      if (request.decoderResult().isFailure()) {
        client.close(); // This was not HTTP.
        return;
      }
      waiting.add(request.retain()); // Otherwise Netty frees its memory when this method returns.
      if (waiting.size() == 1) {
        forward();
      }
    }

    private void forward() {
      current = chooseBackend();
      URI backend = BACKENDS.get(current);
      if (connections[current] == null || !connections[current].channel().isOpen()) {
        connections[current] = connect(backend);
      }
      FullHttpRequest request = waiting.element().copy();
      // Keep-alive is agreed for each connection. The client's wish is not meant for the backend.
      request.setProtocolVersion(HttpVersion.HTTP_1_1).headers().remove(HttpHeaderNames.CONNECTION);
      request.headers().set(HttpHeaderNames.HOST, backend.getAuthority());
      filterRequest(request, client.remoteAddress());
      // Do not call sync() here: it would block the event loop. A listener runs when it is ready.
      connections[current].addListener(
          (ChannelFutureListener)
              connecting -> {
                if (connecting.isSuccess()) {
                  connecting.channel().writeAndFlush(request);
                } else {
                  request.release();
                  answerBadGateway();
                }
              });
    }

    private ChannelFuture connect(URI backend) {
      return new Bootstrap()
          .group(client.eventLoop())
          .channel(NioSocketChannel.class)
          .handler(
              new ChannelInitializer<SocketChannel>() {
                @Override
                protected void initChannel(SocketChannel channel) {
                  channel
                      .pipeline()
                      .addLast(new ReadTimeoutHandler(30), new HttpClientCodec())
                      .addLast(new HttpObjectAggregator(LARGEST_BODY), new BackendHandler());
                }
              })
          .connect(backend.getHost(), backend.getPort() < 0 ? 80 : backend.getPort());
    }

    private void answer(FullHttpResponse response) {
      FullHttpRequest request = waiting.poll();
      if (request == null) {
        response.release(); // The client has left.
        return;
      }
      response.setProtocolVersion(request.protocolVersion());
      HttpUtil.setKeepAlive(response, HttpUtil.isKeepAlive(request));
      request.release();
      filterResponse(response);
      client.writeAndFlush(response);
      if (!waiting.isEmpty()) {
        forward();
      }
    }

    private void answerBadGateway() {
      FullHttpResponse response =
          new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.BAD_GATEWAY);
      HttpUtil.setContentLength(response, 0);
      answer(response);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      waiting.forEach(FullHttpRequest::release);
      waiting.clear();
      for (ChannelFuture connection : connections) {
        if (connection != null) {
          connection.channel().close();
        }
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      client.close();
    }

    /** Receives what a backend sends. */
    class BackendHandler extends SimpleChannelInboundHandler<FullHttpResponse> {
      @Override
      protected void channelRead0(ChannelHandlerContext context, FullHttpResponse response) {
        if (response.decoderResult().isFailure()) {
          context.close();
        } else if (response.status().code() >= 200) { // A lower status is not the answer yet.
          if (!HttpUtil.isKeepAlive(response)) {
            context.close();
          }
          answer(response.retain());
        }
      }

      @Override
      public void channelInactive(ChannelHandlerContext context) {
        // If a request was waiting for this connection, its answer will never come.
        if (!waiting.isEmpty() && connections[current].channel().equals(context.channel())) {
          answerBadGateway();
        }
      }

      @Override
      public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
      }
    }
  }
}
