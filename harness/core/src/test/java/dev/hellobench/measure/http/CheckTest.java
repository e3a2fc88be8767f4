package dev.hellobench.measure.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.suite.Catalogue;
import dev.hellobench.text.Language;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Names;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every check must be able to fail, so these servers are wrong on purpose. */
class CheckTest {
  private static final String HEAD =
      "HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nDate: Tue, 03 Jun 2025 11:05:30 GMT\r\n";
  private static final String HELLO = HEAD + "Content-Length: 13\r\n\r\nHello, World!";

  private ServerSocket listener;

  /** Reads one request's head, sends those bytes whatever it was, and closes without saying so. */
  private Target serverThatSends(String answer) throws IOException {
    listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    new Thread(
            () -> {
              while (!listener.isClosed()) {
                try (Socket client = listener.accept()) {
                  BufferedReader in =
                      new BufferedReader(
                          new InputStreamReader(client.getInputStream(), ISO_8859_1));
                  in.lines().takeWhile(line -> !line.isEmpty()).forEach(line -> {});
                  client.getOutputStream().write(answer.getBytes(ISO_8859_1));
                } catch (IOException | UncheckedIOException e) {
                  // The checks include clients that vanish.
                }
              }
            })
        .start();
    return new Target(
        URI.create("http://127.0.0.1:" + listener.getLocalPort()),
        false,
        Duration.ofSeconds(10),
        Map.of());
  }

  @AfterEach
  void stop() throws IOException {
    listener.close();
  }

  private static Map<String, Check.Result> results(Target server) {
    return Names.index(
        Check.all().stream().map(check -> check.runAgainst(server)).toList(), Check.Result::rule);
  }

  @Test
  void aServerThatOnlyEverFailsPassesNoCheck() throws Exception {
    assertThat(results(serverThatSends(HELLO.replace("200 OK", "500 Oops"))).values())
        .noneMatch(result -> result.outcome() == Check.Outcome.PASSED);
  }

  @Test
  void aServerThatOnlyEverSaysHelloIsToldEachOfItsFaults() throws Exception {
    Map<String, Check.Result> results = results(serverThatSends(HELLO));
    assertThat(results.get("GET /hello says hello").outcome()).isEqualTo(Check.Outcome.PASSED);
    assertThat(results.get("HEAD gives the headers and no body").detail().english())
        .isEqualTo("sent a body for HEAD /");
    assertThat(results.get("an unknown path is 404").detail().english())
        .isEqualTo("answered GET /no-such-page with 200");
    assertThat(
            List.of("a request without exactly one Host is 400", "a bad HTTP version is refused"))
        .allSatisfy(
            rule ->
                assertThat(results.get(rule).detail().english())
                    .isEqualTo("answered 200, not 400"));
    assertThat(results.get("HTTP/1.1 connections stay open").detail().english())
        .contains("had not sent 'Connection: close'");
    assertThat(results.get("GET /json is the greeting as JSON").detail().english())
        .startsWith("answered 'Hello, World!', not");
  }

  static Stream<Arguments> wrongAnswers() {
    return Stream.of(
        Arguments.of("", "closed the connection without an answer"),
        Arguments.of("hello\u001b[2J\r\n", "sent 'hello?[2J' where a line like"),
        Arguments.of(HELLO.replace("\r\n", "\n"), "ended a line with \\n alone"),
        Arguments.of(
            HELLO.replace(": 13", ": 20"),
            "announced 20 bytes, and closed the connection after 13"),
        Arguments.of(HEAD + "\r\nHello, World!", "sent no Content-Length header"),
        Arguments.of(
            HEAD + "Transfer-Encoding: chunked\r\n\r\nd\r\nHello, World!\r\n0\r\n\r\n",
            "sent no Content-Length header"),
        Arguments.of(HELLO.replace("text/plain", "text/html"), "sent the Content-Type 'text/html'"),
        Arguments.of(HELLO.replace("Tue, 03 Jun 2025", "today"), "sent the Date 'today"));
  }

  @ParameterizedTest
  @MethodSource("wrongAnswers")
  void aWrongAnswerIsDescribed(String answer, String detail) throws Exception {
    Check.Result result = Check.all().get(0).runAgainst(serverThatSends(answer));
    assertThat(result.outcome()).isEqualTo(Check.Outcome.FAILED);
    assertThat(result.detail().english()).startsWith(detail);
  }

  @ParameterizedTest
  @MethodSource("wrongAnswers")
  void aWrongAnswerIsDescribedInChineseToo(String answer, String english) throws Exception {
    Message detail = Check.all().get(0).runAgainst(serverThatSends(answer)).detail();
    assertThat(Messages.in(Language.ZH, detail::text))
        .containsPattern("\\p{IsHan}")
        .doesNotContain(english);
  }

  @Test
  void whatAServerSentIsQuotedAsItCame() throws Exception {
    Target server = serverThatSends(HELLO.replace("Hello, World!", "made with joy"));
    assertThat(Messages.in(Language.ZH, Check.all().get(0).runAgainst(server).detail()::text))
        .isEqualTo("返回了 'made with joy'，而不是 'Hello, World!'");
  }

  @Test
  void aFloodOfInterimAnswersIsCutOff() throws Exception {
    Target server = serverThatSends("HTTP/1.1 102 Wait\r\n\r\n".repeat(60_000));
    assertThat(Check.all().get(0).runAgainst(server).detail().english())
        .isEqualTo("sent over 1 MB of headers");
  }

  @Test
  void anInterimAnswerIsPassedOverAndKeepsOutTheToolsThatMiscountIt() throws Exception {
    Target server = serverThatSends("HTTP/1.1 102 Wait\r\nConnection: close\r\n\r\n" + HELLO);
    ScenarioSupport fit =
        ScenarioSupport.find(server, "/hello", Catalogue.scenarios().get("hello"));
    assertThat(fit.fault()).isEmpty();
    assertThat(fit.obstacleFor("builtin", /* miscountsInterimAnswers= */ false)).isEmpty();
    assertThat(fit.obstacleFor("wrk", /* miscountsInterimAnswers= */ true).orElseThrow().english())
        .contains("which wrk miscounts");
  }

  @Test
  void aScenarioSeesASkippedWaitAndAnUnannouncedClose() throws Exception {
    Target server = serverThatSends(HELLO);
    Scenario slow =
        Scenario.of("slow", "", "/")
            .change()
            .keepAlive(false)
            .expectWait(Duration.ofMinutes(1))
            .build();
    assertThat(
            ScenarioCheck.run(server, slow, false, /* forgiving= */ false)
                .fault()
                .orElseThrow()
                .english())
        .contains("without waiting");
    assertThat(
            ScenarioCheck.run(
                    server, Catalogue.scenarios().get("hello"), false, /* forgiving= */ false)
                .fault()
                .orElseThrow()
                .english())
        .contains("second request");
    // To an HTTP/1.0 client the same answer promises nothing.
    assertThat(
            ScenarioCheck.run(
                server, Catalogue.scenarios().get("hello"), true, /* forgiving= */ false))
        .returns(Optional.empty(), ScenarioCheck::fault)
        .returns(false, ScenarioCheck::connectionReused);
  }
}
