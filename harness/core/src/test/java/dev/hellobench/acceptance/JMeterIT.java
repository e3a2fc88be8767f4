package dev.hellobench.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.hellobench.host.Host;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.load.jmeter.JMeter;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real JMeter, as the build lays it out. */
@SideBySide
class JMeterIT {
  private static final String BODY = "<b> & ${__time()} \\${x} \u00e9\r\n";

  @TempDir Path folder;

  @Test
  @Tag("slow")
  void aTrialOverTlsHasItsFiguresFromTheSamplesAndKeepsThePlan() throws Exception {
    SuiteRun suite = new SuiteRun(folder);
    Execution.Ended ended =
        suite.run(
            """
            servers: [{name: secure, server: netty, args: [--tls]}]
            scenarios: hello
            jvm_args: [-XX:TieredStopAtLevel=1]
            """,
            "--tool jmeter --strict --no-pin --rounds 1 --warmup 0s --duration 1s --connections 2");

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    LoadResult result = suite.stored().results().get(0).measurement().orElseThrow().load();
    assertThat(result.errors()).isEmpty();
    try (Stream<Path> trials = Files.list(folder.resolve("out/trials"))) {
      Path trial = trials.findFirst().orElseThrow();
      assertThat(trial.resolve("plan.jmx")).content().contains(">https<");
      assertThat(result.ok())
          .isPositive()
          .isEqualTo(Files.readAllLines(trial.resolve("jmeter.jtl")).size() - 1);
    }
  }

  @Test
  void countedRequestsShareTheirConnectionsAndWrongAnswersAreErrors() throws Exception {
    AtomicInteger requests = new AtomicInteger();
    Set<InetSocketAddress> clients = ConcurrentHashMap.newKeySet();
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext(
        "/",
        exchange -> {
          int number = requests.incrementAndGet();
          clients.add(exchange.getRemoteAddress());
          byte[] body = (number % 4 == 0 ? BODY + "\n" : BODY).getBytes(UTF_8);
          exchange.getResponseHeaders().add("Location", "/elsewhere");
          exchange.sendResponseHeaders(number == 5 ? 302 : 200, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    server.start();
    try {
      LoadResult result = twelveRequestsOnTwoConnections(server.getAddress().getPort());

      assertThat(result.completed()).isEqualTo(12).isEqualTo(requests.get());
      assertThat(result.errors()).isEqualTo(Map.of("body", 3L, "status", 1L));
      assertThat(clients).hasSize(2);
    } finally {
      server.stop(0);
    }
  }

  /** Not through a suite, whose check before the load would catch the wrong answers first. */
  private LoadResult twelveRequestsOnTwoConnections(int port) throws Exception {
    Load load =
        new Load(
            URI.create("http://127.0.0.1:" + port),
            Scenario.of("test", "", "/").change().expectBody(Optional.of(BODY)).build(),
            2,
            Execution.PATIENCE,
            Execution.PATIENCE,
            1,
            Optional.empty(),
            Optional.of(12),
            Optional.empty(),
            false);
    JMeter jmeter = new JMeter();
    for (Map.Entry<String, String> file : jmeter.inputFiles(load).entrySet()) {
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
    List<String> command =
        new ArrayList<>(
            jmeter.installation().launch(LoadTools.require(jmeter, Execution.HOME), Host.local()));
    command.addAll(jmeter.arguments(load, "load"));
    TrialFolder trialFolder = new TrialFolder(folder, new ChildProcesses());
    try (ChildProcess process = trialFolder.start("Load", command, "load")) {
      assertThat(process.endsWithin(Execution.PATIENCE)).isTrue();
    }
    return jmeter.read(trialFolder, "load");
  }
}
