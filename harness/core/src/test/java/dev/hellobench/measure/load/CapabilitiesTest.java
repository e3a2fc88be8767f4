package dev.hellobench.measure.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.http.Request;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.suite.Catalogue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapabilitiesTest {
  private static List<String> toolsThatRefuse(Scenario scenario, int connections) {
    return LoadTools.all().values().stream()
        .filter(
            tool -> tool.capabilities().obstacle(tool.name(), scenario, connections).isPresent())
        .map(LoadTool::name)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "hello, 1000, ''",
    "hello, 1001, jmeter",
    "hello, 20001, ab jmeter",
    "hello-close, 40, sb",
    "pipelined, 40, ab sb jmeter"
  })
  void aToolRefusesTheLoadsThatItCannotMake(String scenario, int connections, String tools) {
    assertThat(String.join(" ", toolsThatRefuse(Catalogue.scenarios().get(scenario), connections)))
        .isEqualTo(tools);
  }

  @ParameterizedTest
  @CsvSource({
    "POST, plain, 200, sb",
    "HEAD, plain, 200, wrk ab sb",
    "POST, ${name}, 200, sb jmeter",
    "POST, plain, 302, ab sb",
    "POST, plain, 404, wrk ab sb"
  })
  void aToolRefusesTheRequestsThatItWouldSendOrCountWrongly(
      String method, String header, int status, String tools) {
    Request request =
        new Request(method, Map.of("X-Test", header), Optional.empty(), Optional.empty());
    Scenario scenario =
        Scenario.of("test", "", "/")
            .change()
            .request(Optional.of(request))
            .expectStatus(Optional.of(status))
            .build();

    assertThat(String.join(" ", toolsThatRefuse(scenario, 40))).isEqualTo(tools);
  }
}
