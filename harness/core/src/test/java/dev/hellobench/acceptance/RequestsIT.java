package dev.hellobench.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.testing.Csv;
import dev.hellobench.testing.EchoServer;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Any request can be given on the command line. */
@SideBySide
class RequestsIT {
  private static final String TOKEN = "s3cr3t-t0ken-value";

  @TempDir Path folder;

  private byte[] binaryFile(int length) throws IOException {
    byte[] bytes = new byte[length];
    new Random(1).nextBytes(bytes);
    Files.write(folder.resolve("body.bin"), bytes);
    return bytes;
  }

  private Execution.Ended hellobench(String words) throws IOException {
    return Execution.run(
        Execution.hellobench(
            folder,
            Stream.of(words.split(" "))
                .map(word -> word.replace('_', ' '))
                .toArray(String[]::new)));
  }

  @Test
  @DisabledIfEnvironmentVariable(
      named = Needs.WINE,
      matches = ".+",
      disabledReason = "Wine is too slow to send that much")
  void loadTakesTheFlagsOfWrkAndSendsSixteenMegabytesUnchanged() throws Exception {
    byte[] body = binaryFile(16 << 20);
    try (EchoServer server = new EchoServer()) {
      server.status = 201;

      Execution.Ended ended =
          hellobench(
              "load -c20 -d 2 -t 2 -R 10 -H X-Token:_"
                  + TOKEN
                  + " -m put --body-file body.bin --expect-status 201 "
                  + server.url()
                  + "/up");

      assertThat(ended.exitCode()).as(ended.err()).isZero();
      assertThat(server.seen)
          .filteredOn(seen -> seen.target().equals("/up"))
          .containsExactly(
              new EchoServer.Seen(
                  "PUT", "/up", TOKEN, "application/octet-stream", EchoServer.checksum(body)));
      assertThat(ended.out()).contains("20 sent, 20 ok, 0 failed");
    }
  }

  @Test
  @Tag("slow")
  void aLargeBodyGoesThroughTls() throws Exception {
    binaryFile(1 << 20); // Many TLS records, and still quick on a cold JVM.
    try (TestServer server = TestServer.start("netty", "--tls")) {
      Execution.Ended ended =
          hellobench(
              "load -c 2 -d 4 --insecure --body-file body.bin --expect-status"
                  + " 405 "
                  + server.target().address());

      assertThat(ended.exitCode()).as(ended.err()).isZero();
      assertThat(ended.out()).contains(" 0 failed");
    }
  }

  @Test
  void loadShowsEachSecondBeforeItEnds() throws Exception {
    try (EchoServer server = new EchoServer();
        Execution load =
            new Execution(
                Execution.hellobench(folder, "load", "-d", "600", "-R", "20", server.url()))) {
      await().atMost(Execution.PATIENCE).until(() -> load.out().lines().count() >= 2);

      assertThat(load.out())
          .containsPattern("second +ok +failed.*\n +1 +[0-9]+ +0 ")
          .doesNotContain("Requests:");
    }
  }

  @Test
  @Tag("slow")
  void aRunSendsAFileWithEachToolAndStoresNoSecret() throws Exception {
    Needs.tool("wrk");
    Needs.tool("ab");
    byte[] body = binaryFile(100_000);
    try (EchoServer server = new EchoServer()) {
      Execution.Ended ended =
          hellobench(
              "run --preset smoke --out out --tool builtin,wrk,ab --connections 2 -HX-Token:"
                  + TOKEN
                  + " --body-file body.bin --url "
                  + server.url()
                  + "/orders?a=1");

      assertThat(ended.exitCode()).as(ended.err() + ended.out()).isZero();
      assertThat(Csv.summaryOf(folder.resolve("out")))
          .hasSize(3)
          .allSatisfy(
              row ->
                  assertThat(row)
                      .containsEntry("status", "ok")
                      .containsEntry("scenario", "/orders?a=1"));
      assertThat(server.seen)
          .filteredOn(seen -> seen.method().equals("POST"))
          .containsExactly(
              new EchoServer.Seen(
                  "POST",
                  "/orders?a=1",
                  TOKEN,
                  "application/octet-stream",
                  EchoServer.checksum(body)));
      assertNoFileHas(TOKEN);
    }
  }

  @Test
  void aRunTakesAPathAndATextBody() throws Exception {
    Execution.Ended ended =
        hellobench(
            "run --preset smoke --out out --servers nio-reactor --path /hello --body="
                + TOKEN
                + " --expect-status 405");

    assertThat(ended.exitCode()).as(ended.err() + ended.out()).isZero();
    assertThat(Csv.summaryOf(folder.resolve("out")))
        .singleElement()
        .satisfies(row -> assertThat(Csv.number(row, "startup_ms")).isPositive());
    assertNoFileHas(TOKEN);
  }

  private void assertNoFileHas(String secret) throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file, ISO_8859_1).contains(secret)).as("%s", file).isFalse();
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "load -H Token 127.0.0.1:1 | a name, a colon and a value",
        "load --body-file none.json 127.0.0.1:1 | cannot read the body from",
        "load --body-file body.bin 127.0.0.1:1 | over 16 MB",
        "load --body a --body-file body.bin 127.0.0.1:1 | not both",
        "run -m POST | Add --path"
      })
  void aMistakeGetsItsCause(String words, String cause) throws Exception {
    binaryFile((16 << 20) + 1);

    Execution.Ended ended = hellobench(words);

    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).containsIgnoringWhitespaces(cause);
  }
}
