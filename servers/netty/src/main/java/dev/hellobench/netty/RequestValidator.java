package dev.hellobench.netty;

import dev.hellobench.common.endpoint.Status;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpVersion;
import java.util.Iterator;

/** The rules of HTTP that Netty's decoder leaves to the application. */
final class RequestValidator {
  private RequestValidator() {}

  /** Returns OK, or the error status for the request. */
  @SuppressWarnings("ReferenceEquality") // Netty decodes valid versions to constants.
  static Status check(HttpRequest head) {
    HttpVersion version = head.protocolVersion();
    if (version != HttpVersion.HTTP_1_1 && version != HttpVersion.HTTP_1_0) {
      boolean misspelt = version.majorVersion() == 1 && version.minorVersion() <= 1;
      return misspelt ? Status.BAD_REQUEST : Status.VERSION_NOT_SUPPORTED;
    }
    Iterator<?> hosts = head.headers().valueCharSequenceIterator(HttpHeaderNames.HOST);
    if (!hosts.hasNext()) {
      return version == HttpVersion.HTTP_1_0 ? Status.OK : Status.BAD_REQUEST;
    }
    hosts.next();
    return hosts.hasNext() ? Status.BAD_REQUEST : Status.OK;
  }
}
