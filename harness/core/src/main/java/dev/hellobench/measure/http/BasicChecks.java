package dev.hellobench.measure.http;

import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/**
 * Tries each {@link BasicRule} on one page, whatever that page says. Every request is a GET and is
 * sent to its end, since a first server may not survive anything else.
 */
public final class BasicChecks {
  static final String SURPLUS = "sent more bytes than it announced: {0} instead of {1}";

  private static final Duration QUIET = Duration.ofMillis(100);
  private static final Duration HELD_UP = Duration.ofMillis(500);
  private static final Duration STALL = Duration.ofMillis(30);
  private static final Duration NOTICEABLE_WORK = Duration.ofMillis(10);
  private static final int STALL_SAMPLES = 9;

  /** A longer body takes time of its own to arrive, which would pass for a stall. */
  private static final int LONGEST_TIMED_BODY = 8192;

  private static final int CLIENTS = 4;
  private static final String LINE_END = "\r\n";

  private final Target server;
  private final String request;
  private final String allButItsEnd;
  private final Map<BasicRule, Optional<Message>> findings = new EnumMap<>(BasicRule.class);
  private Duration alone = Duration.ZERO;

  private BasicChecks(Target server, String path) {
    this.server = server;
    this.request = server.request("GET", path);
    this.allButItsEnd = request.substring(0, request.length() - LINE_END.length());
  }

  /** What the server does wrong about each, as a phrase. One that another fault hides is absent. */
  public static Map<BasicRule, Optional<Message>> run(Target server, String path) {
    BasicChecks checks = new BasicChecks(server, path);
    try {
      checks.timeAtOnce(1); // The first answer of a JVM is slow.
      // The faster of two, as one pause would make all later answers seem quick.
      checks.alone = Collections.min(List.of(checks.timeAtOnce(1), checks.timeAtOnce(1)));
    } catch (IOException e) {
      return Map.of(BasicRule.SPEAKS_HTTP, Optional.of(Fault.describe(e)));
    }
    checks.note(BasicRule.SPEAKS_HTTP, Optional::empty);
    checks.note(BasicRule.READS_REQUEST, checks::answersUnasked);
    checks.note(BasicRule.LINE_ENDS, checks::bareLineFeed);
    checks.note(BasicRule.LENGTH, checks::wrongLength);
    if (!checks.hasFault(BasicRule.LENGTH)) {
      checks.note(BasicRule.GIVES_LENGTH, checks::missingLength);
    }
    checks.note(BasicRule.ANNOUNCES_CLOSE, checks::silentClose);
    checks.note(BasicRule.NO_STALL, checks::stall);
    checks.note(BasicRule.SEVERAL_AT_ONCE, checks::oneAtATime);
    return checks.findings;
  }

  /** The page that the user named, or else the first of the contract's two that it has. */
  public static Optional<String> helloPage(Target server, String namedPath) {
    return (namedPath.equals("/") ? Stream.of("/hello", "/") : Stream.of(namedPath))
        .filter(path -> hasPage(server, path))
        .findFirst();
  }

  private static boolean hasPage(Target server, String path) {
    try (RawConnection connection = server.connect().forgiving()) {
      int status =
          connection.send(server.request("GET", path, "Connection: close")).receiveHead().status();
      connection.drain(0, QUIET);
      return status / 100 == 2;
    } catch (IOException e) {
      return false;
    }
  }

  private void note(BasicRule basic, IOSupplier<Optional<Message>> test) {
    try {
      findings.put(basic, test.get());
    } catch (IOException hiddenByAnotherFault) {
      // It stays absent.
    }
  }

  private boolean hasFault(BasicRule basic) {
    return findings.getOrDefault(basic, Optional.empty()).isPresent();
  }

  private Optional<Message> answersUnasked() throws IOException {
    Duration patience = alone.multipliedBy(2).plus(QUIET);
    try (RawConnection connection = server.connect().forgiving()) {
      if (connection.speaksWithin(patience)) {
        connection.drain(0, QUIET);
        return Optional.of(Message.of("answered before it was sent any request"));
      }
      if (connection.send(allButItsEnd).speaksWithin(patience)) {
        connection.drain(0, QUIET);
        return Optional.of(Message.of("answered before the request had ended"));
      }
      finish(connection.send(LINE_END));
      return Optional.empty();
    }
  }

  private Optional<Message> bareLineFeed() throws IOException {
    try (RawConnection connection = server.connect()) {
      finish(connection.send(request));
      return Optional.empty();
    } catch (Fault fault) {
      return Optional.of(Fault.describe(fault)).filter(RawConnection.BARE_LINE_FEED::equals);
    }
  }

  private Optional<Message> wrongLength() throws IOException {
    try (RawConnection connection = server.connect().forgiving()) {
      Reply head = connection.send(request).receiveHead();
      try {
        return bodyFault(head, connection);
      } catch (Fault fault) {
        return Optional.of(Fault.describe(fault));
      }
    }
  }

