package dev.hellobench.netty;

import dev.hellobench.common.endpoint.Status;
import dev.hellobench.common.endpoint.Upstream;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.pool.AbstractChannelPoolHandler;
import io.netty.channel.pool.ChannelHealthChecker;
import io.netty.channel.pool.FixedChannelPool;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.util.AttributeKey;
import io.netty.util.concurrent.EventExecutor;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.Promise;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/**
 * Calls the upstream server with Netty's own client, on the server's event loops. Nothing blocks.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Each failure ends the call's promise.
final class UpstreamClient {
  private static final AttributeKey<Promise<Status>> CALL = AttributeKey.valueOf("call");
  private static final int LONGEST_BODY = 1 << 20;

  private final Upstream upstream;
  private final FixedChannelPool pool;

  UpstreamClient(Upstream upstream, Transport transport, EventLoopGroup loops) {
    this.upstream = upstream;
    Bootstrap connector =
        new Bootstrap()
            .group(loops)
            .channel(transport.client())
            .option(ChannelOption.ALLOCATOR, PooledByteBufAllocator.DEFAULT)
            .remoteAddress(new InetSocketAddress(upstream.host(), upstream.port()));
    this.pool =
        new FixedChannelPool(
            connector,
            new Pipeline(),
            ChannelHealthChecker.ACTIVE,
            FixedChannelPool.AcquireTimeoutAction.FAIL,
            upstream.timeout().toMillis(),
            upstream.connections(),
            /* maxPendingAcquires= */ Integer.MAX_VALUE);
  }

  /** Returns at once. {@code then} runs on that loop, when the call has ended. */
  void call(Duration sleep, EventExecutor loop, Consumer<Status> then) {
    Promise<Status> call = loop.newPromise();
    Future<?> timer =
        loop.schedule(
            () -> call.trySuccess(Status.GATEWAY_TIMEOUT),
            upstream.timeout().toNanos(),
            TimeUnit.NANOSECONDS);
    call.addListener(
        ended -> {
          timer.cancel(false);
          then.accept(call.getNow());
        });
    Future<Channel> connection = pool.acquire();
    connection.addListener(
        ended -> {
          if (connection.isSuccess()) {
            send(sleep, connection.getNow(), call);
          } else {
            call.trySuccess(
                connection.cause() instanceof TimeoutException
                    ? Status.GATEWAY_TIMEOUT
                    : Status.BAD_GATEWAY);
          }
        });
  }

  private void send(Duration sleep, Channel connection, Promise<Status> call) {
    if (call.isDone()) {
      pool.release(connection);
      return;
    }
    connection.attr(CALL).set(call);
    call.addListener(
        ended -> {
          if (call.getNow() != Status.OK) {
            connection.close(); // A late answer would be taken for that of the next call.
          }
          pool.release(connection);
        });
    HttpRequest request =
        new DefaultFullHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.GET, Upstream.path(sleep));
    request.headers().set(HttpHeaderNames.HOST, upstream.authority());
    connection.writeAndFlush(request).addListener(ChannelFutureListener.FIRE_EXCEPTION_ON_FAILURE);
  }

  private static final class Pipeline extends AbstractChannelPoolHandler {
    @Override
    public void channelCreated(Channel connection) {
      connection
          .pipeline()
          .addLast(new HttpClientCodec(), new HttpObjectAggregator(LONGEST_BODY), new Receiver());
    }
  }

  /** Ends the call that is using its connection. */
  private static final class Receiver extends SimpleChannelInboundHandler<FullHttpResponse> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpResponse response) {
      Promise<Status> call = context.channel().attr(CALL).getAndSet(null);
      if (!HttpUtil.isKeepAlive(response)) {
        context.close();
      }
      boolean ok =
          response.decoderResult().isSuccess() && response.status().equals(HttpResponseStatus.OK);
      if (call != null) {
        call.trySuccess(ok ? Status.OK : Status.BAD_GATEWAY);
      }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      fail(context);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      context.close();
      fail(context);
    }

    private static void fail(ChannelHandlerContext context) {
      Promise<Status> call = context.channel().attr(CALL).getAndSet(null);
      if (call != null) {
        call.trySuccess(Status.BAD_GATEWAY);
      }
    }
  }
}
