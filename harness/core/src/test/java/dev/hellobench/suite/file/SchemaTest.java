package dev.hellobench.suite.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.hellobench.results.Dimension;
import dev.hellobench.results.Figure;
import dev.hellobench.text.Json;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.databind.JsonNode;

/** The schema that editors use must agree with the reader. */
class SchemaTest {
  private static final Path SUITES = Path.of("../suites");
  private static final JsonNode JSON = Json.MAPPER.readTree(SUITES.resolve("suite.schema.json"));
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12).getSchema(JSON);

  private static List<?> complaints(String yaml) {
    JsonNode suite =
        Json.MAPPER.valueToTree(new Load(LoadSettings.builder().build()).loadFromString(yaml));
    return SCHEMA.validate(suite);
  }

  @Test
  void itHasTheKeysThatTheReaderTakes() {
    Map.of(
            "",
            Suite.KEYS,
            "/$defs/choices",
            Choices.KEYS,
            "/$defs/part",
            Suite.PartEntry.KEYS,
            "/$defs/server",
            Entries.SERVER_KEYS,
            "/$defs/scenario",
            ScenarioReader.KEYS,
            "/$defs/share",
            ScenarioReader.SHARE_KEYS,
            "/$defs/claim",
            ClaimReader.KEYS,
            "/$defs/rows",
            Dimension.byLabel().keySet())
        .forEach(
            (place, keys) ->
                assertThat(JSON.at(place + "/properties").propertyNames())
                    .containsExactlyInAnyOrderElementsOf(keys));
    assertThat(JSON.at("/$defs/claim/properties/figure/enum").valueStream().map(JsonNode::asString))
        .containsExactlyInAnyOrderElementsOf(Figure.claimable().keySet());
  }

  @Test
  void theBuiltInSuitesAndTheExamplesInTheDocsFitIt() throws IOException {
    List<String> suites = new ArrayList<>();
    try (Stream<Path> files = Files.list(SUITES)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".yaml")).toList()) {
        suites.add(Files.readString(file));
      }
    }
    for (String page : List.of("suites.md", "own-server.md", "workloads.md")) {
      Pattern.compile("(?s)```yaml\n(.*?)```")
          .matcher(Files.readString(Path.of("../../docs", page)))
          .results()
          .forEach(example -> suites.add(example.group(1)));
    }
    assertThat(suites)
        .hasSizeGreaterThan(10)
        .allSatisfy(suite -> assertThat(complaints(suite)).isEmpty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "round: 3",
        "duration: 5",
        "connections: [0]",
        "servers: [{name: a, comand: b}]",
        "scenarios: [{name: a}]",
        "presets: {full: {rounds: many}}"
      })
  void itRefusesWhatTheReaderRefuses(String suite, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("suite.yaml"), suite);

    assertThat(complaints(suite)).isNotEmpty();
    assertThatThrownBy(() -> Suite.read(file)).isInstanceOf(UsageException.class);
  }
}
