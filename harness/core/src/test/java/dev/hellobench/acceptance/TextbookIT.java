package dev.hellobench.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.hellobench.host.Jdk;
import dev.hellobench.measure.http.BasicChecks;
import dev.hellobench.measure.http.BasicRule;
import dev.hellobench.measure.http.RawConnection;
import dev.hellobench.measure.http.Reply;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The programs in servers/textbook, started as their comments say. */
@SideBySide
class TextbookIT {
  private static final Path FOLDER = Execution.HOME.resolve("servers/textbook");
  private static final String JAR = FOLDER.resolve("target/textbook.jar").toString();

  private static TestServer start(Jdk jdk, String... words) throws IOException {
    List<String> command = new ArrayList<>(List.of(jdk.java(), "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(words));
    return TestServer.start(new ProcessBuilder(command).directory(FOLDER.toFile()));
  }

  private static TestServer gatewayTo(String... backends) throws IOException {
    return start(
        Jdk.current(),
        Stream.concat(Stream.of("-cp", JAR, "Gateway", "0"), Stream.of(backends))
            .toArray(String[]::new));
  }

  private static void assertRightHttp(TestServer server) throws IOException {
    assertThat(BasicChecks.run(server.target(), "/"))
        .hasSize(BasicRule.values().length)
        .allSatisfy(
            (rule, fault) ->
                assertThat(fault.filter(any -> rule != BasicRule.SEVERAL_AT_ONCE)).isEmpty());
    String post =
        server.target().request("POST", "/", "Content-Length: 100000") + "x".repeat(100_000);
    assertThat(server.target().exchange(post).body()).isEqualTo("Hello, World!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"SingleThread", "ThreadPerRequest", "FixedPool", "NettyHello"})
  void itFollowsTheRulesOfHttp(String name) throws IOException {
    try (TestServer server = start(Jdk.current(), "-cp", JAR, name, "0")) {
      assertRightHttp(server);
    }
  }

  @Test
  @Tag("slow")
  void aSocketServerRunsFromItsSourceWithTheJdkAlone() throws IOException {
    try (TestServer server = start(Jdk.current(), "FixedPool.java", "0")) {
      assertThat(server.answersWithin(Duration.ofSeconds(10))).isTrue();
    }
  }

  @Test
  void theGatewayFiltersBothWaysAndTakesItsBackendsInTurn() throws IOException {
    List<HttpServer> backends = List.of(backend("first"), backend("second"));
    String[] urls =
        backends.stream()
            .map(each -> "http://127.0.0.1:" + each.getAddress().getPort())
            .toArray(String[]::new);
    try (TestServer gateway = gatewayTo(urls);
        RawConnection client = gateway.target().connect()) {
      // Sent at once, and the first takes longest.
      client.send(gateway.get("/slow") + gateway.get("/b?c=d") + gateway.get("/e"));

      List<Reply> replies = List.of(client.receive(), client.receive(), client.receive());
      assertThat(replies)
          .extracting(Reply::body)
          .containsExactly(
              "first /slow 127.0.0.1", "second /b?c=d 127.0.0.1", "first /e 127.0.0.1");
      assertThat(replies.get(0).header("Via")).contains("1.1 textbook-gateway");

      backends.forEach(each -> each.stop(0));
      assertThat(gateway.target().exchange(gateway.get("/")).status()).isEqualTo(502);
    } finally {
      backends.forEach(each -> each.stop(0));
    }
  }

  @Test
  @Tag("slow")
  void theGatewayWorksWithABackendThatClosesAndOnJava8() throws IOException {
    try (TestServer backend = start(Needs.jdk8(), "-cp", JAR, "ThreadPerRequest", "0");
        TestServer gateway =
            start(
                Needs.jdk8(), "-cp", JAR, "Gateway", "0", backend.target().address().toString())) {
      assertRightHttp(gateway);
    }
  }

  private static HttpServer backend(String name) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          if (exchange.getRequestURI().getPath().equals("/slow")) {
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
          }
          byte[] body =
              (name
                      + " "
                      + exchange.getRequestURI()
                      + " "
                      + exchange.getRequestHeaders().getFirst("X-Forwarded-For"))
                  .getBytes(UTF_8);
          exchange.sendResponseHeaders(200, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    server.start();
    return server;
  }
}
