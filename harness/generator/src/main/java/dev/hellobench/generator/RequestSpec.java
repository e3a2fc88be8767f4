package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * One kind of request, apart from its path, and the response to expect.
 *
 * @param weight its share of a mix
 * @param headers each as "Name: value"
 * @param body in a direct buffer, which the JDK can write without a copy
 * @param expectedStatus if empty, any 2xx is accepted
 */
record RequestSpec(
    int weight,
    String method,
    List<String> headers,
    Optional<ByteBuffer> body,
    Optional<Integer> expectedStatus,
    Optional<byte[]> expectedBody) {
  static final RequestSpec GET =
      new RequestSpec(1, "GET", List.of(), Optional.empty(), Optional.empty(), Optional.empty());

  static ByteBuffer direct(byte[] bytes) {
    return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
  }

  /** The request up to its body. */
  byte[] head(String path, String host, boolean keepAlive) {
    StringJoiner head =
        new StringJoiner("\r\n", "", "\r\n\r\n").add(method + " " + path + " HTTP/1.1");
    if (headers.stream().noneMatch(header -> header.matches("(?i)Host:.*"))) {
      head.add("Host: " + host);
    }
    if (!keepAlive) {
      head.add("Connection: close");
    }
    headers.forEach(head::add);
    body.ifPresent(bytes -> head.add("Content-Length: " + bytes.remaining()));
    return head.toString().getBytes(ISO_8859_1);
  }

  boolean isExpectedStatus(int status) {
    return expectedStatus.isPresent() ? status == expectedStatus.get() : status < 300;
  }

  boolean isHead() {
    return method.equals("HEAD");
  }

  RequestSpec withoutBody() {
    return new RequestSpec(weight, method, headers, Optional.empty(), expectedStatus, expectedBody);
  }
}
