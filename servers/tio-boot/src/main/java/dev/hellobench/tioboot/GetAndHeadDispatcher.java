package dev.hellobench.tioboot;

import com.litongjava.tio.boot.http.handler.internal.TioBootHttpRequestDispatcher;
import com.litongjava.tio.http.common.HttpRequest;
import com.litongjava.tio.http.common.HttpResponse;
import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Status;

/** Refuses all methods except GET and HEAD, because tio-boot's router ignores the method. */
final class GetAndHeadDispatcher extends TioBootHttpRequestDispatcher {
  private final Replies replies;

  GetAndHeadDispatcher(Replies replies) {
    this.replies = replies;
  }

  @Override
  public HttpResponse handler(HttpRequest request) throws Exception {
    if (Endpoints.allows(request.getMethod().name())) {
      return super.handler(request);
    }
    return replies.reply(request, Answer.error(Status.METHOD_NOT_ALLOWED));
  }
}
