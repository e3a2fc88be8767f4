package dev.hellobench.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.micro.MicroBenchmark;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.FixedPorts;
import dev.hellobench.testing.Leaks;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.ShopServer;
import dev.hellobench.testing.SideBySide;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A marked secret stands in every place that takes one, and must come out nowhere. */
@SideBySide
@Tag("slow")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The commands are pasted into sh")
class SecretsIT {
  private static final String MARK = ShopServer.MARK;
  private static final String QUICKLY =
      " --preset smoke --no-pin --connections 2 --jvm-arg=-XX:TieredStopAtLevel=1";
  private static final String KEYED = "?ms=20&api_key=" + MARK;
  private static final String ORDER =
      """
      scenarios:
        - name: order
          path: /order%s
          headers: {Authorization: "Bearer ${TOKEN}", Cookie: "sid=%s-cookie", Accept: text/plain}
          body: |-
            %s
          expect_body: OK
      """
          .formatted(KEYED, MARK, ShopServer.BODY);

  @TempDir static Path built;
  @TempDir Path home;
  private final Map<String, String> variables = new HashMap<>(Map.of("TOKEN", ShopServer.TOKEN));

  @BeforeAll
  static void build() throws IOException {
    ShopServer.jarIn(built);
  }

  @BeforeEach
  void copyTheServerHome() throws IOException {
    home = home.toRealPath();
    Files.copy(built.resolve("shop.jar"), home.resolve("shop.jar"));
  }

  private ProcessBuilder withVariables(ProcessBuilder command) {
    command.environment().putAll(variables);
    command.environment().put("HOME", home.toString());
    command.environment().put("LC_ALL", "C.UTF-8");
    return command;
  }

  /** Runs it, and sees that neither its output nor the folder "out" gives anything away. */
  private String hellobench(int exitCode, String line) throws IOException {
    Execution.Ended ended =
        Execution.run(withVariables(Execution.hellobench(home, line.split(" "))));
    String printed = ended.out() + ended.err();
    assertThat(ended.exitCode()).as(printed).isEqualTo(exitCode);
    for (String mark : List.of(MARK, home.toString())) {
      assertThat(Leaks.holds(printed, mark)).as(printed).isFalse();
      assertThat(Leaks.in(Files.createDirectories(home.resolve("out")), mark)).as(mark).isEmpty();
    }
    return printed;
  }

  private Path trial(String run, String part) throws IOException {
    try (Stream<Path> trials = Files.list(home.resolve("out").resolve(run).resolve("trials"))) {
      return trials
          .filter(trial -> trial.getFileName().toString().contains(part))
          .findFirst()
          .orElseThrow();
    }
  }

  @Test
  void aRunSendsItsSecretsWithEveryToolAndItsCommandsWorkOnceTheyAreSet() throws Exception {
    Needs.tool("wrk");
    Needs.tool("ab");
    int port = FixedPorts.next();
    Files.writeString(
        home.resolve("suite.yaml"),
        ORDER
            + """
            jvm_args: [-Dsuite.secret=%1$s]
            servers:
              - name: shop
                jar: %2$s/shop.jar
                port: %3$d
                args: [--port, "{port}", --API_TOKEN=%1$s, --password, %1$s]
                jvm_args: ["-Ddb=postgres://ann:%1$s@db/shop"]
                env: {DB: %1$s-in-the-environment, FROM: "${TOKEN}", WORKERS: 1, SHORT: abc}
            """
                .formatted(MARK, home, port));
    String run =
        "run "
            + home
            + "/suite.yaml --tool builtin,wrk,ab,jmeter --jvm-arg=-Ddb.password="
            + MARK
            + QUICKLY;

    assertThat(hellobench(0, run + " --dry-run"))
        .contains("ms=20", "-Xmx512m", "${TOKEN}", "~/shop.jar");
    hellobench(0, run + " --profile --out " + home + "/out/a");
    hellobench(0, "report out/a --lang zh");
    hellobench(0, "compare out/a out/a");

    assertThat(Csv.summaryOf(home.resolve("out/a")))
        .extracting(row -> row.get("status") + " " + row.get("error_pct"))
        .containsExactly("ok 0", "ok 0", "ok 0", "ok 0");
    assertThat(home.resolve("out/a/run.json"))
        .content(UTF_8)
        .contains(
            "Bearer ${TOKEN}",
            "text/plain",
            "/order?ms=20&api_key=${WITHHELD_ORDER_API_KEY}",
            "\"WORKERS\": \"1\"",
            "~/shop.jar")
        .doesNotContain("abc\"");
    assertThat(trial("a", "wrk").resolve("server.log"))
        .content(UTF_8)
        .contains(
            "WORKERS=1",
            "SHORT=abc",
            "DB=${WITHHELD_SHOP_DB}",
            "started in ~",
            "--API_TOKEN=${WITHHELD_SHOP_API_TOKEN}");
    assertPastedCommandsSendTheSecrets(port);
  }

