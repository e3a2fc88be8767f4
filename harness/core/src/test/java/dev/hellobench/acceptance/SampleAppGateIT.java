package dev.hellobench.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Folders;
import dev.hellobench.testing.InstallableZip;
import dev.hellobench.testing.Repository;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The sample app in a git repository of its own, gated as docs/ci.md says. */
@SideBySide
@Tag("slow")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The recipe is for a POSIX shell")
class SampleAppGateIT {
  private static final Path SAMPLE = Execution.HOME.resolve("harness/sample");
  private static final String TOKEN = "t0ken-of-the-test";
  private static final String BUILD =
      "\"$JDK/bin/javac\" -J-XX:TieredStopAtLevel=1 -d classes src/*.java\n"
          + "\"$JDK/bin/jar\" cfe shop.jar dev.hellobench.sample.OrderServer -C classes .";

  @TempDir Path folder;
  private Repository repository;

  @BeforeEach
  void commitTheApp() throws IOException {
    repository = Repository.create(folder.resolve("my shop"));
    Folders.copy(
        SAMPLE.resolve("src/main/java/dev/hellobench/sample"), repository.folder().resolve("src"));

    repository.commit(
        "shop.yaml",
        Files.readString(SAMPLE.resolve("orders.yaml"))
            + """
            services: [{name: prices, server: nio-reactor}]
            servers:
              - name: shop
                jar: shop.jar
                args: [--port, "{port}"]
                jvm_args: [-XX:TieredStopAtLevel=1, "-Dprices={prices.url}"]
            """);
  }

  private Execution.Ended run(ProcessBuilder builder) throws IOException {
    builder
        .environment()
        .putAll(
            Map.of(
                "API_TOKEN",
                TOKEN,
                "JDK",
                System.getProperty("java.home"),
                "RUNNER_TEMP",
                folder.toString()));
    return Execution.run(builder);
  }

  @Test
  void theZipFindsAPlantedMethodAndSaysSoInEveryReport() throws IOException {
    Path zip = InstallableZip.unpack(folder.resolve("zip"));
    String slowdown = Files.readString(repository.folder().resolve("src/Slowdown.java"));
    repository.commit(
        "src/Slowdown.java", slowdown.replace("\"rounds\", 0", "\"rounds\", 10_000_000"));
    String base =
        run(repository.command(zip.resolve("scripts/ci/fetch-base.sh").toString(), "main~1"))
            .out()
            .strip();
    Path report = folder.resolve("report");
    ProcessBuilder gate =
        repository.command(
            zip.resolve("scripts/hellobench").toString(),
            "gate",
            "--baseline",
            base,
            "--build",
            BUILD,
            "--out",
            report.toString());
    gate.command()
        .addAll(
            List.of(
                "--candidate HEAD --artifact shop.jar --suite shop.yaml --pairs 3 --duration 1s --warmup 0s --connections 4 --no-pin"
                    .split(" ")));
    gate.environment().put("JDK_JAVA_OPTIONS", "-Dinherited=yes");
    Path step = Files.writeString(folder.resolve("step.md"), "An earlier step.\n");
    gate.environment().put("GITHUB_STEP_SUMMARY", step.toString());

    Execution.Ended ended = run(gate);

    assertThat(ended.exitCode()).as(ended.out() + ended.err()).isOne();
    JsonNode json = Json.MAPPER.readTree(report.resolve("gate.json"));
    assertThat(json.at("/matches/0/profile/cpu_micros/0/method").asString())
        .isEqualTo("dev.hellobench.sample.Slowdown.checksum");
    assertThat(report.resolve("summary.md"))
        .content()
        .contains("shop (order): regression", "| Slowdown.checksum |", "-Dinherited=yes");
    assertThat(report.resolve("pairs/01-shop-order-p1/candidate/commands.txt"))
        .content()
        .containsPattern("-Dprices=http://127.0.0.1:[0-9]+");
    assertThat(ended.out()).contains("regression, 3 pairs", "were not warm");
    assertThat(report.resolve("junit.xml")).content().contains("<failure type=\"regression\"");
    assertThat(step)
        .hasContent("An earlier step.\n\n" + Files.readString(report.resolve("summary.md")));
    assertNoToken(report, ended);

    String page = Files.readString(report.resolve("report.html"));
    Files.delete(report.resolve("report.html"));
    assertThat(Execution.run(Execution.hellobench(folder, "report", "report")).out())
        .isEqualTo(ended.out());
    assertThat(report.resolve("report.html"))
        .content()
        .isEqualTo(page)
        .contains("shop (order): CPU time", "dev.hellobench.sample.Slowdown.checksum");
  }

  @Test
  void theActionSendsARealRequestAtAFixedRate() throws IOException {
    repository.commit("README", "No change to the code.");
    ProcessBuilder action =
        repository.command(Execution.HOME.resolve("scripts/ci/action.sh").toString());
    Map<String, String> inputs = action.environment();
    inputs.putAll(
        Map.of(
            "BASELINE",
            "HEAD~1",
            "BUILD",
            BUILD,
            "ARTIFACT",
            "shop*.jar",
            "SERVER_ARGS",
            "--port\n{port}"));
    inputs.putAll(
        Map.of(
            "REQUEST_PATHS",
            "/orders\n",
            "GATE_HEADERS",
            "Authorization: Bearer ${API_TOKEN}\nAccept: */*",
            "GATE_BODY",
            "{\n  \"item\": \"tea\"\n}",
            "GATE_EXPECT_STATUS",
            "201",
            "GATE_RATE",
            "50"));
    inputs.putAll(
        Map.of(
            "JVM_ARGS",
            "-XX:TieredStopAtLevel=1",
            "THRESHOLD",
            "9000%",
            "PAIRS",
            "3",
            "DURATION",
            "1s",
            "WARMUP",
            "0s",
            "GITHUB_OUTPUT",
            folder.resolve("outputs").toString()));

    Execution.Ended ended = run(action);

    assertThat(ended.exitCode()).as(ended.out() + ended.err()).isZero();
    assertThat(ended.out().replaceAll("\\s+", " "))
        .contains("shop (/orders): pass, 3 pairs, at 50/s", "too few requests to judge p99");
    List<String> outputs = Files.readAllLines(folder.resolve("outputs"));
    assertThat(outputs).endsWith("verdict=pass");
    assertNoToken(Path.of(outputs.get(0).replace("report=", "")), ended);
    assertThat(repository.git("status", "--porcelain", "--ignored")).isEmpty();
    assertThat(repository.git("worktree", "list")).hasLineCount(1);
  }

  private static void assertNoToken(Path report, Execution.Ended ended) throws IOException {
    assertThat(ended.out() + ended.err()).doesNotContain(TOKEN);
    try (Stream<Path> files = Files.walk(report)) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file).content(ISO_8859_1).doesNotContain(TOKEN));
    }
  }
}
