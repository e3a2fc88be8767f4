package dev.hellobench.contract;

import dev.hellobench.model.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tries each {@link Basic} on one page, whatever that page says. Every request is a GET and is sent
 * to its end, since a first server may not survive anything else.
 */
public final class BasicChecks {
  static final String SURPLUS = "sent more bytes than it announced: ";

  private static final Duration QUIET = Duration.ofMillis(100);
  private static final Duration HELD_UP = Duration.ofMillis(500);
  private static final Duration STALL = Duration.ofMillis(30);
  private static final Duration NOTICEABLE_WORK = Duration.ofMillis(10);
  private static final int STALL_SAMPLES = 9;
  private static final int CLIENTS = 4;
  private static final String LINE_END = "\r\n";

  private final Target server;
  private final String request;
  private final String allButItsEnd;
  private final Map<Basic, Optional<String>> findings = new EnumMap<>(Basic.class);
  private Duration alone = Duration.ZERO;

  private interface Look {
    Optional<String> forFault() throws IOException;
  }

  private BasicChecks(Target server, String path) {
    this.server = server;
    this.request = server.request("GET", path);
    this.allButItsEnd = request.substring(0, request.length() - LINE_END.length());
  }

  /** What the server does wrong about each, as a phrase. One that another fault hides is absent. */
  public static Map<Basic, Optional<String>> run(Target server, String path) {
    BasicChecks checks = new BasicChecks(server, path);
    try {
      checks.timeAtOnce(1); // The first answer of a JVM is slow.
      checks.alone = checks.timeAtOnce(1);
    } catch (IOException e) {
      return Map.of(Basic.SPEAKS_HTTP, Optional.of(Fault.describe(e)));
    }
    checks.note(Basic.SPEAKS_HTTP, Optional::empty);
    checks.note(Basic.READS_REQUEST, checks::answersUnasked);
    checks.note(Basic.LINE_ENDS, checks::bareLineFeed);
    checks.note(Basic.LENGTH, checks::wrongLength);
    checks.note(Basic.ANNOUNCES_CLOSE, checks::silentClose);
    checks.note(Basic.NO_STALL, checks::stall);
    checks.note(Basic.SEVERAL_AT_ONCE, checks::oneAtATime);
    return checks.findings;
  }

  /** The page that the user named, or else the first of the contract's two that it has. */
  public static Optional<String> helloPage(Target server, String namedPath) {
    return (namedPath.equals("/") ? Stream.of("/hello", "/") : Stream.of(namedPath))
        .filter(path -> hasPage(server, path))
        .findFirst();
  }

  private static boolean hasPage(Target server, String path) {
    try (Wire wire = server.connect().forgiving()) {
      int status =
          wire.send(server.request("GET", path, "Connection: close")).receiveHead().status();
      wire.drain(0, QUIET);
      return status / 100 == 2;
    } catch (IOException e) {
      return false;
    }
  }

  private void note(Basic basic, Look look) {
    try {
      findings.put(basic, look.forFault());
    } catch (IOException hiddenByAnotherFault) {
      // It stays absent.
    }
  }

  private boolean hasFault(Basic basic) {
    return findings.getOrDefault(basic, Optional.empty()).isPresent();
  }

  private Optional<String> answersUnasked() throws IOException {
    Duration patience = alone.multipliedBy(2).plus(QUIET);
    try (Wire wire = server.connect().forgiving()) {
      if (wire.speaksWithin(patience)) {
        wire.drain(0, QUIET);
        return Optional.of("answered before it was sent any request");
      }
      if (wire.send(allButItsEnd).speaksWithin(patience)) {
        wire.drain(0, QUIET);
        return Optional.of("answered before the request had ended");
      }
      finish(wire.send(LINE_END));
      return Optional.empty();
    }
  }

  private Optional<String> bareLineFeed() throws IOException {
    try (Wire wire = server.connect()) {
      finish(wire.send(request));
      return Optional.empty();
    } catch (Fault fault) {
      return Optional.of(Fault.describe(fault)).filter(Wire.BARE_LINE_FEED::equals);
    }
  }

