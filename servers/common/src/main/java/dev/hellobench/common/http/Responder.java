package dev.hellobench.common.http;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Router;
import dev.hellobench.common.http.Response.Then;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Turns one connection's bytes into responses. It does no I/O and never waits. */
public final class Responder {
  private final RequestParser parser = new RequestParser();
  private final Router router;
  private final boolean allowsKeepAlive;
  private @Nullable Response latest;

  public Responder(Router router, boolean allowsKeepAlive) {
    this.router = router;
    this.allowsKeepAlive = allowsKeepAlive;
  }

  /** The response to the next request in {@code input}, or null if more must arrive first. */
  public @Nullable Response next(ByteBuffer input) {
    try {
      Request request = parser.next(input);
      if (request == null) {
        return null;
      }
      Answer answer = router.answer(request.method(), request.target());
      return response(answer, !request.method().equals("HEAD"), then(request, input));
    } catch (RefusedRequestException refusal) {
      Answer answer = Answer.text(refusal.status(), String.valueOf(refusal.getMessage()));
      return new Response(answer, true, Then.DRAIN_AND_CLOSE);
    }
  }

  /** The one before if it says the same, so that a request leaves no garbage. */
  @SuppressWarnings("ReferenceEquality") // An unchanged answer is the same object.
  private Response response(Answer answer, boolean withBody, Then then) {
    if (latest == null
        || latest.answer() != answer
        || latest.withBody() != withBody
        || latest.then() != then) {
      latest = new Response(answer, withBody, then);
    }
    return latest;
  }

  private Then then(Request request, ByteBuffer input) {
    if (request.bodyPending()) {
      return Then.DRAIN_AND_CLOSE;
    }
    if (allowsKeepAlive && request.keepAlive()) {
      return request.http10() ? Then.KEEP_OPEN_ANNOUNCED : Then.KEEP_OPEN;
    }
    return input.hasRemaining() ? Then.DRAIN_AND_CLOSE : Then.CLOSE;
  }
}