  private void assertPastedCommandsSendTheSecrets(int port) throws Exception {
    variables.putAll(
        Map.of("WITHHELD_ORDER_API_KEY", MARK, "WITHHELD_ORDER_COOKIE", "sid=" + MARK + "-cookie"));
    // Through a file, as Java would encode a variable in the locale of the build.
    Path body = Files.writeString(home.resolve("body"), ShopServer.BODY);
    for (String tool : List.of("builtin", "wrk", "ab", "jmeter")) {
      try (Execution shop = ShopServer.start(home.resolve("shop.jar"), port)) {
        paste(trial("a", "-" + tool + "-"), "export WITHHELD_ORDER_BODY=\"$(cat " + body + ")\"\n");
        assertThat(shop.out().lines().filter(line -> line.startsWith("got ")))
            .as(tool)
            .singleElement()
            .asString()
            .contains(
                KEYED,
                "Bearer " + ShopServer.TOKEN,
                MARK + "-cookie",
                MARK + "-4111 1111",
                "$HOME 'x'");
      }
    }
  }

  /** Gives sh the command that measured that trial. */
  private void paste(Path trial, String before) throws IOException {
    String command =
        Files.readString(trial.resolve("commands.txt")).split("# Measure\n")[1].split("\n# ")[0];
    ProcessBuilder shell =
        withVariables(
                new ProcessBuilder(
                    "sh",
                    "-e",
                    Files.writeString(home.resolve("pasted.sh"), before + command).toString()))
            .directory((command.contains("generator.jar") ? Execution.HOME : trial).toFile());
    // Our own programs are under the real one.
    shell.environment().put("HOME", System.getProperty("user.home"));
    Execution.Ended pasted = Execution.run(shell);
    assertThat(pasted.exitCode()).as(command + pasted.err()).isZero();
  }

  @Test
  void aUrlKeepsItsLoginAndItsKeyToItself() throws Exception {
    Needs.tool("wrk");
    int port = FixedPorts.next();
    String url = "http://ann:" + MARK + "%2Fp%40ss@127.0.0.1:" + port + "/private" + KEYED;
    FakeProgram.install(home.resolve("bin"), "sb", "echo \"$@\"\n" + FakeProgram.SB_SUMMARY);
    variables.putAll(Map.of("WHOLE", url, "PATH", home + "/bin:" + System.getenv("PATH")));
    Files.writeString(home.resolve("suite.yaml"), "servers: [{name: shop, url: '${WHOLE}'}]");
    try (Execution shop = ShopServer.start(home.resolve("shop.jar"), port)) {
      hellobench(0, "run --scenario hello --tool builtin,wrk --out out/a --url " + url + QUICKLY);
      hellobench(0, "run suite.yaml --tool wrk --out out/b" + QUICKLY);
      hellobench(
          0,
          "run --scenario hello --tool sb --out out/c --url=127.0.0.1:"
              + port
              + "/keyed"
              + KEYED
              + QUICKLY);
      hellobench(0, "load --duration 1s --connections 2 " + url);
      hellobench(
          1,
          "load --duration 1s --connections 2 --expect-body no " + url.replace("private", "echo"));
      hellobench(0, "check " + url);

      assertThat(Leaks.in(home.resolve("out/b"), "127.0.0.1:" + port)).isEmpty();
      variables.putAll(Map.of("WITHHELD_LOGIN", ShopServer.LOGIN, "WITHHELD_API_KEY", MARK));
      String before = shop.out();
      paste(trial("a", "-wrk-"), "");
      assertThat(shop.out()).as("the same request as before").isEqualTo(before);
    }
    hellobench(1, "check " + url);
    hellobench(2, "run --add mine=" + url);
  }

  @Test
  void aFailureQuotesNoSecret() throws Exception {
    Files.writeString(
        home.resolve("suite.yaml"),
        ORDER.replace("/order", "/echo").replace("OK", MARK + "-expected")
            + """
            servers:
              - {name: shop, jar: shop.jar}
              - {name: broken, command: 'echo "$A" --token=%1$s; exit 3', env: {A: %1$s-and-more}}
            """
                .formatted(MARK));

    assertThat(hellobench(1, "run suite.yaml --out out/a" + QUICKLY))
        .contains("you said", "exit code 3", "${WITHHELD_BROKEN_A}");
    hellobench(2, "run --jvm-arg=-XX:NoSuchToken=" + MARK);
    hellobench(2, "run --jvm-args=-Dpassword=" + MARK + " --user ann:" + MARK);
    hellobench(2, "serve netty --jvm-arg=-Dpassword=" + MARK + " --api-token " + MARK);
  }

