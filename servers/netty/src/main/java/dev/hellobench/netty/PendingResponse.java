package dev.hellobench.netty;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Router;
import dev.hellobench.common.endpoint.Status;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;

/** A response that has not been sent yet, and its conversion to Netty's types. */
record PendingResponse(Answer answer, boolean withBody, boolean keepAlive, boolean http10) {
  static PendingResponse of(HttpRequest request, Router router) {
    return new PendingResponse(
        router.answer(request.method().name(), request.uri()),
        !request.method().equals(HttpMethod.HEAD),
        HttpUtil.isKeepAlive(request),
        !request.protocolVersion().isKeepAliveDefault());
  }

  static PendingResponse refusing(Throwable cause) {
    Status status = Status.BAD_REQUEST;
    if (cause instanceof TooLongHttpHeaderException) {
      status = Status.HEADERS_TOO_LARGE;
    } else if (cause instanceof TooLongHttpLineException) {
      status = Status.URI_TOO_LONG;
    }
    return refusing(status);
  }

  static PendingResponse refusing(Status status) {
    return new PendingResponse(Answer.error(status), true, false, false);
  }

  PendingResponse orError(Status ofTheCall) {
    return new PendingResponse(answer.orError(ofTheCall), withBody, keepAlive, http10);
  }

  FullHttpResponse toResponse() {
    return new DefaultFullHttpResponse(
        HttpVersion.HTTP_1_1,
        HttpResponseStatus.valueOf(answer.status().code()),
        withBody ? Unpooled.wrappedBuffer(answer.body()) : Unpooled.EMPTY_BUFFER,
        headers(),
        EmptyHttpHeaders.INSTANCE);
  }

  private HttpHeaders headers() {
    HttpHeaders headers = ResponseHeaders.of(answer);
    if (answer.status() == Status.METHOD_NOT_ALLOWED) {
      headers = headers.copy().set(HttpHeaderNames.ALLOW, Endpoints.ALLOWED_METHODS);
    }
    if (!keepAlive) {
      headers = headers.copy().set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE);
    } else if (http10) {
      headers = headers.copy().set(HttpHeaderNames.CONNECTION, HttpHeaderValues.KEEP_ALIVE);
    }
    return headers;
  }
}
