package dev.hellobench.netty;

import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_LENGTH;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_TYPE;
import static io.netty.handler.codec.http.HttpHeaderNames.DATE;
import static io.netty.handler.codec.http.HttpHeaderValues.TEXT_PLAIN;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.http.HttpDate;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.ReadOnlyHttpHeaders;
import io.netty.util.AsciiString;

/**
 * The headers of every response, in the form that Netty encodes fastest: a plain list of {@link
 * AsciiString}s. They contain no text from the client, so they need no validation.
 */
final class ResponseHeaders {
  private static volatile AsciiString latestDate = AsciiString.EMPTY_STRING;

  private ResponseHeaders() {}

  static HttpHeaders of(Answer answer) {
    String type = answer.contentType();
    return new ReadOnlyHttpHeaders(
        /* validateHeaders= */ false,
        CONTENT_TYPE,
        type.equals(TEXT_PLAIN.toString()) ? TEXT_PLAIN : type,
        CONTENT_LENGTH,
        Integer.toString(answer.body().length),
        DATE,
        date());
  }

  private static AsciiString date() {
    String now = HttpDate.now();
    if (!now.equals(latestDate.toString())) {
      latestDate = AsciiString.cached(now);
    }
    return latestDate;
  }
}
