package dev.hellobench.tioboot;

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
import java.util.function.Function;

/** Sends answers: at once where it can, from a timer where they wait, and always in order. */
final class Replies {
  private static final String LAST_DELAYED = "hellobench.lastDelayed";

  private final ScheduledExecutorService timer;

  Replies(ScheduledExecutorService timer) {
    this.timer = timer;
  }

  HttpRequestHandler with(Function<HttpRequest, Answer> endpoint) {
    return request -> reply(request, endpoint.apply(request));
  }

  HttpResponse reply(HttpRequest request, Answer answer) {
    HttpResponse response = fill(new HttpResponse(request), answer);
    if (request.getMethod() == HttpMethod.HEAD) {
      // tio-boot would send the body, and without one would claim a length of 0.
      response.setSkipAddContentLength(true).setContentLength(answer.body().length);
      response.setBody(new byte[0]);
    }

    return response.setSend(!queue(request.getChannelContext(), response, answer.delay()));
  }

  /** Answers 400 to bytes that are no request, and closes the connection. */
  void refuse(ChannelContext connection) {
    HttpResponse refusal = fill(new HttpResponse(), Answer.error(Status.BAD_REQUEST));
    refusal.addHeader(HeaderName.Connection, HeaderValue.Connection.close);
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
    var earlier = (CompletableFuture<?>) connection.getAttribute(LAST_DELAYED);
    if (earlier == null || earlier.isDone()) {
      if (delay.isZero()) {
        return false;
      }
      earlier = CompletableFuture.completedFuture(null);
    }
    connection.setAttribute(
        LAST_DELAYED, earlier.thenRunAsync(() -> Tio.send(connection, response), after(delay)));
    return true;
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
  private Executor after(Duration delay) {
    return task -> timer.schedule(task, delay.toNanos(), TimeUnit.NANOSECONDS);
  }
}
