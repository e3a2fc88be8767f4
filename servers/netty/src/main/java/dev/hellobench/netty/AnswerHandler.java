package dev.hellobench.netty;

import dev.hellobench.common.endpoint.Router;
import dev.hellobench.common.endpoint.Status;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.DecoderResult;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpRequest;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Answers one connection's requests in order. A sleep is a timer on the event loop. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write reaches exceptionCaught.
final class AnswerHandler extends ChannelInboundHandlerAdapter {
  private final Router router;
  private final Optional<UpstreamClient> upstream;
  private final IdleStateHandler idleHandler;
  private final boolean blockEventLoop;
  private final Queue<PendingResponse> unanswered = new ArrayDeque<>(1);
  private @Nullable HttpRequest arriving;
  private boolean sleeping;
  private boolean inputClosed;

  AnswerHandler(
      Router router,
      Optional<UpstreamClient> upstream,
      IdleStateHandler idleHandler,
      boolean blockEventLoop) {
    this.upstream = upstream;
    this.router = router;
    this.idleHandler = idleHandler;
    this.blockEventLoop = blockEventLoop;
  }

  /** The decoder delivers a request in parts: its head, any pieces of its body, and its end. */
  @Override
  @SuppressWarnings("ReferenceEquality") // An empty last part is a constant.
  public void channelRead(ChannelHandlerContext context, Object part) throws InterruptedException {
    // Test for the usual parts first, and by class: instanceof is slower for an interface.
    if (part instanceof DefaultHttpRequest head && head.decoderResult().isSuccess()) {
      begin(context, head);
    } else if (part == LastHttpContent.EMPTY_LAST_CONTENT) {
      end(context);
    } else {
      DecoderResult result = ((HttpObject) part).decoderResult();
      ReferenceCountUtil.release(part); // No endpoint takes a body.
      if (result.isFailure()) {
        accept(context, PendingResponse.refusing(result.cause()));
      } else if (part instanceof LastHttpContent) {
        end(context);
      }
    }
  }

  private void begin(ChannelHandlerContext context, HttpRequest head) throws InterruptedException {
    Status status = RequestValidator.check(head);
    if (status != Status.OK) {
      accept(context, PendingResponse.refusing(status));
      return;
    }
    arriving = head;
    if (HttpUtil.is100ContinueExpected(head)) {
      context.write(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
    }
  }

  private void end(ChannelHandlerContext context) throws InterruptedException {
    if (arriving != null) {
      accept(context, PendingResponse.of(arriving, router));
    }
  }

  private void accept(ChannelHandlerContext context, PendingResponse response)
      throws InterruptedException {
    arriving = null;
    if (blockEventLoop && response.answer().isDelayed() && !response.answer().asksUpstream()) {
      Thread.sleep(response.answer().delay().toMillis()); // Every client of this loop waits too.
      write(context, response);
    } else {
      unanswered.add(response);
      answerUntilOneSleeps(context);
    }
  }

  private void answerUntilOneSleeps(ChannelHandlerContext context) {
    while (!sleeping && !unanswered.isEmpty()) {
      PendingResponse next = unanswered.remove();
      if (next.answer().isDelayed()) {
        sleeping = true;
        updateAutoRead(context);
        wakeUpLater(context, next);
      } else {
        write(context, next);
      }
    }
  }

  private void wakeUpLater(ChannelHandlerContext context, PendingResponse response) {
    Duration delay = response.answer().delay();
    if (response.answer().asksUpstream()) {
      upstream
          .orElseThrow()
          .call(delay, context.executor(), status -> wakeUp(context, response.orError(status)));
    } else {
      context
          .executor()
          .schedule(() -> wakeUp(context, response), delay.toNanos(), TimeUnit.NANOSECONDS);
    }
  }

  private void wakeUp(ChannelHandlerContext context, PendingResponse response) {
    sleeping = false;
    idleHandler.resetReadTimeout();
    write(context, response);
    answerUntilOneSleeps(context);
    context.flush();
    updateAutoRead(context);
    closeIfAllIsAnswered(context);
  }

  /** A client that has closed its sending side still gets its responses. */
  private void closeIfAllIsAnswered(ChannelHandlerContext context) {
    if (inputClosed && !sleeping) {
      context.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
    }
  }

  private static void write(ChannelHandlerContext context, PendingResponse response) {
    if (response.keepAlive()) {
      context.write(response.toResponse(), context.voidPromise());
    } else {
      context.writeAndFlush(response.toResponse()).addListener(ChannelFutureListener.CLOSE);
    }
  }

  /**
   * Stops reading while we cannot respond. Otherwise a client that sends faster than it reads would
   * fill our heap.
   */
  private void updateAutoRead(ChannelHandlerContext context) {
    context.channel().config().setAutoRead(!sleeping && context.channel().isWritable());
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    context.flush(); // One system call for all the answers to one read.
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    updateAutoRead(context);
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof IdleStateEvent && !sleeping) {
      context.close();
    } else if (event instanceof ChannelInputShutdownEvent) {
      inputClosed = true;
      closeIfAllIsAnswered(context);
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    context.close();
    if (!(cause instanceof IOException || cause instanceof DecoderException)) {
      context.fireExceptionCaught(cause); // The client did not cause it, so let Netty log it.
    }
  }
}
