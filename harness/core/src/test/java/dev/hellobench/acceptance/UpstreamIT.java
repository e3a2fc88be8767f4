package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.http.RawConnection;
import dev.hellobench.measure.http.Reply;
import dev.hellobench.testing.EchoServer;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.TestServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each model calls its upstream server with its own client, and all keep to the same limits. */
@SideBySide
class UpstreamIT {
  @ParameterizedTest
  @ValueSource(strings = {"virtual-threads", "netty", "fixed-pool"})
  void aPlainServerKeepsToItsPoolAndItsTimeout(String name) throws Exception {
    assertKeepsToItsLimits(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"servlet-sync", "servlet-virtual", "servlet-async", "webflux"})
  @Tag("slow")
  void aSpringServerKeepsToItsPoolAndItsTimeout(String name) throws Exception {
    assertKeepsToItsLimits(name);
  }

  private static void assertKeepsToItsLimits(String name) throws Exception {
    try (EchoServer upstream = new EchoServer();
        TestServer server =
            TestServer.start(
                name,
                "--upstream",
                upstream.url(),
                "--upstream-connections",
                "2",
                "--upstream-timeout",
                "3s")) {
      statuses(server, 1, 0); // The first call loads the client, which may take all its time.
      upstream.clientPorts.clear();
      Reply hello = server.target().exchange(server.get("/upstream?ms=7"));
      assertThat(List.of(hello.status(), hello.body())).containsExactly(200, "Hello, World!");
      assertThat(upstream.seen).extracting(EchoServer.Seen::target).contains("/sleep?ms=7");
      assertThat(server.target().exchange(server.get("/upstream?ms=soon")).status()).isEqualTo(400);
      assertThat(server.target().exchange(server.target().request("OPTIONS", "/upstream")).status())
          .isEqualTo(405);

      assertThat(statuses(server, 8, 30)).containsOnly(200);
      assertThat(upstream.clientPorts).hasSizeLessThanOrEqualTo(2);

      // The third call alone would be in time, but it first waits for a connection.
      assertThat(statuses(server, 3, 1800)).containsExactlyInAnyOrder(200, 200, 504);

      upstream.status = 500;
      assertThat(statuses(server, 1, 0)).containsExactly(502);
      upstream.status = 200;
      assertThat(statuses(server, 4, 0)).containsOnly(200);
      upstream.stop();
      assertThat(statuses(server, 3, 0)).containsOnly(502);
      assertThat(server.process().err().lines())
          .filteredOn(line -> !line.startsWith("WARNING: "))
          .isEmpty();
    }
  }

  /** Of so many requests at once. */
  private static List<Integer> statuses(TestServer server, int clients, int millis)
      throws IOException {
    List<RawConnection> connections = new ArrayList<>();
    for (int client = 0; client < clients; client++) {
      connections.add(server.target().connect().send(server.get("/upstream?ms=" + millis)));
    }
    List<Integer> statuses = new ArrayList<>();
    for (RawConnection connection : connections) {
      try (connection) {
        statuses.add(connection.receive().status());
      }
    }
    return statuses;
  }

  @ParameterizedTest
  @CsvSource({
    "--upstream, https://127.0.0.1:1",
    "--upstream, http://127.0.0.1:1/api",
    "--upstream-timeout, 0",
    "--upstream-timeout, soon"
  })
  void aBadOptionIsOneClearLine(String option, String value) throws Exception {
    Execution.Ended ended = Execution.run(TestServer.command("fixed-pool", option, value));

    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err().lines()).singleElement().asString().contains(option, "such as");
  }
}
