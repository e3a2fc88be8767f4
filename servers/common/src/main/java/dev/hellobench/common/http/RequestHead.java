package dev.hellobench.common.http;

import static dev.hellobench.common.http.RefusedRequestException.malformed;

import dev.hellobench.common.endpoint.Status;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The request line, and the few headers that decide where a request ends and whether the connection
 * stays open. Every request is parsed in full, but objects that are the same as in the previous
 * request are reused.
 */
final class RequestHead {

  private static final Pattern ANY_VERSION = Pattern.compile("HTTP/[0-9]\\.[0-9]");
  private static final Pattern LENGTH = Pattern.compile("[0-9]{1,18}");
  private static final long ABSENT = -1;

  private Request latest = new Request("GET", "/", false, true, false);
  private String method = "GET";
  private String target = "/";
  private boolean http10;
  private int hostHeaders;
  private long contentLength;
  private @Nullable String lastTransferCoding;
  private boolean asksToClose;
  private boolean asksToKeepAlive;
  private boolean expectsContinue;

  /** Clears the previous request, and parses the first line of the next one. */
  void begin(LineBuffer line) throws RefusedRequestException {
    int first = line.tokenLength();
    int second = line.indexOf(' ', first + 1);
    if (first == 0 || !line.hasAt(first, ' ') || second == first + 1 || second == line.length()) {
      throw malformed("A request starts with a line such as GET / HTTP/1.1");
    }
    method = line.text(0, first, method);
    target = line.text(first + 1, second, target);
    http10 = isHttp10(line.text(second + 1, line.length(), http10 ? "HTTP/1.0" : "HTTP/1.1"));
    hostHeaders = 0;
    contentLength = ABSENT;
    lastTransferCoding = null;
    asksToClose = false;
    asksToKeepAlive = false;
    expectsContinue = false;
  }

  void addHeader(LineBuffer line) throws RefusedRequestException {
    int colon = line.tokenLength();
    if (colon == 0 || !line.hasAt(colon, ':')) {
      throw malformed("A header is a name, a colon and a value");
    }
    if (line.startsWithIgnoreCase("host:")) {
      hostHeaders++;
    } else if (line.startsWithIgnoreCase("connection:")) {
      List<String> options = listAfter(line, colon);
      asksToClose |= options.contains("close");
      asksToKeepAlive |= options.contains("keep-alive");
    } else if (line.startsWithIgnoreCase("content-length:")) {
      setContentLength(line.text(colon + 1).strip());
    } else if (line.startsWithIgnoreCase("transfer-encoding:")) {
      List<String> codings = listAfter(line, colon);
      lastTransferCoding = codings.get(codings.size() - 1);
    } else if (line.startsWithIgnoreCase("expect:")) {
      expectsContinue = !http10 && listAfter(line, colon).contains("100-continue");
    }
  }

  /** Checks the rules that span several headers. */
  void finish() throws RefusedRequestException {
    if (hostHeaders > 1 || (hostHeaders == 0 && !http10)) {
      throw malformed("A request needs exactly one Host header");
    }
    // If a body had two lengths, we and a proxy could disagree on where the next request starts.
    if (lastTransferCoding != null && (contentLength != ABSENT || http10 || !isChunked())) {
      throw malformed("The length of the body is ambiguous");
    }
  }

  boolean isChunked() {
    return "chunked".equals(lastTransferCoding);
  }

  long contentLength() {
    return Math.max(contentLength, 0);
  }

  boolean isBodyPending() {
    return expectsContinue && (isChunked() || contentLength > 0);
  }

  Request toRequest() {
    boolean keepAlive = !asksToClose && (!http10 || asksToKeepAlive);
    if (!method.equals(latest.method())
        || !target.equals(latest.target())
        || http10 != latest.http10()
        || keepAlive != latest.keepAlive()
        || isBodyPending() != latest.bodyPending()) {
      latest = new Request(method, target, http10, keepAlive, isBodyPending());
    }
    return latest;
  }

  private void setContentLength(String value) throws RefusedRequestException {
    if (!LENGTH.matcher(value).matches()) {
      throw malformed("Content-Length must be a whole number");
    }
    long length = Long.parseLong(value);
    if (contentLength != ABSENT && contentLength != length) {
      throw malformed("Two Content-Length headers disagree");
    }
    contentLength = length;
  }

  private static boolean isHttp10(String version) throws RefusedRequestException {
    if (version.equals("HTTP/1.1") || version.equals("HTTP/1.0")) {
      return version.equals("HTTP/1.0");
    }
    if (ANY_VERSION.matcher(version).matches()) {
      throw new RefusedRequestException(Status.VERSION_NOT_SUPPORTED, "Use HTTP/1.1 or HTTP/1.0");
    }
    throw malformed("A request line ends with HTTP/1.1 or HTTP/1.0");
  }

  private static List<String> listAfter(LineBuffer line, int colon) {
    String[] items = line.text(colon + 1).toLowerCase(Locale.ROOT).split(",", -1);
    Arrays.setAll(items, i -> items[i].strip());
    return Arrays.asList(items);
  }
}
