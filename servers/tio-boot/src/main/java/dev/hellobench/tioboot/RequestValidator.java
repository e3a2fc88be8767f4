package dev.hellobench.tioboot;

import com.litongjava.tio.http.common.HttpRequest;
import com.litongjava.tio.http.common.RequestLine;
import dev.hellobench.common.endpoint.Status;
import java.nio.ByteBuffer;

/** The rules of HTTP that t-io's codec does not check. */
final class RequestValidator {
  private static final String HOST = "host:";

  private RequestValidator() {}

  /** Returns OK, or the error status. The request's head lies between start and end. */
  static Status check(HttpRequest request, ByteBuffer buffer, int start, int end) {
    RequestLine line = request.getRequestLine();
    if (!"HTTP".equals(line.getProtocol()) || request.getContentLength() < 0) {
      return Status.BAD_REQUEST;
    }
    boolean http10 = "1.0".equals(line.getVersion());
    if (!http10 && !"1.1".equals(line.getVersion())) {
      return String.valueOf(line.getVersion()).matches("[0-9]\\.[0-9]")
          ? Status.VERSION_NOT_SUPPORTED
          : Status.BAD_REQUEST;
    }
    int hosts = hostHeaders(buffer, start, end);
    return hosts == 1 || (hosts == 0 && http10) ? Status.OK : Status.BAD_REQUEST;
  }

  /** Counts in the raw bytes, because the codec keeps only the last header of each name. */
  private static int hostHeaders(ByteBuffer buffer, int start, int end) {
    int count = 0;
    for (int at = start; at < end - HOST.length(); at++) {
      if (buffer.get(at) == '\n' && isHost(buffer, at + 1)) {
        count++;
      }
    }
    return count;
  }

  private static boolean isHost(ByteBuffer buffer, int start) {
    for (int i = 0; i < HOST.length(); i++) {
      if (Character.toLowerCase((char) buffer.get(start + i)) != HOST.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
