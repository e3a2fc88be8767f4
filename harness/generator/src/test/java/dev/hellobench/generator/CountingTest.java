package dev.hellobench.generator;

import static dev.hellobench.generator.ScriptedServer.HELLO;
import static dev.hellobench.generator.ScriptedServer.always;
import static dev.hellobench.generator.ScriptedServer.send;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountingTest {
  private final LoadBuilder load = new LoadBuilder();

  @ParameterizedTest
  @CsvSource({"1, 1, true, 1", "7, 3, true, 1", "4, 2, true, 16", "4, 2, false, 1"})
  void itsCountEqualsTheServersCount(int connections, int threads, boolean keepAlive, int pipeline)
      throws Exception {
    load.connections = connections;
    load.threads = threads;
    load.keepAlive = keepAlive;
    load.pipeline = pipeline;
    try (ScriptedServer server = new ScriptedServer(always(HELLO))) {
      Totals totals = load.run(server.url()).totals();

      assertThat(totals.ok).isPositive().isEqualTo(server.requests.get()).isEqualTo(totals.sent);
      assertThat(totals.latencyMicros.getTotalCount()).isEqualTo(totals.ok);
      assertThat(totals.connectionsOpened)
          .isEqualTo(server.connections.get())
          .isEqualTo(keepAlive ? connections : totals.ok);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "3, 1", "2, 4"})
  void anOpenLoopSendsExactlyWhatIsDue(int threads, int pipeline) throws Exception {
    load.threads = threads;
    load.pipeline = pipeline;
    load.rate = 3000;
    try (ScriptedServer server = new ScriptedServer(always(HELLO))) {
      Totals totals = load.run(server.url()).totals();

      assertThat(totals.ok).isEqualTo(server.requests.get()).isEqualTo(600);
      assertThat(totals.unanswered.count()).isZero();
    }
  }

  @Test
  void theSecondsAddUpToWhatCameInTime() throws Exception {
    load.threads = 2;
    load.duration = Duration.ofSeconds(2);
    load.rate = 500;
    try (ScriptedServer server =
        new ScriptedServer(
            (number, socket) ->
                send(socket, number % 5 == 0 ? HELLO.replace("200", "503") : HELLO))) {
      LoadResult result = load.run(server.url());

      assertThat(result.seconds()).hasSize(2).allMatch(second -> second.p99Micros() > 0);
      assertThat(result.seconds().stream().mapToLong(Timeline.Second::ok).sum())
          .isEqualTo(result.totals().okInTime);
      assertThat(result.seconds().stream().mapToLong(Timeline.Second::failed).sum())
          .isPositive()
          .isEqualTo(result.totals().completedInTime - result.totals().okInTime);
      assertThat(result.totals().errors).isEqualTo(Map.of(ErrorKind.STATUS, 200L));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nhe\r\n3\r\nllo\r\n0\r\n\r\n",
        "HTTP/1.0 200 OK\r\n\r\nhello",
        "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 5\r\n\r\nhello"
      })
  void aResponseMayBeChunkedOrEndWithTheConnection(String response) throws Exception {
    Totals totals =
        load.against((number, socket) -> send(socket, response) && response.contains("chunked"));

    assertThat(totals.ok).isGreaterThan(load.connections).isEqualTo(totals.sent);
  }

  static Stream<Arguments> wrongResponses() {
    return Stream.of(
        Arguments.of(HELLO.replace("200", "302"), ErrorKind.STATUS),
        Arguments.of("SSH-2.0-OpenSSH\r\n", ErrorKind.STATUS),
        Arguments.of(HELLO.replace("hello", "jello"), ErrorKind.BODY),
        Arguments.of(HELLO + " and more", ErrorKind.BODY),
        Arguments.of(HELLO.replace("hello", "he"), ErrorKind.RESET),
        Arguments.of("", ErrorKind.RESET));
  }

  @ParameterizedTest
  @MethodSource("wrongResponses")
  void oneWrongResponseIsOneErrorOfItsKind(String response, ErrorKind kind) throws Exception {
    Totals totals =
        load.against(
            (number, socket) ->
                number == 3
                    ? send(socket, response) && kind != ErrorKind.RESET
                    : send(socket, HELLO));

    assertThat(totals.errors).isEqualTo(Map.of(kind, 1L));
    assertThat(totals.ok).isEqualTo(totals.sent - 1);
  }

  @Test
  void requestsBehindAnAnnouncedCloseAreSentAgain() throws Exception {
    load.pipeline = 4;
    String last = HELLO.replace("OK", "OK\r\nConnection: close");
    try (ScriptedServer server =
        new ScriptedServer(
            (number, socket) ->
                number % 7 == 0
                    ? send(socket, last) && closeGently(socket)
                    : send(socket, HELLO))) {
      Totals totals = load.run(server.url()).totals();

      assertThat(totals.errors).isEmpty();
      assertThat(totals.ok)
          .isGreaterThan(7)
          .isEqualTo(totals.sent)
          .isEqualTo(server.requests.get());
    }
  }

  /** Closing with requests unread would reset the connection. */
  private static boolean closeGently(Socket socket) throws IOException {
    socket.shutdownOutput();
    socket.getInputStream().readAllBytes();
    return false;
  }

  @Test
  void requestsBehindASilentCloseAreLost() throws Exception {
    load.pipeline = 4;
    Totals totals = load.against((number, socket) -> send(socket, HELLO) && closeGently(socket));

    assertThat(totals.ok).isPositive();
    assertThat(totals.errors).isEqualTo(Map.of(ErrorKind.RESET, 3 * totals.ok));
  }

  @Test
  void quickRefusalsStayOutOfTheLatencyOfSuccesses() throws Exception {
    Totals totals =
        load.against(
            (number, socket) -> {
              Thread.sleep(number % 4 == 1 ? 20 : 0);
              return send(socket, number % 4 == 1 ? HELLO : HELLO.replace("200", "503"));
            });

    assertThat(totals.okLatencyMicros.getTotalCount()).isPositive().isEqualTo(totals.ok);
    assertThat(totals.okLatencyMicros.getMinValue()).isGreaterThan(19_000);
    assertThat(totals.latencyMicros.getTotalCount())
        .isEqualTo(totals.completed)
        .isGreaterThan(totals.ok);
  }

  @Test
  void aResponseThatIsStillArrivingAtTheEndIsWaitedFor() throws Exception {
    load.connections = 1;
    load.duration = Duration.ofMillis(50);
    load.drain = Duration.ofMillis(500);
    Totals totals =
        load.against(
            (number, socket) -> {
              for (char piece : HELLO.toCharArray()) {
                send(socket, String.valueOf(piece));
                Thread.sleep(18);
              }
              return true;
            });

    assertThat(totals.ok).isEqualTo(1);
    assertThat(totals.unanswered.count() + totals.neverServed.count()).isZero();
  }

  @Test
  void aServerThatEndsIdleConnectionsCausesNoError() throws Exception {
    load.rate = 2;
    load.connections = 1;
    load.duration = Duration.ofSeconds(1);
    Totals totals = load.against((number, socket) -> !send(socket, HELLO));

    assertThat(totals.ok).isEqualTo(2);
    assertThat(totals.connectionsOpened).isEqualTo(2);
  }

  @Test
  void aRefusedConnectionIsCountedAndNotRetriedAtFullSpeed() throws Exception {
    try (Socket notListening = new Socket()) {
      notListening.bind(new InetSocketAddress("127.0.0.1", 0));
      load.timeout = Duration.ofSeconds(1);
      Totals totals =
          load.run(URI.create("http://127.0.0.1:" + notListening.getLocalPort())).totals();

      assertThat(totals.errors).containsOnlyKeys(ErrorKind.CONNECT);
      assertThat(totals.sent).isBetween(4L, 40L);
    }
  }

  @Test
  void connectionsAreOpenedInSmallBatches() throws Exception {
    load.connections = 400;
    try (ScriptedServer server = new ScriptedServer(ScriptedServer.always(HELLO))) {
      long startNanos = System.nanoTime();
      LoadSpec spec = LoadSpec.of(server.url().toString(), load.duration, Optional.empty());
      try (LoadRun opened = new LoadRun(load.client(), spec, any -> {})) {
        // Ten batches have nine pauses between them. A busy machine only makes them longer.
        assertThat(Duration.ofNanos(System.nanoTime() - startNanos))
            .isGreaterThan(Duration.ofMillis(90));
        assertThat(opened.result().totals().connectionsOpened).isEqualTo(400);
      }
    }
  }

  @Test
  void requestsLargerThanTheSocketsBufferGoOutWhole() throws Exception {
    load.pipeline = 256;
    load.connections = 1;
    try (ScriptedServer server = new ScriptedServer(always(HELLO))) {
      Totals totals = load.run(server.url().resolve("/" + "x".repeat(40_000))).totals();

      assertThat(totals.ok).isPositive().isEqualTo(totals.sent).isEqualTo(server.requests.get());
    }
  }

  @ParameterizedTest
  @CsvSource({"'', /", "?q, /?q", "/a?q={b}|%#c, /a?q={b}|%#c"})
  void aPathIsSentAsItIsWritten(String given, String sent) {
    Destination destination =
        new Destination(
            LoadSpec.of("http://127.0.0.1:1" + given, Duration.ZERO, Optional.empty()),
            load.client());

    assertThat(new String(destination.head(0), US_ASCII))
        .startsWith("GET " + sent + " HTTP/1.1\r\nHost: 127.0.0.1:1\r\n");
  }
}
