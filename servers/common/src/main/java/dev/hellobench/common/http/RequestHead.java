package dev.hellobench.common.http;

import static dev.hellobench.common.http.RefusedRequestException.malformed;

import dev.hellobench.common.endpoint.Status;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The request line, and the few headers that decide where a request and its connection end. */
final class RequestHead {
  private static final String TOKEN_PUNCTUATION = "!#$%&'*+-.^_`|~";
  private static final Pattern ANY_VERSION = Pattern.compile("HTTP/[0-9]\\.[0-9]");
  private static final Pattern LENGTH = Pattern.compile("[0-9]{1,18}");
  private static final long ABSENT = -1;

  private final String method;
  private final String target;
  private final boolean http10;
  private int hostHeaders;
  private long contentLength = ABSENT;
  private @Nullable String lastTransferCoding;
  private boolean asksToClose;
  private boolean asksToKeepAlive;
  private boolean expectsContinue;

  RequestHead(String requestLine) throws RefusedRequestException {
    int first = requestLine.indexOf(' ');
    int second = requestLine.indexOf(' ', first + 1);
    if (second <= first + 1 || !isToken(requestLine, first)) {
      throw malformed("A request starts with a line such as GET / HTTP/1.1");
    }
    method = requestLine.substring(0, first);
    target = requestLine.substring(first + 1, second);
    http10 = isHttp10(requestLine.substring(second + 1));
  }

  void addHeader(String line) throws RefusedRequestException {
    int colon = line.indexOf(':');
    if (!isToken(line, colon)) {
      throw malformed("A header is a name, a colon and a value");
    }
    if (isNamed(line, "Host:")) {
      hostHeaders++;
    } else if (isNamed(line, "Connection:")) {
      List<String> options = listAfter(line, colon);
      asksToClose |= options.contains("close");
      asksToKeepAlive |= options.contains("keep-alive");
    } else if (isNamed(line, "Content-Length:")) {
      setContentLength(line.substring(colon + 1).strip());
    } else if (isNamed(line, "Transfer-Encoding:")) {
      List<String> codings = listAfter(line, colon);
      lastTransferCoding = codings.get(codings.size() - 1);
    } else if (isNamed(line, "Expect:")) {
      expectsContinue = !http10 && listAfter(line, colon).contains("100-continue");
    }
  }

  /** Checks the rules that span several headers. */
  void finish() throws RefusedRequestException {
    if (hostHeaders > 1 || (hostHeaders == 0 && !http10)) {
      throw malformed("A request needs exactly one Host header");
    }
    // With two ways to find the end of a body, a proxy and we could disagree on the next request.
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
    return new Request(method, target, http10, keepAlive, isBodyPending());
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

  private static boolean isNamed(String line, String nameAndColon) {
    return line.regionMatches(true, 0, nameAndColon, 0, nameAndColon.length());
  }

  private static List<String> listAfter(String line, int colon) {
    String[] items = line.substring(colon + 1).toLowerCase(Locale.ROOT).split(",", -1);
    Arrays.setAll(items, i -> items[i].strip());
    return Arrays.asList(items);
  }

  /** Whether the first {@code length} characters can be a method or a header's name. */
  private static boolean isToken(String line, int length) {
    for (int i = 0; i < length; i++) {
      char c = line.charAt(i);
      if (c > '~' || !(Character.isLetterOrDigit(c) || TOKEN_PUNCTUATION.indexOf(c) >= 0)) {
        return false;
      }
    }
    return length > 0;
  }
}
