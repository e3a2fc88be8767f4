package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.http.RawConnection;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.testing.TestServer;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No server is quicker because it checks less, or slower because of a socket option. */
@Tag("slow")
class ServersAlikeIT {
  private static final Map<String, Integer> STATUS_BY_HEAD =
      Map.of(
          "HTTP/1.1", 400,
          "HTTP/1.1\r\nHost: a\r\nhOST: a", 400,
          "HTTP/1.0\r\nHost: a\r\nHost: b", 400,
          "HTTP/1.0", 200,
          "HTTP/1.1\r\nX-Host: b\r\nHost: a", 200,
          "HTTP/1.2\r\nHost: a", 505,
          "HTTP/7.0\r\nHost: a", 505,
          "HTTP/one\r\nHost: a", 400,
          "http/1.1\r\nHost: a", 400,
          "SMTP/1.1\r\nHost: a", 400);

  static Set<String> servers() {
    return Catalogue.servers().keySet();
  }

  @ParameterizedTest
  @MethodSource("servers")
  void eachRefusesTheSameHeadsAndHoldsNoPipelinedAnswerBack(String name) throws IOException {
    boolean closes = Catalogue.servers().get(name).closesByDefault();
    try (TestServer server =
        closes ? TestServer.start(name, "--keep-alive") : TestServer.start(name)) {
      for (Map.Entry<String, Integer> head : STATUS_BY_HEAD.entrySet()) {
        assertThat(server.target().exchange("GET /hello " + head.getKey() + "\r\n\r\n").status())
            .as(head.getKey())
            .isEqualTo(head.getValue());
      }
      // An answer that waits for a delayed acknowledgement takes at least 40 ms.
      assertThat(medianTimeOfTwoPipelined(server)).isLessThan(Duration.ofMillis(35));
    }
  }

  private static Duration medianTimeOfTwoPipelined(TestServer server) throws IOException {
    List<Duration> times = new ArrayList<>();
    try (RawConnection connection = server.target().connect()) {
      for (int batch = 0; batch < 101; batch++) {
        long startNanos = System.nanoTime();
        connection.send(server.get("/hello").repeat(2));
        assertThat(List.of(connection.receive().status(), connection.receive().status()))
            .containsOnly(200);
        times.add(Durations.since(startNanos));
      }
    }
    return times.stream().sorted().toList().get(times.size() / 2);
  }
}
