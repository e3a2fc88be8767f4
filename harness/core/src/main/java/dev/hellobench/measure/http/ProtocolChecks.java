package dev.hellobench.measure.http;

import static dev.hellobench.measure.http.EndpointChecks.requireHello;

import dev.hellobench.measure.http.Check.Deviation;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The contract's rules on how HTTP is spoken. */
final class ProtocolChecks {
  static final Message UNANNOUNCED_CLOSE =
      Message.of(
          "did not answer a second request on its connection, yet had not sent 'Connection:"
              + " close'");

  private static final Duration BETWEEN_PIECES = Duration.ofMillis(2);

  private ProtocolChecks() {}

  static List<Check> all() {
    return List.of(
        new Check("a malformed request is 400", ProtocolChecks::refusesMalformed),
        new Check("a request without exactly one Host is 400", ProtocolChecks::requiresOneHost),
        new Check("a bad HTTP version is refused", ProtocolChecks::refusesBadVersions),
        new Check("oversized headers are 431", ProtocolChecks::refusesOversized),
        new Check("a request is read however it is split", ProtocolChecks::readsSplitRequest),
        new Check(
            "Connection: close is obeyed",
            server ->
                answersAndCloses(server, server.request("GET", "/hello", "Connection: close"))),
        new Check(
            "the shortest HTTP/1.0 request is answered",
            server ->
                answersAndCloses(server, withoutHost(server.request("GET / HTTP/1.0", List.of())))),
        new Check("HTTP/1.1 connections stay open", server -> keepsAlive(server, false)),
        new Check("HTTP/1.0 connections stay open on request", server -> keepsAlive(server, true)),
        new Check(
            "a request body is skipped",
            server -> skipsBody(server, "Content-Length: 9", "GET /x y\n")),
        new Check("a chunked request body is skipped", ProtocolChecks::skipsChunkedBody),
        new Check("pipelined requests are answered in order", ProtocolChecks::answersInOrder),
        new Check(
            "a client that disconnects suddenly does no harm", ProtocolChecks::survivesVanishing));
  }

  private static void refusesMalformed(Target server) throws IOException {
    for (String request :
        List.of(
            "NONSENSE\r\n\r\n",
            server.request("GET", "/hello", "This is no header"),
            server.request("GET", "/hello", "Content-Length: many"),
            server.request("GET", "/hello", "Content-Length: -1"))) {
      Reply reply = server.exchange(request);
      reply.requireStatus(400);
      reply.requireHeaders();
    }
  }

  private static void requiresOneHost(Target server) throws IOException {
    String host = "Host: " + server.address().getRawAuthority();
    server.exchange(withoutHost(server.request("GET", "/hello"))).requireStatus(400);
    server.exchange(server.request("GET", "/hello", host, "Host: localhost")).requireStatus(400);
  }

  private static void refusesBadVersions(Target server) throws IOException {
    for (String version : List.of("HTTP/7.0", "HTTP/one", "FTP/1.1")) {
      Reply reply = server.exchange(server.request("GET /hello " + version, List.of()));
      if (reply.status() != 505) {
        reply.requireStatus(400);
      }
    }
  }

  private static String withoutHost(String request) {
    return request.replaceFirst("\r\nHost: .*", "");
  }

  private static void refusesOversized(Target server) throws IOException {
    String request = server.request("GET", "/hello", "X-Padding: " + "x".repeat(24_000));
    try (RawConnection connection = server.connect()) {
      try {
        Reply reply = connection.send(request).receive();
        if (reply.status() == 400) {
          throw new Deviation(Message.of("refuses them with 400"));
        }
        reply.requireStatus(431);
      } catch (SocketException reset) {
        throw new Deviation(Message.of("refuses them by resetting the connection"));
      }
    }
  }

  private static void readsSplitRequest(Target server) throws IOException {
    try (RawConnection connection = server.connect()) {
      for (char piece : server.request("GET", "/json").toCharArray()) {
        connection.send(String.valueOf(piece));
        LockSupport.parkNanos(BETWEEN_PIECES.toNanos());
      }
      connection.receive().requireOk("application/json", EndpointChecks.JSON);
    }
  }

  private static void answersAndCloses(Target server, String request) throws IOException {
    try (RawConnection connection = server.connect()) {
      requireHello(connection.send(request).receive());
      try {
        Fault.unless(
            connection.receiveRest().isEmpty(), "sent more bytes than its Content-Length says");
      } catch (SocketTimeoutException e) {
        throw new Fault("left the connection open");
      }
    }
  }

  private static void keepsAlive(Target server, boolean http10) throws IOException {
    String request =
        http10
            ? server.request("GET /hello HTTP/1.0", List.of("Connection: Keep-Alive"))
            : server.request("GET", "/hello");
    try (RawConnection connection = server.connect()) {
      Reply first = connection.send(request).receive();
      requireHello(first);
      requireKeepAlive(first, http10);
      requireHello(
          connection
              .followUp(request, Request.GET)
              .orElseThrow(() -> new Fault(UNANNOUNCED_CLOSE)));
    }
  }

  private static void skipsBody(Target server, String framing, String body) throws IOException {
    try (RawConnection connection = server.connect()) {
      Reply first = connection.send(server.request("POST", "/hello", framing) + body).receive();
      first.requireStatus(405);
      if (first.promisesKeepAlive(false)) {
        requireHello(connection.send(server.request("GET", "/hello")).receive());
      }
    }
  }

  /** No endpoint takes a body, so the contract does not insist on this rare kind. */
  private static void skipsChunkedBody(Target server) throws IOException {
    try {
      skipsBody(server, "Transfer-Encoding: chunked", "5\r\nhello\r\n0\r\n\r\n");
    } catch (IOException e) {
      throw new Deviation(Message.of("loses the request that follows one"));
    }
  }

  private static void answersInOrder(Target server) throws IOException {
    try (RawConnection connection = server.connect()) {
      connection.send(
          server.request("GET", "/sleep?ms=100")
              + server.request("GET", "/json")
              + server.request("GET", "/cpu?rounds=1")
              + server.request("GET", "/hello", "This is no header"));
      Reply first = connection.receive();
      requireHello(first);
      requireKeepAlive(first, false);
      connection.receive().requireBody(EndpointChecks.JSON);
      connection.receive().requireBody(EndpointChecks.DIGEST_1);
      connection.receive().requireStatus(400);
    }
  }

  private static void survivesVanishing(Target server) throws IOException {
    for (String lastWords : List.of("", "GET /hel", server.request("GET", "/sleep?ms=30"))) {
      try (RawConnection connection = server.connect()) {
        connection.send(lastWords).reset();
      }
    }
    requireHello(server.exchange(server.request("GET", "/sleep?ms=60")));
  }

  private static void requireKeepAlive(Reply reply, boolean http10) throws Deviation {
    if (!reply.promisesKeepAlive(http10)) {
      throw new Deviation(Message.of("closes the connection after each answer, and says so"));
    }
  }
}
