package dev.hellobench.tioboot;

import com.litongjava.aio.Packet;
import com.litongjava.tio.core.ChannelContext;
import com.litongjava.tio.core.Tio;
import com.litongjava.tio.http.common.HeaderName;
import com.litongjava.tio.http.common.HeaderValue;
import com.litongjava.tio.http.common.HttpMethod;
import com.litongjava.tio.http.common.HttpRequest;
import com.litongjava.tio.http.common.HttpResponse;
import com.litongjava.tio.http.server.handler.HttpRequestHandler;
import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Status;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sends answers: at once where it can, from a timer where they wait, and always in order. */
final class Replies {
  private static final String DELAYED = "hellobench.delayed";
  private static final long MAX_HELD_BYTES = 4 << 20;
  private static final long OBJECT_BYTES = 1024; // Roughly, for a request and its response.

  private final ScheduledExecutorService timer;

  /** A connection's responses that wait for the timer, one after another. */
  private record Delayed(CompletableFuture<?> last, AtomicLong heldBytes) {}

  Replies(ScheduledExecutorService timer) {
    this.timer = timer;
  }

  HttpRequestHandler with(Function<HttpRequest, Answer> endpoint) {
    return request -> reply(request, endpoint.apply(request));
  }

  HttpResponse reply(HttpRequest request, Answer answer) {
    HttpResponse response = fill(new HttpResponse(request), answer);
    response.setByteCount(request.getByteCount());
    if (request.getMethod() == HttpMethod.HEAD) {
      // tio-boot would send the body, and without one would claim a length of 0.
      response.setSkipAddContentLength(true).setContentLength(answer.body().length);
      response.setBody(new byte[0]);
    }

    return response.setSend(!queue(request.getChannelContext(), response, answer.delay()));
  }

  /** Answers bytes that are no valid request, and closes the connection. */
  void refuse(ChannelContext connection, Status status, int byteCount) {
    HttpResponse refusal = fill(new HttpResponse(), Answer.error(status));
    refusal.addHeader(HeaderName.Connection, HeaderValue.Connection.close);
    refusal.setByteCount(byteCount);
    refusal.setKeepConnection(false);
    if (!queue(connection, refusal, Duration.ZERO)) {
      Tio.send(connection, refusal);
    }
  }

  /**
   * Takes over a response that has to wait, for its own delay or behind another's, and tells
   * whether it did. tio-boot would send whichever is ready first.
   */
  private boolean queue(ChannelContext connection, HttpResponse response, Duration delay) {
    var earlier = (Delayed) connection.getAttribute(DELAYED);
    if (isFlooded(connection, earlier)) {
      Tio.close(connection, "Too many answers are waiting");
      return true;
    }
    if (earlier == null || earlier.last().isDone()) {
      if (delay.isZero()) {
        return false;
      }
      earlier = new Delayed(CompletableFuture.completedFuture(null), new AtomicLong());
    }
    AtomicLong heldBytes = earlier.heldBytes();
    heldBytes.addAndGet(bytesHeldBy(response));
    Runnable send =
        () -> {
          heldBytes.addAndGet(-bytesHeldBy(response));
          Tio.send(connection, response);
        };
    connection.setAttribute(
        DELAYED,
        new Delayed(earlier.last().thenRunAsync(send, after(delay, connection)), heldBytes));
    return true;
  }

  /**
   * tio-boot reads on however many answers wait, and has no way to pause. So a client that sends
   * without reading would fill the heap, unless it is closed.
   */
  private static boolean isFlooded(ChannelContext connection, @Nullable Delayed delayed) {
    long heldBytes = delayed == null ? 0 : delayed.heldBytes().get();
    if (!connection.sendQueue.isEmpty()) {
      heldBytes += connection.sendQueue.stream().mapToLong(Replies::bytesHeldBy).sum();
    }
    return heldBytes > MAX_HELD_BYTES;
  }

  /** A waiting response keeps its request alive, whose size is noted as its byte count. */
  private static long bytesHeldBy(Packet response) {
    return OBJECT_BYTES + response.getByteCount();
  }

  private static HttpResponse fill(HttpResponse response, Answer answer) {
    if (answer.status() != Status.OK) {
      response.setStatus(answer.status().code());
    }
    if (answer.status() == Status.METHOD_NOT_ALLOWED) {
      response.addHeader("Allow", Endpoints.ALLOWED_METHODS);
    }
    response.setContentType(answer.contentType());
    response.setBody(answer.body());
    return response;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The task completes a future of its own.
  private Executor after(Duration delay, ChannelContext connection) {
    // The sleeps of a client that has gone would hold its requests for hours, one after another.
    return task ->
        timer.schedule(task, connection.isClosed ? 0 : delay.toNanos(), TimeUnit.NANOSECONDS);
  }
}
