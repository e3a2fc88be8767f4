package dev.hellobench.generator;

import static dev.hellobench.generator.ScriptedServer.HELLO;
import static dev.hellobench.generator.ScriptedServer.always;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTest {
  private final LoadBuilder load = new LoadBuilder();
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final Session session = new Session(load.client(), new PrintStream(output, true, UTF_8));

  private String execute(String line) throws IOException {
    output.reset();
    session.execute(line);
    return output.toString(UTF_8).strip();
  }

  private static double number(String json, String key) {
    return Double.parseDouble(json.replaceFirst(".*?\"" + key + "\":([0-9.E]+).*", "$1"));
  }

  @Test
  void turnsMakeOneLoadOnTheSameConnections() throws Exception {
    try (ScriptedServer server = new ScriptedServer(always(HELLO))) {
      execute("open a " + server.url() + " 0.3");
      long okInTurns = 0;
      for (int millis : List.of(100, 200, 300)) {
        okInTurns += Long.parseLong(execute("turn a " + millis + " 0").split(" ", -1)[1]);
        assertThat(server.requests.get())
            .as("no request is left for the pause")
            .isEqualTo(okInTurns);
      }
      String result = execute("close a");

      assertThat(number(result, "ok")).isPositive().isEqualTo(okInTurns);
      assertThat(server.connections.get()).isEqualTo(load.connections);
    }
  }

  @Test
  void theTimeBetweenTurnsIsNoPartOfTheLoad() throws Exception {
    try (ScriptedServer server = new ScriptedServer(always(HELLO));
        ScriptedServer other = new ScriptedServer(always(HELLO))) {
      execute("open a " + server.url() + " 2");
      execute("turn a 50 0");
      execute(other.url() + " 2");

      assertThat(execute("turn a 2000 0")).doesNotStartWith("turn 0 ");
      execute("close a");
    }
  }

  @Test
  void lostTimeIsPartOfTheLoadButGetsNoRequests() throws Exception {
    try (ScriptedServer server = new ScriptedServer(always(HELLO))) {
      execute("open a " + server.url() + " 60");
      execute("turn a 200 0");
      assertThat(execute("turn a 60000 60000000")).startsWith("turn 0 ");
      String result = execute("close a");

      assertThat(number(result, "ok_rps"))
          .isPositive()
          .isLessThanOrEqualTo(number(result, "ok") / 59);
    }
  }

  @Test
  void loadsThatRunAtOnceAnswerInTheirOrder() throws Exception {
    try (ScriptedServer one = new ScriptedServer(always(HELLO));
        ScriptedServer other = new ScriptedServer(always(HELLO))) {
      String results = execute("run 3 " + one.url() + " 0.2 & 1 " + other.url() + " 0.1");

      assertThat(results.lines().map(result -> number(result, "connections_opened")))
          .containsExactly(3.0, 1.0);
    }
  }

  @Test
  void aTurnOfAnUnknownLoadIsRefused() {
    assertThatThrownBy(() -> execute("turn b 100 0")).hasMessage("no load 'b' is open");
  }
}
