package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * The request to send, apart from its path, and the response to expect.
 *
 * @param headers each as "Name: value"
 * @param expectedStatus if empty, any 2xx is accepted
 * @param allowsExtraBytes whether a response is a success even if extra bytes follow its end
 */
record RequestSpec(
    String method,
    List<String> headers,
    Optional<byte[]> body,
    Optional<Integer> expectedStatus,
    boolean allowsExtraBytes) {

  /** The whole request, with one character for each byte. */
  String request(String path, String host, boolean keepAlive) {
    StringJoiner head =
        new StringJoiner("\r\n", "", "\r\n\r\n").add(method + " " + path + " HTTP/1.1");
    if (headers.stream().noneMatch(header -> header.matches("(?i)Host:.*"))) {
      head.add("Host: " + host);
    }
    if (!keepAlive) {
      head.add("Connection: close");
    }
    headers.forEach(head::add);
    body.ifPresent(bytes -> head.add("Content-Length: " + bytes.length));
    return head + body.map(bytes -> new String(bytes, ISO_8859_1)).orElse("");
  }

  boolean isExpectedStatus(int status) {
    return expectedStatus.isPresent() ? status == expectedStatus.get() : status < 300;
  }

  boolean isHead() {
    return method.equals("HEAD");
  }
}
