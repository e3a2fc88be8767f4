package dev.hellobench.acceptance;

import static dev.hellobench.testing.Csv.number;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.probe.Footprint;
import dev.hellobench.stats.Point;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FixedPorts;
import dev.hellobench.testing.SuiteRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A row at a fixed rate has the threads and the memory that this rate takes. */
@Tag("slow")
class FixedRateFootprintIT {
  /** At full speed it takes a thread for each connection, and soon fills an Eden of 128 MB. */
  private static final String SERVER =
      """
      import com.sun.net.httpserver.HttpServer;
      import java.net.InetSocketAddress;
      import java.util.concurrent.Executors;

      public class Growing {
        static volatile byte[] page;

        public static void main(String[] args) throws Exception {
          System.setProperty("sun.net.httpserver.nodelay", "true");
          HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", %d), 500);
          server.setExecutor(Executors.newCachedThreadPool());
          server.createContext("/", exchange -> {
            page = new byte[100_000];
            try {
              Thread.sleep(30);
            } catch (InterruptedException e) {
              Thread.currentThread().interrupt();
            }
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
          });
          server.start();
        }
      }
      """;

  /** Once a process has served a load, the next one answers only its first requests rightly. */
  private static final String WORN_OUT =
      """
      import com.sun.net.httpserver.HttpServer;
      import java.io.File;
      import java.net.InetSocketAddress;

      public class WornOut {
        static int requests;

        public static void main(String[] args) throws Exception {
          File loaded = new File("loaded");
          boolean worn = loaded.exists();
          System.out.println(worn ? "second process" : "first process");
          HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", %d), 500);
          server.createContext("/", exchange -> {
            if (++requests == 80) {
              loaded.createNewFile();
            }
            exchange.sendResponseHeaders(worn && requests > 20 ? 503 : 200, -1);
            exchange.close();
          });
          server.start();
        }
      }
      """;

  @Test
  void errorsOfTheSecondProcessFailTheRow(@TempDir Path folder) throws Exception {
    int port = FixedPorts.next();
    Files.writeString(folder.resolve("WornOut.java"), WORN_OUT.formatted(port));
    SuiteRun suite = new SuiteRun(folder);

    Execution.Ended ended =
        suite.run(
            """
            servers: [{name: worn, source: WornOut.java, directory: ., port: %d}]
            scenarios: [{name: root, path: /}]
            """
                .formatted(port),
            "--rounds 1 --duration 1s --connections 4 --rate 100 --warmup 0s --slo 2s");

    assertThat(ended.exitCode()).as(ended.err()).isOne();
    assertThat(suite.rows().get(0)).containsEntry("status", "failed").containsEntry("rss_mb", "");
    assertThat(suite.stored().results().get(0).reason().orElseThrow().english())
        .contains("in the second process", "with a wrong status");
    assertThat(suite.stored().results().get(0).logTail())
        .contains("second process")
        .doesNotContain("first process");
  }

  @ParameterizedTest
  @CsvSource({"--warmup 1s, .", "--warmup 0s --slo 2s, rate-20"})
  @Tag("weekly")
  void theyAreNotThoseOfTheWarmUpOrOfAHigherRate(String options, String step, @TempDir Path folder)
      throws Exception {
    int port = FixedPorts.next();
    Files.writeString(folder.resolve("Growing.java"), SERVER.formatted(port));
    SuiteRun suite = new SuiteRun(folder);
    // 150 connections that wait 30 ms cannot carry 10,000 requests a second.
    String rates = options.contains("--slo") ? "10000,20" : "20";

    Execution.Ended ended =
        suite.run(
            """
            servers: [{name: growing, source: Growing.java, port: %d}]
            scenarios: [{name: wait, path: /, expect_wait: 30ms}]
            """
                .formatted(port),
            "--rounds 1 --duration 1s --connections 150 --rate " + rates + " " + options);

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    Map<String, String> row = suite.rows().get(0);
    assertThat(row).containsEntry("offered_rps", "20");
    assertThat(number(row, "threads")).isBetween(10.0, 70.0);
    assertThat(number(row, "rss_mb")).isBetween(20.0, 150.0);
    Path trial = folder.resolve("out").resolve(suite.stored().results().get(0).trial().folder());
    assertThat(Footprint.in(trial.resolve(step)).threads())
        .extracting(Point::y)
        .contains(number(row, "threads"));
  }
}
