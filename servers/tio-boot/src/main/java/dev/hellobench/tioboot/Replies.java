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

/** Sends responses in the order of their requests. A delayed response is sent by a timer. */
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

  /** Responds to an invalid request, and closes the connection. */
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
   * Queues a response that must wait, for its own delay or for an earlier response. Returns false
   * if it can be sent now. Without the queue, tio-boot would send responses out of order.
   */
  private boolean queue(ChannelContext connection, HttpResponse response, Duration delay) {
    var earlier = (Delayed) connection.getAttribute(DELAYED);
    if (holdsTooMuch(connection, earlier)) {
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
   * tio-boot cannot pause reading, however many responses are waiting. A client that sends without
   * reading would fill the heap, so we must close its connection.
   */
  private static boolean holdsTooMuch(ChannelContext connection, @Nullable Delayed delayed) {
    long heldBytes = delayed == null ? 0 : delayed.heldBytes().get();
    if (!connection.sendQueue.isEmpty()) {
      heldBytes += connection.sendQueue.stream().mapToLong(Replies::bytesHeldBy).sum();
    }
    return heldBytes > MAX_HELD_BYTES;
  }

  /** A waiting response keeps its request in memory. Its byte count is that request's size. */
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
    // Skip the delays of a closed connection. Together they could keep its requests for hours.
    return task ->
        timer.schedule(task, connection.isClosed ? 0 : delay.toNanos(), TimeUnit.NANOSECONDS);
  }
}
