package dev.hellobench.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.gate.store.GateCase;
import dev.hellobench.measure.server.ServerSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class GateLoadTest {
  @TempDir Path folder;

  private List<GateLoad> loads(String suite, String... options) throws IOException {
    Path file = Files.writeString(folder.resolve("suite.yaml"), suite);
    String[] words =
        Stream.concat(Stream.of("--suite", file.toString()), Stream.of(options))
            .toArray(String[]::new);
    return GateLoad.allOf(CommandLine.populateCommand(new LoadOptions(), words).plan());
  }

  @Test
  void aSuiteGivesItsScenariosAndServicesButNotItsToolsOrItsJar() throws IOException {
    List<GateLoad> loads =
        loads(
            """
            services: [{name: backend, server: nio-reactor}]
            servers: [{name: shop, jar: not-built-yet.jar}]
            tools: [wrk, ab]
            heaps: [128m, 256m]
            connections: [4, 8]
            scenarios: [hello, {name: calm, path: /, rate: 100, connections: 2}]
            """);

    assertThat(loads).extracting(GateLoad::name).containsExactly("hello, c4", "hello, c8", "calm");
    assertThat(loads.get(2).workload().rate()).contains(100);
    assertThat(loads.get(2).services().services())
        .extracting(ServerSpec::name)
        .containsExactly("backend");
  }

  @Test
  void theOptionsReplaceWhatTheSuiteSays() throws IOException {
    List<GateLoad> loads =
        loads(
            "scenarios: [hello, {name: calm, path: /, rate: 100, connections: 2}]",
            "--scenario=calm",
            "--rate=7",
            "--connections=3");

    assertThat(loads)
        .extracting(load -> load.caseOf("shop").load().orElseThrow())
        .containsExactly(new GateCase.Load(3, Optional.of(7)));
  }
}
