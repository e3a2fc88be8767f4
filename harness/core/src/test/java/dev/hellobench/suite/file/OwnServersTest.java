package dev.hellobench.suite.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnServersTest {
  @TempDir Path folder;

  private Suite suite(String text) throws IOException {
    return Suite.read(Files.writeString(folder.resolve("suite.yaml"), text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          servers: [{name: a, jar: none.jar}]                        | jar: there is no file
          servers: [{command: x}]                                    | the key 'name' is missing
          servers: [{name: netty, command: x}]                       | 'netty' is a built-in server
          servers: [{name: a, command: x, url: h}]                   | url: a server with a 'command' does not take this key
          servers: [{name: a, command: x, jvm_args: -Xss1m}]         | jvm_args: a server with a 'command' does not take
          servers: [{name: a, command: x, args: y}]                  | Write the arguments into that line
          servers: [{name: a, command: [x, {port}]}]                 | Put quotes around
          servers: [{name: a, command: x, env: {a b: c}}]            | is not a variable name
          servers: [{name: a, url: 'ftp://h'}]                       | is not a server's URL
          servers: [{server: netty, env: {A: b}}]                    | env: a built-in server does not take
          scenarios: [{name: a, path: /, method: 'GET /x'}]          | is not an HTTP method
          scenarios: [{name: a, path: /, headers: {A: 中}}]          | one line of ASCII
          scenarios: [{name: a, path: /, headers: {content-length: 1}}] | the load tool sets the header content-length
          scenarios: [{name: a, path: /, expect_status: 99}]         | is not a status
          """)
  void aMistakeIsNamedWithItsPlace(String text, String complaint) {
    assertThatThrownBy(() -> suite(text)).hasMessageContainingAll("suite.yaml:1: ", complaint);
  }

  @Test
  void aHeaderCannotStartAnotherLine() {
    assertThatThrownBy(
            () -> suite("scenarios: [{name: a, path: /, headers: {A: \"b\\r\\nC: d\"}}]"))
        .hasMessageContaining("one line of ASCII");
  }

  @Test
  void aFileIsFoundBesideItsSuite() throws IOException {
    Path jar = Files.createFile(folder.resolve("app.jar"));

    Plan plan =
        suite("servers: [{name: a, jar: app.jar}]").plan(Preset.QUICK, Choices.NONE, List.of(), 1);

    assertThat(plan.server("a").own().orElseThrow().target()).containsExactly(jar.toString());
  }

  @Test
  void anAddedServerJoinsEveryPart() {
    Suite experiment = Suite.read(Path.of("../suites/slow-handler.yaml"));
    experiment.add(OwnServers.added("mine=http://127.0.0.1:8080/?a=b", Optional.empty()));

    assertThat(experiment.plan(Preset.QUICK, Choices.NONE, List.of(), 1).parts())
        .hasSizeGreaterThan(1)
        .allSatisfy(
            part ->
                assertThat(part.servers())
                    .extracting(ServerSpec::name)
                    .contains("mine")
                    .hasSizeGreaterThan(1));
    assertThatThrownBy(
            () -> experiment.add(OwnServers.added("mine=http://127.0.0.1:1", Optional.empty())))
        .hasMessageContaining("already a server 'mine'");
  }

  @Test
  void aUrlIsNamedAfterItsHostAndKeepsNoPassword() {
    ServerSpec server = OwnServers.added("https://me:secret@shop.example/?a=b", Optional.empty());

    assertThat(server.name()).isEqualTo("shop.example-443");
    assertThat(server.own().orElseThrow().target())
        .singleElement()
        .asString()
        .matches("https://\\$\\{WITHHELD_LOGIN\\w*}@shop.example/\\?a=b");
    assertThat(server.url().orElseThrow().authorization()).contains("Basic bWU6c2VjcmV0");
  }
}
