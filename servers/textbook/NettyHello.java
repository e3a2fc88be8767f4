import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.HttpUtil;
import java.net.InetSocketAddress;

/**
 * An HTTP server on Netty, with Netty's default settings. A few threads, the event loops, serve all
 * connections. No thread waits for a client, so connections can stay open at little cost.
 *
 * <p>Run it with {@code java -cp target/textbook.jar NettyHello.java}, and open
 * http://127.0.0.1:8808/.
 */
public class NettyHello {
  public static void main(String[] args) throws InterruptedException {
    int port = args.length > 0 ? Integer.parseInt(args[0]) : 8808;
    // The boss accepts connections, and gives each to one of the workers.
    EventLoopGroup boss = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    EventLoopGroup workers = new MultiThreadIoEventLoopGroup(NioIoHandler.newFactory());
    try {
      Channel listener =
          new ServerBootstrap()
              .group(boss, workers)
              .channel(NioServerSocketChannel.class)
              .childHandler(new Pipeline())
              .bind("127.0.0.1", port)
              .sync()
              .channel();
      int bound = ((InetSocketAddress) listener.localAddress()).getPort();
      System.out.println("listening on http://127.0.0.1:" + bound);
      listener.closeFuture().sync();
    } finally {
      boss.shutdownGracefully();
      workers.shutdownGracefully();
    }
  }

  /** Each connection gets these handlers. A request passes through them from first to last. */
  static class Pipeline extends ChannelInitializer<SocketChannel> {
    @Override
    protected void initChannel(SocketChannel channel) {
      channel
          .pipeline()
          .addLast(new HttpServerCodec()) // Turns bytes into HTTP messages, and back.
          .addLast(new HttpServerKeepAliveHandler()) // Closes if the client asked for that.
          .addLast(new HttpObjectAggregator(1 << 20)) // Joins the head and the body.
          .addLast(new HelloHandler());
    }
  }

  /** Runs on an event loop. It must never block, or all connections of that loop would wait. */
  static class HelloHandler extends SimpleChannelInboundHandler<FullHttpRequest> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
      if (request.decoderResult().isFailure()) {
        context.close(); // This was not HTTP.
        return;
      }
      byte[] body = "Hello, World!".getBytes(UTF_8);
      FullHttpResponse response =
          new DefaultFullHttpResponse(
              request.protocolVersion(), HttpResponseStatus.OK, Unpooled.wrappedBuffer(body));
      response.headers().set(HttpHeaderNames.CONTENT_TYPE, "text/plain; charset=utf-8");
      HttpUtil.setContentLength(response, body.length);
      HttpUtil.setKeepAlive(response, HttpUtil.isKeepAlive(request));
      context.writeAndFlush(response); // Returns at once. Netty writes when the socket has room.
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      System.err.println("A connection failed: " + cause);
      context.close();
    }
  }
}
