package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that start no load, and the mistakes that must be caught before any. */
@SideBySide
class CommandLineIT {
  @TempDir Path folder;

  private Execution.Ended hellobench(String args) throws IOException {
    return Execution.run(Execution.hellobench(folder, args.split(" ")));
  }

  private Execution.Ended withoutTools(String args) throws IOException {
    return Execution.run(
        FakeProgram.onlyOnPath(folder, Execution.hellobench(folder, args.split(" "))));
  }

  private void assertRefused(Execution.Ended ended, String complaint) {
    assertThat(ended.exitCode()).as(ended.err()).isEqualTo(2);
    assertThat(ended.out()).isEmpty();
    assertThat(ended.err().lines().filter(line -> !line.startsWith("  ")))
        .singleElement()
        .asString()
        .contains(complaint);
    assertThat(folder.resolve("results")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          run --servers nety           | Did you mean 'netty'?
          run --tool work              | Did you mean 'wrk'?
          run --duration 20            | --duration: '20' is not a duration
          run --round 3                | Did you mean --rounds?
          run modles                   | unknown suite 'modles'
          run absent.yaml              | cannot read absent.yaml
          run --jdk .                  | there is no JDK in
          run --jvm-arg -XX:+NoSuch    | Unrecognized VM option
          serve nginx                  | unknown server 'nginx'
          check ftp://127.0.0.1        | is not a server's URL
          run --slo 0ms                | --slo: '0ms' is too short
          run --tool ab --rate 9 --strict | --strict allows no skipped trial
          load 127.0.0.1:1 --rate 1e3  | --rate: '1e3' is not a whole number
          report .                     | holds no run.json
          """)
  void aMistakeGetsOneMessageAndExitCode2(String args, String complaint) throws Exception {
    assertRefused(hellobench(args), complaint);
  }

  @Test
  void strictKnowsUpFrontThatAServerThatClosesCannotBePipelined() throws Exception {
    Execution.Ended ended = hellobench("run --strict --servers fixed-pool --scenario pipelined");
    assertRefused(ended, "--strict allows no skip");
    assertThat(ended.err()).contains("fixed-pool closes the connection");
  }

  @Test
  void aServersUnknownOptionIsFoundBeforeAnyLoad() throws Exception {
    Files.writeString(folder.resolve("s.yaml"), "servers: [{server: netty, args: [--threads, 4]}]");
    assertRefused(hellobench("run s.yaml"), "--threads");
  }

  @Test
  void aPortInUseIsFoundBeforeAnyLoad() throws Exception {
    try (ServerSocket holder = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Files.writeString(
          folder.resolve("s.yaml"),
          "servers: [{server: netty, port: " + holder.getLocalPort() + "}]");
      assertRefused(
          hellobench("run s.yaml"), "port " + holder.getLocalPort() + " is already in use");
    }
  }

  @Test
  void anUnwritableFolderIsFoundBeforeAnyLoad() throws Exception {
    Files.writeString(folder.resolve("file"), "");
    assertRefused(
        hellobench("run --servers netty --out file/run"), "Choose another folder with --out");
  }

  @Test
  void aMissingToolIsSkippedWithItsRemedyAndStrictRefusesThat() throws Exception {
    assertRefused(withoutTools("run --tool ab --strict"), "--strict allows no skip");

    Execution.Ended ended =
        withoutTools("run --tool ab --servers netty --scenario hello --out out");
    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(ended.err())
        .contains("ab is not installed. Install it with:", "nothing was measured");
    assertThat(Csv.summaryOf(folder.resolve("out")))
        .singleElement()
        .satisfies(
            row -> assertThat(row).containsEntry("status", "skipped").containsEntry("ok_rps", ""));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The stand-in is a shell script")
  void aDryRunShowsCommandsAndSkipsAndWritesNothing() throws Exception {
    FakeProgram.install(folder.resolve("jdk/bin"), "java", "echo '    java.version = 17.0.1'");
    Execution.Ended ended =
        withoutTools(
            "run --dry-run --servers netty,virtual-threads --scenario hello --connections 30,100"
                + " --jdk jdk");
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(ended.err()).contains("virtual-threads needs Java 21");
    assertThat(ended.out())
        .contains("netty.jar", "generator.jar --connections=30", "--connections=100")
        .doesNotContain("virtual-threads.jar");
    assertThat(folder.resolve("results")).doesNotExist();
  }

  @Test
  void serveStartsAServerThatCheckAcceptsAndTakesItAlongWhenItEnds() throws Exception {
    try (TestServer served =
        TestServer.start(
            Execution.hellobench(
                folder, "serve", "nio-reactor", "--port", "0", "--workers", "1"))) {
      assertThat(served.process().err()).contains("-Xms512m -Xmx512m");
      Execution.Ended check =
          hellobench("check " + served.target().address() + "/hello --contract");
      assertThat(check.exitCode()).isZero();
      assertThat(check.out()).contains("follows the contract");

      served.process().handle().destroy();
      await()
          .atMost(Duration.ofSeconds(20))
          .until(() -> Host.local().network().isFree(served.target().address().getPort()));
      Execution.Ended gone = hellobench("check " + served.target().address());
      assertThat(gone.exitCode()).isEqualTo(1);
      assertThat(gone.err()).contains("cannot connect");
    }
  }

  @Test
  void checkFailsTheClassicMistake() throws Exception {
    try (TestServer server = TestServer.start("thread-per-request", "--classic")) {
      Execution.Ended ended = hellobench("check --contract " + server.target().address());
      assertThat(ended.exitCode()).isEqualTo(1);
      assertThat(ended.out())
          .contains(
              "FAIL  an unknown path is 404",
              "FAIL  the request is read before it is answered",
              "To fix it: Read lines until an empty one comes",
              "Fix the basic rules");
    }
  }

  @Test
  void doctorNamesWhatIsMissingWithItsRemedy() throws Exception {
    Execution.Ended ended = withoutTools("doctor");
    assertThat(ended.exitCode()).isZero();
    assertThat(ended.out())
        .contains(
            "JDK in use",
            "generator.jar",
            "Install it with:",
            "cores",
            "memory",
            "power",
            "port range");
    if (Platform.current() == Platform.LINUX) {
      assertThat(ended.out()).contains("ulimit -n", "somaxconn", "tcp_tw_reuse", "tcp_fin_timeout");
    }
  }

  @Test
  void everyServerModuleIsListed() throws Exception {
    try (Stream<Path> modules = Files.list(Execution.HOME.resolve("servers"))) {
      List<String> names =
          modules
              .filter(module -> Files.isDirectory(module.resolve("src")))
              .map(module -> module.getFileName().toString())
              .filter(name -> !name.startsWith("common"))
              .toList();
      // The baselines, which come next, are optional and may well not be built.
      String listed = hellobench("list").out();
      assertThat(listed.substring(0, listed.indexOf("Baselines")))
          .contains(names)
          .doesNotContain("not built");
    }
  }
}
