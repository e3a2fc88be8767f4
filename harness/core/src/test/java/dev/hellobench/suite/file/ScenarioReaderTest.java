package dev.hellobench.suite.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.measure.http.MixShare;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServiceAddresses;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioReaderTest {
  @TempDir Path folder;

  private Plan plan(String yaml) throws IOException {
    return Suite.read(Files.writeString(folder.resolve("suite.yaml"), yaml))
        .plan(Preset.QUICK, Choices.NONE, List.of(), 1);
  }

  @Test
  void theKindsOfAMixInheritTheScenariosKeysUnlessTheyHaveTheirOwn() throws IOException {
    Files.writeString(folder.resolve("order.json"), "{}");

    Scenario mix =
        plan("""
        scenarios:
          - name: shop
            headers: {Accept: text/plain}
            expect_status: 200
            mix:
              - {name: look, weight: 9, path: /items}
              - {name: buy, path: /orders, body_file: order.json, expect_status: 201, headers: {Accept: application/json}}
        """)
            .scenario("shop");

    assertThat(mix.mix().orElseThrow()).extracting(MixShare::weight).containsExactly(9, 1);
    assertThat(mix.kinds())
        .extracting(kind -> kind.expectStatus().orElseThrow())
        .containsExactly(200, 201);
    assertThat(mix.kinds())
        .extracting(kind -> kind.sends().method() + " " + kind.sends().headerLines())
        .containsExactly(
            "GET [Accept: text/plain]",
            "POST [Accept: application/json, Content-Type: application/json]");
  }

  @Test
  void aServicesAddressStaysVisibleInAWithheldVariable() throws IOException {
    Plan plan =
        plan(
            """
            services: [{name: db, server: netty}]
            servers: [{name: mine, command: [app, '--db={db.host}:{db.port}'], env: {DB_URL: '{db.url}/private-name'}}]
            """);

    OwnServer filled =
        ServiceAddresses.examples(plan.parts().get(0).allServices())
            .fill(plan.server("mine"))
            .own()
            .orElseThrow();

    assertThat(filled.target()).containsExactly("app", "--db=127.0.0.1:9000");
    assertThat(filled.environment().get("DB_URL")).startsWith("http://127.0.0.1:9000${WITHHELD_");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "scenarios: [{name: a, path: /, rate: 5, phases: [{duration: 1s, rate: 5}]}] | rate: a"
            + " scenario with 'phases'",
        "scenarios: [{name: a, path: /, phases: [{duration: 1s}]}] | the key 'rate' is missing",
        "scenarios: [{name: a, path: /, phases: [{duration: 1s, rate: 5, stall: db}]}] | there is"
            + " no service 'db'",
        "{rates: 5, scenarios: [{name: a, path: /, phases: [{duration: 1s, rate: 5}]}]} | sets its"
            + " own load",
        "scenarios: [{name: a, path: /, latency_limit: 1s}] | needs 'phases'",
        "scenarios: [{name: a, mix: [{name: b, path: /}, {name: b, path: /}]}] | each with its own"
            + " 'name'",
        "scenarios: [{name: a, path: /, hold: {path: /, counts: [5, 5]}}] | at least two counts",
        "scenarios: [{name: a, path: /, body_file: none}] | body_file: cannot read the body",
        "services: [netty, netty] | the same name",
        "{services: [netty], servers: [{name: a, server: netty, args: '{nety.url}'}]} | Did you"
            + " mean 'netty'"
      })
  void aMistakeIsNamed(String yaml, String message) {
    assertThatThrownBy(() -> plan(yaml))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(message);
  }
}
