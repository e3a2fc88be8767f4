package dev.hellobench.tioboot;

import com.litongjava.tio.core.ChannelContext;
import com.litongjava.tio.core.Tio;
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

    ChannelContext connection = request.getChannelContext();
    var earlier = (CompletableFuture<?>) connection.getAttribute(LAST_DELAYED);
    if (earlier == null || earlier.isDone()) {
      if (!answer.isDelayed()) {
        return response;
      }
      earlier = CompletableFuture.completedFuture(null);
    }
    // tio-boot sends whatever is ready first, so a pipelined answer has to queue behind a sleeper.
    connection.setAttribute(
        LAST_DELAYED,
        earlier.thenRunAsync(() -> Tio.send(connection, response), after(answer.delay())));
    return response.setSend(false);
  }

  static HttpResponse fill(HttpResponse response, Answer answer) {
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
