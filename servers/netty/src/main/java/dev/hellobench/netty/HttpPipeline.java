package dev.hellobench.netty;

import dev.hellobench.common.endpoint.Router;
import dev.hellobench.common.http.RequestParser;
import dev.hellobench.common.launch.ServerOptions;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpResponseEncoder;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.timeout.IdleStateHandler;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The handlers that each connection's bytes pass through, in order. */
final class HttpPipeline extends ChannelInitializer<SocketChannel> {
  private final HttpDecoderConfig limits =
      new HttpDecoderConfig()
          .setMaxInitialLineLength(RequestParser.MAX_HEAD_BYTES)
          .setMaxHeaderSize(RequestParser.MAX_HEAD_BYTES);
  private final Router router;
  private final NettyOptions options;
  private final Optional<UpstreamClient> upstream;
  private final @Nullable SslContext tls;

  HttpPipeline(
      ServerOptions server, NettyOptions options, Transport transport, EventLoopGroup workers)
      throws IOException, GeneralSecurityException {
    this.router = options.upstream.router(server);
    this.upstream =
        options.upstream.upstream().map(given -> new UpstreamClient(given, transport, workers));
    this.options = options;
    this.tls = options.tls ? SelfSignedTls.context() : null;
  }

  @Override
  protected void initChannel(SocketChannel channel) {
    if (tls != null) {
      channel.pipeline().addLast(tls.newHandler(channel.alloc()));
    }
    IdleStateHandler idleHandler =
        new IdleStateHandler(options.idle.timeout().toMillis(), 0, 0, TimeUnit.MILLISECONDS);
    channel
        .pipeline()
        .addLast(idleHandler)
        .addLast(new HttpRequestDecoder(limits))
        .addLast(new ResponseEncoder())
        .addLast(new AnswerHandler(router, upstream, idleHandler, options.blockEventLoop));
  }

  /** Netty's encoder, without its slow check of each message's interfaces. */
  private static final class ResponseEncoder extends HttpResponseEncoder {
    @Override
    public boolean acceptOutboundMessage(Object message) {
      return message instanceof DefaultFullHttpResponse;
    }
  }
}