  private static Optional<Message> bodyFault(Reply head, RawConnection body) throws IOException {
    if (head.endsByClosing()) {
      boolean closed = body.drain(Long.MAX_VALUE, QUIET).closed();
      return Optional.of(Message.of("sent no Content-Length header, and left the connection open"))
          .filter(any -> !closed);
    }
    if (head.hasNoBody() || head.header("Transfer-Encoding").isPresent()) {
      body.receiveBody(head);
      return Optional.empty();
    }
    long announced = RawConnection.length(head.header("Content-Length").orElseThrow(), 10);
    long sent = body.drain(announced, QUIET).bytes();
    if (sent < announced) {
      return Optional.of(
          Message.of("sent fewer bytes than it announced: {0} instead of {1}", sent, announced));
    }
    return sent > announced ? Optional.of(Message.of(SURPLUS, sent, announced)) : Optional.empty();
  }

  /** HTTP lets the close end a body. Without that close, it is a fault of the length. */
  private Optional<Message> missingLength() throws IOException {
    try (RawConnection connection = server.connect().forgiving()) {
      Reply head = finish(connection.send(request));
      return Optional.of(
              Message.of("sent no {0} header with its {1}", "Content-Length", head.status()))
          .filter(any -> head.endsByClosing());
    }
  }

  private Optional<Message> silentClose() throws IOException {
    try (RawConnection connection = server.connect().forgiving()) {
      if (!connection.send(request).receive().promisesKeepAlive(false)) {
        return Optional.empty();
      }
      if (connection.drain(0, QUIET).closed()) {
        return Optional.of(
            Message.of(
                "closed the connection after its answer, yet had not sent 'Connection: close'"));
      }
      boolean answers = connection.followUp(request, Request.GET).isPresent();
      return answers ? Optional.empty() : Optional.of(ProtocolChecks.UNANNOUNCED_CLOSE);
    }
  }

  /** Times each answer from its first byte, so that slow work is not taken for a stall. */
  private Optional<Message> stall() throws IOException {
    List<Duration> times = new ArrayList<>();
    try (RawConnection connection = server.connect().forgiving()) {
      Reply first = connection.send(request).receive();
      // Closing sends all that is held back.
      boolean open = first.promisesKeepAlive(false) && !hasFault(BasicRule.ANNOUNCES_CLOSE);
      while (open && first.body().length() <= LONGEST_TIMED_BODY && times.size() < STALL_SAMPLES) {
        open = connection.send(request).receive().promisesKeepAlive(false);
        times.add(connection.sinceAnswerBegan());
      }
    }
    Collections.sort(times);
    Duration median = times.isEmpty() ? Duration.ZERO : times.get(times.size() / 2);
    return median.compareTo(STALL) < 0
        ? Optional.empty()
        : Optional.of(
            Message.of("pauses for {0} ms in the middle of each answer", median.toMillis()));
  }

  private Optional<Message> oneAtATime() throws IOException {
    boolean holdsUp = hasFault(BasicRule.READS_REQUEST) ? takesTurns() : waitsForASlowClient();
    return Optional.of(Message.of("serves one client at a time")).filter(any -> holdsUp);
  }

  private boolean waitsForASlowClient() throws IOException {
    try (RawConnection slow = server.connect().forgiving();
        RawConnection other = server.connect().forgiving()) {
      slow.send(allButItsEnd);
      boolean served = other.send(request).speaksWithin(alone.multipliedBy(2).plus(HELD_UP));
      finish(slow.send(LINE_END));
      slow.hangUp();
      finish(other);
      return !served;
    }
  }

  /** A server that does not read cannot be blocked by a slow client, so time several at once. */
  private boolean takesTurns() throws IOException {
    Duration inTurns = alone.multipliedBy(CLIENTS - 1);
    return alone.compareTo(NOTICEABLE_WORK) >= 0
        && timeAtOnce(CLIENTS).compareTo(inTurns) >= 0
        && timeAtOnce(CLIENTS).compareTo(inTurns) >= 0;
  }

  private Duration timeAtOnce(int clients) throws IOException {
    List<RawConnection> connections = new ArrayList<>();
    long startNanos = System.nanoTime();
    try {
      while (connections.size() < clients) {
        connections.add(server.connect().forgiving());
        connections.get(connections.size() - 1).send(request);
      }
      for (RawConnection connection : connections) {
        finish(connection);
      }
      return Durations.since(startNanos);
    } finally {
      for (RawConnection connection : connections) {
        connection.close();
      }
    }
  }

  /** Lets the server write its answer, without relying on the length that it gives. */
  private static Reply finish(RawConnection connection) throws IOException {
    Reply head = connection.receiveHead();
    connection.drain(0, Duration.ofMillis(2));
    return head;
  }
}