  private Optional<String> wrongLength() throws IOException {
    try (Wire wire = server.connect().forgiving()) {
      Reply head = wire.send(request).receiveHead();
      if (head.hasNoBody() || head.header("Transfer-Encoding").isPresent()) {
        wire.drain(0, QUIET);
        return Optional.empty();
      }
      if (head.header("Content-Length").isEmpty()) {
        wire.drain(0, QUIET);
        return Optional.of("sent no Content-Length header with its " + head.status());
      }
      return compare(head.header("Content-Length").get(), wire);
    }
  }

  private static Optional<String> compare(String contentLength, Wire body) throws IOException {
    try {
      int announced = Wire.length(contentLength, 10);
      int sent = body.drain(announced, QUIET).bytes();
      String kind = sent > announced ? SURPLUS : "sent fewer bytes than it announced: ";
      return Optional.of(kind + sent + " instead of " + announced).filter(any -> sent != announced);
    } catch (Fault fault) {
      return Optional.of(Fault.describe(fault));
    }
  }

  private Optional<String> silentClose() throws IOException {
    try (Wire wire = server.connect().forgiving()) {
      if (!wire.send(request).receive().promisesKeepAlive(false)) {
        return Optional.empty();
      }
      if (wire.drain(0, QUIET).closed()) {
        return Optional.of(
            "closed the connection after its answer, yet had not sent 'Connection: close'");
      }
      try {
        wire.send(request).receive();
        return Optional.empty();
      } catch (IOException e) {
        return Optional.of(ProtocolChecks.CLOSES_IN_SILENCE);
      }
    }
  }

  /** Times each answer from its first byte, so that slow work is not taken for a stall. */
  private Optional<String> stall() throws IOException {
    List<Duration> times = new ArrayList<>();
    try (Wire wire = server.connect().forgiving()) {
      // Closing sends all that is held back.
      boolean open =
          wire.send(request).receive().promisesKeepAlive(false) && !hasFault(Basic.ANNOUNCES_CLOSE);
      while (open && times.size() < STALL_SAMPLES) {
        wire.send(request).speaksWithin(server.timeout());
        long startNanos = System.nanoTime();
        open = wire.receive().promisesKeepAlive(false);
        times.add(Durations.since(startNanos));
      }
    }
    return times.stream()
        .sorted()
        .skip(times.size() / 2)
        .findFirst()
        .filter(median -> median.compareTo(STALL) >= 0)
        .map(median -> "pauses for " + median.toMillis() + " ms in the middle of each answer");
  }

  private Optional<String> oneAtATime() throws IOException {
    boolean holdsUp = hasFault(Basic.READS_REQUEST) ? takesTurns() : waitsForASlowClient();
    return Optional.of("serves one client at a time").filter(any -> holdsUp);
  }

  private boolean waitsForASlowClient() throws IOException {
    try (Wire slow = server.connect().forgiving();
        Wire other = server.connect().forgiving()) {
      slow.send(allButItsEnd);
      boolean served = other.send(request).speaksWithin(alone.multipliedBy(2).plus(HELD_UP));
      finish(slow.send(LINE_END));
      slow.hangUp();
      finish(other);
      return !served;
    }
  }

  /** No client can be slow for a server that does not read, but its own work shows the queue. */
  private boolean takesTurns() throws IOException {
    Duration inTurns = alone.multipliedBy(CLIENTS - 1);
    return alone.compareTo(NOTICEABLE_WORK) >= 0
        && timeAtOnce(CLIENTS).compareTo(inTurns) >= 0
        && timeAtOnce(CLIENTS).compareTo(inTurns) >= 0;
  }

  private Duration timeAtOnce(int clients) throws IOException {
    List<Wire> wires = new ArrayList<>();
    long startNanos = System.nanoTime();
    try {
      while (wires.size() < clients) {
        wires.add(server.connect().forgiving());
        wires.get(wires.size() - 1).send(request);
      }
      for (Wire wire : wires) {
        finish(wire);
      }
      return Durations.since(startNanos);
    } finally {
      for (Wire wire : wires) {
        wire.close();
      }
    }
  }

  /** Lets the server write its answer, without relying on the length that it gives. */
  private static void finish(Wire wire) throws IOException {
    wire.receiveHead();
    wire.drain(0, Duration.ofMillis(2));
  }
}
