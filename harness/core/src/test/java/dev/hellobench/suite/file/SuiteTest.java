package dev.hellobench.suite.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.Plan.Pass;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeRun;
import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuiteTest {
  @TempDir Path folder;

  private Suite suite(byte[] bytes) throws IOException {
    return Suite.read(Files.write(folder.resolve("mine.yaml"), bytes));
  }

  private Plan plan(String yaml, Preset preset) throws IOException {
    return suite(yaml.getBytes(UTF_8)).plan(preset, Choices.NONE, List.of(), 1);
  }

  @Test
  void theBuiltInSuiteKeepsWhatThePresetsPromise() {
    Suite models = Suite.read(Execution.HOME.resolve("harness/suites/models.yaml"));
    Plan quick = models.plan(Preset.QUICK, Choices.NONE, List.of(), 1);
    assertThat(quick.servers()).hasSameSizeAs(Catalogue.usualServers().keySet());
    assertThat(quick.scenarios())
        .extracting(Scenario::name)
        .containsExactly("hello", "hello-close", "sleep", "many-waiting");
    assertThat(quick.parts().get(0).timing().budget().orElseThrow())
        .isLessThan(Duration.ofMinutes(10));
    Plan full = models.plan(Preset.FULL, Choices.NONE, List.of(), 1);
    assertThat(full.scenarios()).containsExactlyElementsOf(Catalogue.scenarios().values());
    assertThat(full.parts().get(0).timing().rounds()).isGreaterThanOrEqualTo(10);
    assertThat(full.parts().get(0).timing().budget()).isEmpty();
  }

  @Test
  void whatNeedsARateGoesToTheBuiltInGeneratorOnce() throws Exception {
    Function<Plan, List<String>> workloads =
        plan ->
            FakeRun.withTools(plan, "wrk", "ab").workloads().stream()
                .map(each -> each.scenario() + " " + each.tool() + " " + each.rate().orElse(0))
                .toList();

    assertThat(workloads.apply(plan("scenarios: [hello, hello-paced]", Preset.QUICK)))
        .containsExactly("hello wrk 0", "hello-paced builtin 2000", "hello ab 0");
    assertThat(workloads.apply(plan("rates: [20, 10, 20]", Preset.QUICK)))
        .containsExactly("hello builtin 10", "hello builtin 20");
    assertThat(workloads.apply(plan("rates: [20, 10]\nslo: 5ms", Preset.QUICK)))
        .containsExactly("hello builtin 0");
  }

  @Test
  void theExampleInTheDocsIsASuite() throws Exception {
    String page = Files.readString(Execution.HOME.resolve("docs/suites.md"));
    Plan plan = plan(page.split("```(yaml)?")[1], Preset.QUICK);
    assertThat(plan.server("careless").expectFaults()).isTrue();
    assertThat(plan.server("pool-of-4").args()).containsExactly("--threads", "4");
    assertThat(plan.scenario("slow").expectWait()).hasMillis(100);
  }

  @Test
  void aPresetSetsTheTimesAndTheSuiteMayOverrideIt() throws Exception {
    String yaml =
        "scenarios: json\n"
            + "duration: 7s\n"
            + "jvm_args: -Da\n"
            + "presets: {full: {duration: 9s, jvm_args: [-Db]}}";
    assertThat(plan(yaml, Preset.QUICK).parts().get(0).timing().duration()).hasSeconds(7);
    assertThat(plan(yaml, Preset.SMOKE).parts().get(0).timing().duration()).hasSeconds(1);
    assertThat(plan(yaml, Preset.SMOKE).scenarios())
        .extracting(Scenario::name)
        .containsExactly("json");
    assertThat(plan(yaml, Preset.FULL).parts().get(0).timing().duration()).hasSeconds(9);
    assertThat(plan(yaml, Preset.FULL).jvmArgs()).containsExactly("-Da", "-Db");
  }

  @Test
  void roundsThatWereAskedForAreNotCutByTheDefaultBudget() throws Exception {
    assertThat(plan("rounds: 50", Preset.QUICK).parts().get(0).timing().budget()).isEmpty();
  }

  @Test
  void eachPassHasEveryServerInAnOrderThatTheSeedRepeats() throws Exception {
    List<Pass> passes = plan("rounds: 4\ntools: wrk", Preset.QUICK).passes();
    List<List<String>> orders =
        passes.stream().map(pass -> pass.trials().stream().map(Trial::server).toList()).toList();
    assertThat(orders)
        .hasSize(4)
        .doesNotHaveDuplicates()
        .allSatisfy(
            order ->
                assertThat(order)
                    .containsExactlyInAnyOrderElementsOf(Catalogue.usualServers().keySet()));
    assertThat(plan("rounds: 4\ntools: wrk", Preset.QUICK).passes()).isEqualTo(passes);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileFromWindowsIsRead(String charset) throws Exception {
    Suite suite = suite("\uFEFFdescription: 作业\r\nrounds: 2\r\n".getBytes(charset));
    assertThat(suite.description()).isEqualTo("作业");
  }

  @Test
  void noBreakSpacesFromAWebPageAreLayout() throws Exception {
    Plan plan =
        plan(
            "servers:\n  - server: netty\n    args: [--workers, 2]".replace(' ', '\u00A0'),
            Preset.QUICK);
    assertThat(plan.server("netty").args()).containsExactly("--workers", "2");
  }

  @Test
  void anotherEncodingIsNamedAsTheCause() {
    assertThatThrownBy(() -> suite("description: 作业".getBytes("GBK")))
        .hasMessageContaining("Save it as UTF-8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          conections: 4                                     | unknown key 'conections'. Did you mean 'connections'?
          servers: [nety]                                   | servers: unknown server 'nety'. Did you mean 'netty'?
          servers: [{name: mine}]                           | name: unknown server 'mine'
          servers: []                                       | servers: the list is empty
          servers: [netty, {server: netty, args: [--tls]}]  | servers: the name 'netty' is already in use
          servers: [{server: netty, args: [--port, 1]}]     | args: leave out --port
          servers: [{server: netty, name: ../up}]           | name: '../up' cannot be a name
          servers: [{server: netty, expect_faults: maybe}]  | expect_faults: 'maybe' is neither true nor false
          scenarios: [{name: a}]                            | scenarios: the key 'path' is missing
          scenarios: [{name: a, path: a/b}]                 | path: 'a/b' is not a path
          scenarios: [{name: a, path: /, pipeline: 2, keep_alive: false}] | scenarios: pipelining needs keep-alive
          duration: 20                                      | duration: '20' is not a duration
          duration: 1500ms                                  | duration: '1500ms' is not a whole number of seconds
          duration: 99999999h                               | duration: '99999999h' is too long
          rounds: 0                                         | rounds: '0' is not a whole number from 1
          rounds: [1, 2]                                    | rounds: expected one value
          presets: {fast: {}}                               | unknown key 'fast'
          name: again                                       | the key 'name' is given twice
          rounds: a: b                                      | not valid YAML
          """)
  void aMistakeIsNamedWithFileLineAndKey(String line, String complaint) {
    assertThatThrownBy(() -> plan("name: mine\n" + line, Preset.QUICK))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("mine.yaml:2: " + complaint);
  }

  @Test
  void aMistakeIsNamedInChineseWithFileLineAndKey() {
    UsageException mistake =
        catchThrowableOfType(UsageException.class, () -> plan("servers: [nety]", Preset.QUICK));
    assertThat(Messages.in(Language.ZH, mistake.message()::text))
        .contains("mine.yaml:1: servers：未知的服务器“nety”");
  }

  @Test
  void whatIsNoSuiteAtAllIsRefusedPlainly() {
    for (String text : List.of("", "just words", "[".repeat(100_000), "#".repeat(2 << 20))) {
      assertThatThrownBy(() -> plan(text, Preset.QUICK))
          .isInstanceOf(UsageException.class)
          .hasMessageContaining("mine.yaml");
    }
  }
}
