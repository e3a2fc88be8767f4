package dev.hellobench.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.measure.http.RawConnection;
import dev.hellobench.measure.http.Reply;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Flood;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.TestServer;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each server really is the model that it is named after. */
@SideBySide
class ModelsIT {
  private static final Duration BRIEFLY = Duration.ofMillis(300);
  private static final Duration GENEROUSLY = Duration.ofSeconds(20);

  private static TestServer start(String nameAndArgs) throws IOException {
    String[] words = nameAndArgs.split(" ");
    return TestServer.start(words[0], Arrays.copyOfRange(words, 1, words.length));
  }

  private static void holdingRequests(TestServer server, int count, Executable meanwhile)
      throws Throwable {
    assertThat(server.answersWithin(GENEROUSLY)).isTrue();
    List<RawConnection> held = new ArrayList<>();
    try {
      while (held.size() < count) {
        held.add(server.holdRequestOpen());
      }
      meanwhile.execute();
    } finally {
      for (RawConnection connection : held) {
        connection.close();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "single-thread,1",
    "fixed-pool --threads 3,3",
    "servlet-sync --threads 2,2",
    "netty --workers 1 --block-event-loop,1"
  })
  void aClientWaitsWhileEveryThreadSleeps(String command, int threads) throws Throwable {
    try (TestServer server = start(command)) {
      holdingRequests(
          server,
          threads,
          () ->
              await()
                  .atMost(GENEROUSLY)
                  .until(() -> !server.answersWithin(BRIEFLY) && !server.answersWithin(BRIEFLY)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "fixed-pool --threads 3,2",
    "thread-per-request,50",
    "virtual-threads,50",
    "nio-reactor --workers 1,50",
    "netty --workers 1,50",
    "servlet-async --threads 2,50",
    "tio-boot,200"
  })
  void sleepingRequestsHoldUpNobody(String command, int sleepers) throws Throwable {
    try (TestServer server = start(command)) {
      holdingRequests(
          server,
          sleepers,
          () ->
              assertThat(server.target().exchange(server.get("/sleep?ms=100")).status())
                  .isEqualTo(200));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "single-thread",
        "thread-per-request",
        "fixed-pool",
        "virtual-threads",
        "nio-reactor",
        "netty"
      })
  @Tag("slow")
  void anIdleClientIsClosedButOneThatWaitsForItsAnswerIsNot(String name) throws Exception {
    try (TestServer server = TestServer.start(name, "--idle-timeout-ms", "400")) {
      try (RawConnection idle = server.target().connect()) {
        assertThat(idle.send("GET /hello HTTP/1.1\r\nHo").receiveRest()).doesNotContain("200");
      }
      assertThat(server.target().exchange(server.get("/sleep?ms=900")).status()).isEqualTo(200);
    }
  }

  @Test
  @DisabledIfEnvironmentVariable(
      named = Needs.WINE,
      matches = ".+",
      disabledReason = "Under Wine, closing a socket does not end a blocked write")
  void aClientThatNeverReadsLosesTheOnlyThreadAfterTheIdleTimeout() throws Exception {
    try (TestServer server = start("single-thread --keep-alive --idle-timeout-ms 400");
        Flood flood = new Flood(server)) {
      assertThat(flood.send("", server.get("/hello"))).isNotEqualTo(Flood.Outcome.KEPT_READING);
      assertThat(server.answersWithin(GENEROUSLY)).isTrue();
    }
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs the ulimit of Linux")
  void tioBootAcceptsAgainAfterMoreClientsThanItHasDescriptors() throws Exception {
    int limit = 200;
    ProcessBuilder command = TestServer.command("tio-boot", "--port", "0");
    command
        .command()
        .addAll(0, List.of("sh", "-c", "ulimit -n " + limit + " && exec \"$@\"", "sh"));
    List<RawConnection> crowd = new ArrayList<>();
    try (TestServer server = TestServer.start(command)) {
      try {
        while (crowd.size() < 2 * limit) {
          crowd.add(server.target().connect());
        }
        assertThat(crowd.get(crowd.size() - 1).receiveRest()).as("it is turned away").isEmpty();
        assertThat(crowd.get(0).send(server.get("/hello")).receive().status()).isEqualTo(200);
      } finally {
        for (RawConnection connection : crowd) {
          connection.close();
        }
      }
      await().atMost(GENEROUSLY).until(() -> server.descriptors() < limit / 2);
      assertThat(server.answersWithin(GENEROUSLY)).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"thread-per-request", "nio-reactor", "netty"})
  @Tag("slow")
  void aClientThatReadsLateStillGetsEveryAnswer(String name) throws Exception {
    int requests = 100_000; // Their answers are more than the kernel buffers.
    try (TestServer server = TestServer.start(name);
        RawConnection connection = server.target().connect()) {
      CompletableFuture<Void> sending =
          CompletableFuture.runAsync(
              () -> {
                try {
                  connection.send(server.get("/hello").repeat(requests) + server.get("/json"));
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              });
      assertThat(server.target().exchange(server.get("/sleep?ms=1000")).status()).isEqualTo(200);
      for (int answered = 0; answered < requests; answered++) {
        assertThat(connection.receive().body()).isEqualTo("Hello, World!");
      }
      assertThat(connection.receive().body()).startsWith("{");
      sending.join();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"thread-per-request", "nio-reactor", "netty", "netty --nio"})
  void anAnswerDoesNotWaitForASleeperBehindIt(String command) throws Exception {
    try (TestServer server = start(command);
        RawConnection connection = server.target().connect()) {
      connection.send(server.get("/hello") + server.get("/sleep?ms=60000"));
      assertThat(connection.receive().body()).isEqualTo("Hello, World!");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"nio-reactor", "netty"})
  void aClientThatHasClosedItsHalfGetsItsAnswersAndThenTheEnd(String name) throws Exception {
    try (TestServer server = TestServer.start(name, "--idle-timeout-ms", "60000");
        Socket client = new Socket("127.0.0.1", server.target().address().getPort())) {
      client.setSoTimeout((int) GENEROUSLY.toMillis());
      client
          .getOutputStream()
          .write((server.get("/sleep?ms=200") + server.get("/json")).getBytes(UTF_8));
      client.shutdownOutput();
      assertThat(new String(client.getInputStream().readAllBytes(), UTF_8))
          .containsSubsequence("200 OK", "Hello, World!", "200 OK", "{");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"single-thread", "thread-per-request", "fixed-pool"})
  void theClassicMistakeAnswersAClientThatHasAskedNothing(String name) throws Exception {
    try (TestServer server = TestServer.start(name, "--classic", "--delay-ms", "200")) {
      long startNanos = System.nanoTime();
      try (RawConnection silent = server.target().connect()) {
        Reply reply = silent.receive();
        assertThat(Durations.since(startNanos)).isGreaterThan(Duration.ofMillis(150));
        assertThat(reply.body()).isEqualTo("Hello, World!");
        assertThat(reply.header("Connection")).isEmpty();
        assertThat(silent.receiveRest()).isEmpty();
      }
    }
  }

  @Test
  void aServerEndsWithTheProcessThatItWatches() throws Exception {
    try (TestServer owner = TestServer.start("single-thread");
        TestServer server =
            TestServer.start(
                "nio-reactor", "--exit-with-pid", Long.toString(owner.process().handle().pid()))) {
      assertThat(server.answersWithin(GENEROUSLY)).isTrue();
      owner.process().handle().destroyForcibly();
      assertThat(server.process().awaitEnd().exitCode()).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--threads 0,at least 1",
    "--port 70000,0 to 65535",
    "--spin-micros -1,not a number",
    "--delay-ms 5,--classic",
    "--thread 4,Unknown option"
  })
  void aBadOptionIsOneClearLine(String args, String complaint) throws Exception {
    Execution.Ended ended = Execution.run(TestServer.command("fixed-pool", args.split(" ")));
    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err().lines()).singleElement().asString().contains(complaint);
  }
}
