package dev.hellobench.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.Platform;
import dev.hellobench.measure.http.RawConnection;
import dev.hellobench.measure.http.Reply;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** What docs/servers.md promises about unruly clients, checked on a server that runs anyway. */
public final class Robustness {
  private static final long SEED = 1;

  // Under the idle timeout, which would otherwise tidy up after a server that leaks.
  private static final Duration TO_RECOVER = Duration.ofSeconds(8);

  // A JVM opens a file now and then. One kind of client that leaked would leave more.
  private static final int SPARE_DESCRIPTORS = UnrulyClients.OF_EACH_KIND / 3;

  private Robustness() {}

  public static void assertRecoversFromUnrulyClients(TestServer server) throws IOException {
    boolean countable = Platform.current() == Platform.LINUX;
    long before = countable ? server.descriptors() : 0;
    try (UnrulyClients clients = new UnrulyClients(server, SEED)) {
      clients.misbehave();
      assertThat(clients.answersToTheSlow())
          .hasSize(UnrulyClients.OF_EACH_KIND)
          .allSatisfy(
              answer -> assertThat(answer).startsWith("HTTP/1.1 200").endsWith("Hello, World!"));
      assertAnswers(server);
      if (countable) {
        await()
            .pollInterval(Duration.ofMillis(20))
            .atMost(TO_RECOVER)
            .untilAsserted(
                () ->
                    assertThat(server.descriptors())
                        .as("open descriptors")
                        .isLessThanOrEqualTo(before + SPARE_DESCRIPTORS));
      }
    }
  }

  /** The client sends the opening and then repeats the rest, and reads nothing. */
  public static void assertBoundsAFlood(TestServer server, String opening, String repeated)
      throws IOException {
    try (Flood flood = new Flood(server)) {
      assertThat(flood.send(opening, repeated))
          .as("a flood of %s", opening + repeated)
          .isIn(Flood.Outcome.STOPPED_READING, Flood.Outcome.CLOSED);
    }
    assertAnswers(server);
  }

  /**
   * The status for a body of two lengths, and whether the connection then "closes" or "stays open".
   * Each body is whole by the last of the headers.
   */
  public static List<String> answersToConflictingLengths(TestServer server) throws IOException {
    return List.of(
        answerTo(server, "hello", "Content-Length: 3", "Content-Length: 5"),
        answerTo(server, "0\r\n\r\n", "Content-Length: 5", "Transfer-Encoding: chunked"));
  }

  private static String answerTo(TestServer server, String body, String... headers)
      throws IOException {
    try (RawConnection connection = server.target().connect()) {
      Reply reply =
          connection.send(server.target().request("GET", "/hello", headers) + body).receive();
      if (reply.promisesKeepAlive(false)) {
        assertThat(connection.send(server.get("/json")).receive().body()).startsWith("{");
        return reply.status() + " stays open";
      }
      assertThat(connection.receiveRest()).isEmpty();
      return reply.status() + " closes";
    }
  }

  private static void assertAnswers(TestServer server) throws IOException {
    assertThat(server.answersWithin(server.target().timeout())).as("it answers again").isTrue();
  }
}
