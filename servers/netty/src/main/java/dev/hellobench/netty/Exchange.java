package dev.hellobench.netty;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Router;
import dev.hellobench.common.endpoint.Status;
import dev.hellobench.common.http.HttpDate;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpHeadersFactory;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpHeadersFactory;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;

/** A request's answer, and its translation into Netty's types. */
record Exchange(Answer answer, boolean keepAlive, boolean http10) {

  // No header of ours holds a client's text, so there is nothing to check.
  private static final HttpHeadersFactory OUR_HEADERS =
      DefaultHttpHeadersFactory.headersFactory().withValidation(false);

  static Exchange of(HttpRequest request, Router router) {
    return new Exchange(
        router.answer(request.method().name(), request.uri()),
        HttpUtil.isKeepAlive(request),
        !request.protocolVersion().isKeepAliveDefault());
  }

  static Exchange refusing(Throwable cause) {
    Status status = Status.BAD_REQUEST;
    if (cause instanceof TooLongHttpHeaderException) {
      status = Status.HEADERS_TOO_LARGE;
    } else if (cause instanceof TooLongHttpLineException) {
      status = Status.URI_TOO_LONG;
    }
    return new Exchange(Answer.error(status), false, false);
  }

  /** The response. The codec leaves its body out if the request was a HEAD. */
  FullHttpResponse toResponse() {
    FullHttpResponse response =
        new DefaultFullHttpResponse(
            HttpVersion.HTTP_1_1,
            HttpResponseStatus.valueOf(answer.status().code()),
            Unpooled.wrappedBuffer(answer.body()),
            OUR_HEADERS.newHeaders(),
            EmptyHttpHeaders.INSTANCE);
    HttpHeaders headers =
        response
            .headers()
            .set(HttpHeaderNames.CONTENT_TYPE, answer.contentType())
            .setInt(HttpHeaderNames.CONTENT_LENGTH, answer.body().length)
            .set(HttpHeaderNames.DATE, HttpDate.now());
    if (answer.status() == Status.METHOD_NOT_ALLOWED) {
      headers.set(HttpHeaderNames.ALLOW, Endpoints.ALLOWED_METHODS);
    }
    if (!keepAlive) {
      headers.set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE);
    } else if (http10) {
      headers.set(HttpHeaderNames.CONNECTION, HttpHeaderValues.KEEP_ALIVE);
    }
    return response;
  }
}