  @Test
  void aGateAndTheMicrobenchmarksKeepTheirFlagsToThemselves() throws Exception {
    variables.put("GITHUB_STEP_SUMMARY", home + "/out/step.md");
    variables.put("DEPLOY_PASSWORD", MARK + "-inherited");
    variables.put("JDK_JAVA_OPTIONS", "-Dregion=north");
    String flags = " --jvm-arg=-XX:TieredStopAtLevel=1 --jvm-arg=-Ddb.password=" + MARK;

    hellobench(
        0,
        "gate --baseline "
            + home
            + "/shop.jar --candidate shop.jar --path /keyed"
            + KEYED
            + " --server-arg=--API_TOKEN="
            + MARK
            + " --candidate-arg --secret --candidate-arg "
            + MARK
            + flags
            + " --pairs 3 --duration 1s --warmup 0s --connections 2 --no-pin --threshold 9000%"
            + " --on-undecided pass --out out/gate");
    hellobench(
        0,
        "micro "
            + MicroBenchmark.byName().keySet().iterator().next()
            + " --preset smoke --out out/micro"
            + flags);

    assertThat(home.resolve("out/step.md"))
        .content(UTF_8)
        .contains("ms=20", "--secret ${WITHHELD", "~/shop.jar");
    assertThat(home.resolve("out/micro/summary.md")).content(UTF_8).contains("-Dregion=north");
  }

  @Test
  void anImportKeepsNeitherTheSecretsNorTheNotesAroundAnOutput() throws Exception {
    Files.writeString(
        home.resolve("notes.md"),
        """
        The staging box takes %1$s, says Ann.
        $ wrk -c4 -d10s -H 'Authorization: Bearer %1$s' 'http://ann:%1$s@shop/a%2$s'
        Running 10s test @ http://ann:%1$s@shop/a%2$s
          2 threads and 4 connections
          1000 requests in 10.00s, 1.00MB read
        Requests/sec:    100.00
        Transfer/sec:    100.00KB
        """
            .formatted(MARK, KEYED));

    assertThat(hellobench(0, "import " + home + "/notes.md --json --out out/a")).contains("ms=20");
  }

  @Test
  void aResumedRunTakesItsSecretsFromTheSuiteOrElseFromTheEnvironment() throws Exception {
    Path suite =
        Files.writeString(
            home.resolve("suite.yaml"),
            ORDER.replace(ShopServer.BODY, "${BODY}").replace("/order", "/keyed")
                + "servers: [{name: shop, jar: "
                + home
                + "/shop.jar}]");
    variables.put("BODY", MARK + "-body");
    hellobench(0, "run suite.yaml --out out/a --jvm-arg=-Dpassword=" + MARK + QUICKLY);
    Path result = trial("a", "shop").resolve("result.json");

    Files.delete(result);
    assertThat(hellobench(2, "run --resume out/a")).contains("not set: WITHHELD_PASSWORD.");
    variables.put("WITHHELD_PASSWORD", MARK);
    assertThat(hellobench(0, "run --resume out/a")).contains("To go: 1 trial");

    Files.delete(result);
    Files.delete(suite);
    assertThat(hellobench(2, "run --resume out/a"))
        .contains("WITHHELD_ORDER_API_KEY, WITHHELD_ORDER_COOKIE");
    variables.putAll(
        Map.of("WITHHELD_ORDER_API_KEY", MARK, "WITHHELD_ORDER_COOKIE", MARK + "-cookie"));
    hellobench(0, "run --resume out/a");
    assertThat(result).content(UTF_8).contains("\"status\": \"ok\"");
  }

  @Test
  void aVariableThatCannotBeSentIsRefusedBeforeAnyLoad() throws Exception {
    Files.writeString(
        home.resolve("suite.yaml"),
        ORDER
            + """
              - {name: literal, path: /literal, headers: {Authorization: "$${TOKEN}"}}
            servers: [{name: shop, jar: shop.jar}]
            """);

    variables.put("TOKEN", MARK + "\r\nX-More: 1");
    assertThat(hellobench(2, "run suite.yaml --out out/a"))
        .contains("the header Authorization is not one line");
    variables.remove("TOKEN");
    assertThat(hellobench(2, "run suite.yaml --out out/a")).contains("not set: TOKEN.");
    assertThat(home.resolve("out")).isEmptyDirectory();
    hellobench(0, "run suite.yaml --scenario literal --out out/a" + QUICKLY);
  }

  @Test
  void aKilledRunLeavesNoSecretInItsFolder() throws Exception {
    Files.writeString(home.resolve("suite.yaml"), ORDER + "servers: [{name: shop, jar: shop.jar}]");
    ProcessBuilder command =
        withVariables(
            Execution.hellobench(
                home, ("run suite.yaml --out out --duration 60s" + QUICKLY).split(" ")));
    command.command().add(1, "-Djava.io.tmpdir=" + Files.createDirectory(home.resolve("tmp")));
    try (Execution run = new Execution(command)) {
      run.awaitSaying(" in about ");
      await()
          .atMost(Execution.PATIENCE)
          .ignoreExceptions()
          .until(() -> !Leaks.in(home.resolve("tmp"), MARK).isEmpty());
      List<ProcessHandle> children = run.handle().descendants().toList();
      run.handle().destroyForcibly();
      Execution.assertAllEndWithin(Duration.ofSeconds(20), children);
    }

    assertThat(home.resolve("out/run.json")).exists();
    assertThat(Leaks.in(home.resolve("out"), MARK)).isEmpty();
  }
}
