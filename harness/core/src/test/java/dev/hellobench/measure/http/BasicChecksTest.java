package dev.hellobench.measure.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.SideBySide;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each of these servers has one of the usual faults, and must be told of that one alone. */
@SideBySide
class BasicChecksTest {
  private static final String HEAD = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n";
  private static final String LAST = HEAD + "Connection: close\r\n\r\nhi";

  private interface Service {
    void serve(BufferedReader in, OutputStream out) throws IOException, InterruptedException;
  }

  private static Map<BasicRule, String> faultsOf(boolean threaded, Service service)
      throws IOException {
    return faultsOf(threaded, service, Duration.ofSeconds(5));
  }

  private static Map<BasicRule, String> faultsOf(
      boolean threaded, Service service, Duration timeout) throws IOException {
    try (ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      new Thread(() -> accept(listener, threaded, service)).start();
      Map<BasicRule, String> faults = new TreeMap<>();
      BasicChecks.run(
              new Target(
                  URI.create("http://127.0.0.1:" + listener.getLocalPort()),
                  false,
                  timeout,
                  Map.of()),
              "/")
          .forEach((basic, fault) -> fault.ifPresent(found -> faults.put(basic, found.english())));
      return faults;
    }
  }

  private static void accept(ServerSocket listener, boolean threaded, Service service) {
    Executor executor = threaded ? task -> new Thread(task).start() : Runnable::run;
    try {
      while (true) {
        Socket client = listener.accept();
        executor.execute(
            () -> {
              try (client) {
                service.serve(
                    new BufferedReader(new InputStreamReader(client.getInputStream(), ISO_8859_1)),
                    client.getOutputStream());
              } catch (IOException | InterruptedException e) {
                // The client has seen enough.
              }
            });
      }
    } catch (IOException e) {
      // The test is over.
    }
  }

  private static boolean readRequest(BufferedReader in) throws IOException {
    String line = in.readLine();
    while (line != null && !line.isEmpty()) {
      line = in.readLine();
    }
    return line != null;
  }

  private static Service once(String answer) {
    return (in, out) -> {
      readRequest(in);
      out.write(answer.getBytes(UTF_8));
    };
  }

  static Stream<Arguments> answers() {
    return Stream.of(
        Arguments.of("hello\r\n", BasicRule.SPEAKS_HTTP, "sent 'hello' where a line like"),
        Arguments.of(
            LAST.replace("\r\n", "\n"), BasicRule.LINE_ENDS, "ended a line with \\n alone"),
        Arguments.of(
            LAST.replace("Content-Length: 2\r\n", ""),
            BasicRule.GIVES_LENGTH,
            "sent no Content-Length"),
        Arguments.of(
            LAST.replace("Content-Length: 2", "Transfer-Encoding: chunked") + "\r\n",
            BasicRule.LENGTH,
            "gave 'hi' as a length"),
        Arguments.of(
            LAST.replace("hi", "你好"),
            BasicRule.LENGTH,
            "sent more bytes than it announced: 6 instead of 2"),
        Arguments.of(
            LAST.replace("hi", "h"),
            BasicRule.LENGTH,
            "sent fewer bytes than it announced: 1 instead of 2"),
        Arguments.of(LAST.replace(": 2", ": two"), BasicRule.LENGTH, "gave 'two' as a length"),
        Arguments.of(
            HEAD + "\r\nhi", BasicRule.ANNOUNCES_CLOSE, "closed the connection after its answer"));
  }

  @ParameterizedTest
  @MethodSource("answers")
  void aFaultInTheAnswerIsNamed(String answer, BasicRule basic, String fault) throws Exception {
    assertThat(faultsOf(true, once(answer)))
        .containsOnlyKeys(basic)
        .extractingByKey(basic)
        .asString()
        .startsWith(fault);
  }

  @Test
  void aSlowServerWithoutFaultsHasNone() throws Exception {
    assertThat(
            faultsOf(
                true,
                (in, out) -> {
                  while (readRequest(in)) {
                    Thread.sleep(45);
                    out.write((HEAD + "\r\nhi").getBytes(UTF_8));
                  }
                }))
        .isEmpty();
  }

  @Test
  @Tag("slow") // It waits for the timeout.
  void aBodyWithNeitherLengthNorCloseIsAFault() throws Exception {
    Service endless =
        (in, out) -> {
          while (readRequest(in)) {
            out.write("HTTP/1.1 200 OK\r\n\r\nhi".getBytes(UTF_8));
          }
        };
    assertThat(faultsOf(true, endless, Duration.ofSeconds(1)))
        .isEqualTo(
            Map.of(
                BasicRule.LENGTH, "sent no Content-Length header, and left the connection open"));
  }

  @Test
  void readingOnlyTheFirstLineIsNotReadingTheRequest() throws Exception {
    assertThat(
            faultsOf(
                true,
                (in, out) -> {
                  in.readLine();
                  out.write(LAST.getBytes(UTF_8));
                }))
        .isEqualTo(Map.of(BasicRule.READS_REQUEST, "answered before the request had ended"));
  }

  @Test
  void oneThreadIsSeenWhetherOrNotItReads() throws Exception {
    assertThat(faultsOf(false, once(LAST))).containsOnlyKeys(BasicRule.SEVERAL_AT_ONCE);
    Service deaf =
        (in, out) -> {
          Thread.sleep(200);
          out.write(LAST.getBytes(UTF_8));
        };
    assertThat(faultsOf(false, deaf))
        .containsOnlyKeys(BasicRule.READS_REQUEST, BasicRule.SEVERAL_AT_ONCE);
    assertThat(faultsOf(true, deaf)).containsOnlyKeys(BasicRule.READS_REQUEST);
  }

  @Test
  void onePauseDoesNotHideThatThereIsOneThread() throws Exception {
    AtomicInteger answers = new AtomicInteger();
    Service pausesOnce =
        (in, out) -> {
          Thread.sleep(answers.incrementAndGet() == 2 ? 400 : 200);
          out.write(LAST.getBytes(UTF_8));
        };
    assertThat(faultsOf(false, pausesOnce)).containsKey(BasicRule.SEVERAL_AT_ONCE);
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "Other systems acknowledge at once on loopback")
  void aSplitWriteStalls() throws Exception {
    assertThat(
            faultsOf(
                true,
                (in, out) -> {
                  while (readRequest(in)) {
                    out.write((HEAD + "\r\n").getBytes(UTF_8));
                    out.write("hi".getBytes(UTF_8));
                  }
                }))
        .containsOnlyKeys(BasicRule.NO_STALL);
  }
}
