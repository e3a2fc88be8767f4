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
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Answers one connection's requests in order. A sleep is a timer on the event loop. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write reaches exceptionCaught.
final class AnswerHandler extends ChannelInboundHandlerAdapter {
  private final Router router;
  private final IdleStateHandler idleClock;
  private final boolean blockEventLoop;
  private final Queue<Exchange> unanswered = new ArrayDeque<>(1);
  private @Nullable HttpRequest arriving;
  private boolean sleeping;
  private boolean clientIsDone;

  AnswerHandler(Router router, IdleStateHandler idleClock, boolean blockEventLoop) {
    this.router = router;
    this.idleClock = idleClock;
    this.blockEventLoop = blockEventLoop;
  }

  /** The decoder hands a request over in parts: its head, any pieces of its body, and its end. */
  @Override
  @SuppressWarnings("ReferenceEquality") // The end of a request without a body is a constant.
  public void channelRead(ChannelHandlerContext context, Object part) throws InterruptedException {
    // The usual parts come first, and by their classes: Java is slow to test for an interface.
    if (part instanceof DefaultHttpRequest head && head.decoderResult().isSuccess()) {
      begin(context, head);
    } else if (part == LastHttpContent.EMPTY_LAST_CONTENT) {
      end(context);
    } else {
      DecoderResult result = ((HttpObject) part).decoderResult();
      ReferenceCountUtil.release(part); // No endpoint takes a body.
      if (result.isFailure()) {
        accept(context, Exchange.refusing(result.cause()));
      } else if (part instanceof LastHttpContent) {
        end(context);
      }
    }
  }

  private void begin(ChannelHandlerContext context, HttpRequest head) throws InterruptedException {
    Status status = HeadRules.check(head);
    if (status != Status.OK) {
      accept(context, Exchange.refusing(status));
      return;
    }
    arriving = head;
    if (HttpUtil.is100ContinueExpected(head)) {
      context.write(new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.CONTINUE));
    }
  }

  private void end(ChannelHandlerContext context) throws InterruptedException {
    if (arriving != null) {
      accept(context, Exchange.of(arriving, router));
    }
  }

  private void accept(ChannelHandlerContext context, Exchange exchange)
      throws InterruptedException {
    arriving = null;
    if (blockEventLoop && exchange.answer().isDelayed()) {
      Thread.sleep(exchange.answer().delay().toMillis()); // Every client of this loop waits too.
      write(context, exchange);
    } else {
      unanswered.add(exchange);
      answerUntilOneSleeps(context);
    }
  }

  private void answerUntilOneSleeps(ChannelHandlerContext context) {
    while (!sleeping && !unanswered.isEmpty()) {
      Exchange next = unanswered.remove();
      if (next.answer().isDelayed()) {
        sleeping = true;
        readOnlyWhileKeepingUp(context);
        context
            .executor()
            .schedule(
                () -> wakeUp(context, next), next.answer().delay().toNanos(), TimeUnit.NANOSECONDS);
      } else {
        write(context, next);
      }
    }
  }

  private void wakeUp(ChannelHandlerContext context, Exchange exchange) {
    sleeping = false;
    idleClock.resetReadTimeout();
    write(context, exchange);
    answerUntilOneSleeps(context);
    context.flush();
    readOnlyWhileKeepingUp(context);
    closeIfAllIsAnswered(context);
  }

  /** A client that has closed its half of the connection still gets what it asked for. */
  private void closeIfAllIsAnswered(ChannelHandlerContext context) {
    if (clientIsDone && !sleeping) {
      context.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
    }
  }

  private static void write(ChannelHandlerContext context, Exchange exchange) {
    if (exchange.keepAlive()) {
      context.write(exchange.toResponse(), context.voidPromise());
    } else {
      context.writeAndFlush(exchange.toResponse()).addListener(ChannelFutureListener.CLOSE);
    }
  }

  /** A client that sends faster than it reads must fill the kernel's buffers, not our heap. */
  private void readOnlyWhileKeepingUp(ChannelHandlerContext context) {
    context.channel().config().setAutoRead(!sleeping && context.channel().isWritable());
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    context.flush(); // One system call for all the answers to one read.
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    readOnlyWhileKeepingUp(context);
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof IdleStateEvent && !sleeping) {
      context.close();
    } else if (event instanceof ChannelInputShutdownEvent) {
      clientIsDone = true;
      closeIfAllIsAnswered(context);
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    context.close();
    if (!(cause instanceof IOException || cause instanceof DecoderException)) {
      context.fireExceptionCaught(cause); // Not the client's doing, so Netty should log it.
    }
  }
}
