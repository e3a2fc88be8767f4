package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Jdk;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.testing.AwkwardServer;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** {@code check}, {@code load} and {@code run} against what real servers and real URLs do. */
@SideBySide
@Tag("slow")
class AwkwardServerIT {
  private static final String STORE_PASSWORD = "throwaway";

  @TempDir Path folder;

  private Execution.Ended hellobench(List<String> jvmFlags, String args) throws IOException {
    return Execution.run(Execution.hellobench(jvmFlags, folder, args.split(" ")));
  }

  /** The generator's own process, since the harness does not pass its JVM's flags on. */
  private JsonNode generate(List<String> jvmFlags, String args) throws IOException {
    List<String> command =
        new ArrayList<>(List.of(Jdk.current().java(), "-XX:TieredStopAtLevel=1"));
    command.addAll(jvmFlags);
    command.add("-jar");
    command.add(Execution.HOME.resolve("harness/generator/target/generator.jar").toString());
    command.addAll(
        List.of(("--rehearse-ms=0 --connections=1 --drain-ms=20000 " + args + " 0.2").split(" ")));
    return Json.MAPPER.readTree(Execution.run(new ProcessBuilder(command)).out());
  }

  /** Names that lead to loopback, and no others. The first address of each has no server. */
  private String hostsFile() throws IOException {
    Path hosts = folder.resolve("hosts");
    Files.writeString(hosts, "127.0.0.2 shop_1 shop\n127.0.0.1 shop_1 shop\n");
    return "-Djdk.net.hosts.file=" + hosts;
  }

  @ParameterizedTest
  @ValueSource(strings = {"/interim", "/large", "/unsized", "/private", "/moved", "/none?a|b"})
  void checkPassesAHealthyPageAndAsksForNothingElse(String path) throws Exception {
    try (AwkwardServer server = new AwkwardServer()) {
      Execution.Ended ended =
          hellobench(List.of(), "check --timeout 20s 127.0.0.1:" + server.port() + path);

      assertThat(ended.exitCode()).as(ended.out()).isZero();
      assertThat(ended.out().lines().filter(line -> line.startsWith("note")))
          .isEqualTo(
              path.equals("/unsized") ? List.of("note  an answer says how long it is") : List.of());
      assertThat(server.requestLines).containsExactly("GET " + path + " HTTP/1.1");
    }
  }

  @Test
  void loadSendsTheUrlsCredentialsAndDoesNotPrintThem() throws Exception {
    try (AwkwardServer server = new AwkwardServer()) {
      Execution.Ended ended =
          hellobench(
              List.of(),
              "load ann:o%2Fpen@127.0.0.1:"
                  + server.port()
                  + "/private --duration 1s --rate 20 --json");

      assertThat(ended.exitCode()).as(ended.err()).isZero();
      JsonNode result = Json.MAPPER.readTree(ended.out());
      assertThat(result.get("ok").longValue()).isEqualTo(20);
      assertThat(result.get("ok_p99_ms")).isEqualTo(result.required("p99_ms"));
      assertThat(ended.out() + ended.err())
          .doesNotContain("ann:", "Fpen", "o/pen", AwkwardServer.LOGIN);
    }
  }

  @Test
  void aRunMeasuresEachKindOfAnswer() throws Exception {
    SuiteRun suite = new SuiteRun(folder);
    try (AwkwardServer server = new AwkwardServer()) {
      Execution.Ended ended =
          suite.run(
              """
              servers: [{name: mine, url: "127.0.0.1:%d", expect_faults: true}]
              scenarios:
                - {name: interim, path: '/interim?where={"id":"a b"}'}
                - {name: large, path: /large}
                - {name: unsized, path: /unsized}
                - {name: limited, path: /limited, pipeline: 16}
                - {name: refusing, path: /refusing}
              """
                  .formatted(server.port()),
              "--preset smoke --tool builtin --duration 1s --connections 2");

      assertThat(ended.exitCode()).as(ended.err()).isZero();
      assertThat(server.requestLines)
          .allMatch(line -> line.startsWith("GET "))
          .contains("GET /interim?where={%22id%22:%22a%20b%22} HTTP/1.1");
    }
    for (String scenario : List.of("interim", "large", "unsized", "limited")) {
      assertThat(suite.row("mine", scenario)).containsEntry("error_pct", "0");
      assertThat(suite.row("mine", scenario).get("warnings")).doesNotContainIgnoringCase("fault");
    }
    assertThat(suite.warningsOf("mine"))
        .doesNotContain(Warning.Kind.STARVED, Warning.Kind.NEVER_SERVED, Warning.Kind.UNANSWERED);
    assertThat(Csv.number(suite.row("mine", "refusing"), "ok_p50_ms"))
        .isGreaterThanOrEqualTo(30)
        .isGreaterThan(Csv.number(suite.row("mine", "refusing"), "p50_ms"));
  }

  @Test
  void aNameWithAnUnderscoreIsFoundAtItsSecondAddress() throws Exception {
    List<String> flags = List.of(hostsFile());
    try (AwkwardServer server = new AwkwardServer()) {
      String url = "http://shop_1:" + server.port();
      assertThat(hellobench(flags, "check " + url).exitCode()).isZero();
      JsonNode result = generate(flags, url);
      assertThat(result.get("ok").longValue())
          .isPositive()
          .isEqualTo(result.get("sent").longValue());
    }
  }

  @Test
  void tlsSendsTheNameAndVerifiesBothChainAndName() throws Exception {
    Path store = folder.resolve("shop.p12");
    List<String> strange = List.of(hostsFile());
    List<String> trusting =
        List.of(
            hostsFile(),
            "-Djavax.net.ssl.trustStore=" + store,
            "-Djavax.net.ssl.trustStorePassword=" + STORE_PASSWORD);
    try (AwkwardServer server = new AwkwardServer(selfSigned(store).getServerSocketFactory())) {
      String byName = "https://shop:" + server.port();
      String byAddress = "https://127.0.0.1:" + server.port();

      assertThat(hellobench(strange, "check " + byName).err())
          .contains("certification path", "--insecure");
      assertThat(hellobench(trusting, "check " + byAddress).err())
          .contains("No subject alternative names");
      assertThat(generate(strange, byName).at("/first_errors/connect").asString())
          .contains("certification path");
      assertThat(generate(trusting, byAddress).at("/first_errors/connect").asString())
          .contains("No subject alternative names");
      assertThat(server.requestLines).isEmpty();

      assertThat(hellobench(trusting, "check " + byName).exitCode()).isZero();
      assertThat(generate(trusting, byName).get("ok").longValue()).isPositive();
      assertThat(server.tlsNames).containsExactly("shop");
    }
  }

  private static SSLContext selfSigned(Path store) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
    command.addAll(List.of("-genkeypair -keyalg EC -dname CN=shop -ext san=dns:shop".split(" ")));
    command.addAll(List.of("-storepass", STORE_PASSWORD, "-keystore", store.toString()));
    assertThat(Execution.run(new ProcessBuilder(command)).exitCode()).isZero();
    char[] password = STORE_PASSWORD.toCharArray();
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(KeyStore.getInstance(store.toFile(), password), password);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), null, null);
    return context;
  }
}
