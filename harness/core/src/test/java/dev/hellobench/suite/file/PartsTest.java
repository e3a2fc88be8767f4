package dev.hellobench.suite.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.results.Preset;
import dev.hellobench.suite.Claim;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.FakeRun;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartsTest {
  private static final String EXPERIMENT =
      """
      tools: wrk
      rounds: 2
      parts:
        - name: classic
          servers: [{name: textbook, server: fixed-pool, args: [--classic]}, netty]
          duration: 7s
          warmup: 0s
          rounds: 1
          presets: {full: {duration: 60s}}
        - {name: fair, servers: fixed-pool, scenarios: hello-close}
        - {name: sweep, only: full, servers: netty, connections: [1, 2]}
      claims:
        - {claim: one, figure: ok_rps, of: {part: classic}, against: {part: fair}, at_least: 1}
        - {claim: two, figure: ok_rps, of: {part: sweep}, at_least: 1}
      """;

  @TempDir Path folder;

  private Plan plan(Preset preset, String... parts) throws IOException {
    return Suite.read(Files.writeString(folder.resolve("mine.yaml"), EXPERIMENT))
        .plan(preset, Choices.NONE, List.of(parts), 1);
  }

  @Test
  void eachPartHasItsOwnServersAndRoundsAndTheyTakeTurns() throws Exception {
    assertThat(plan(Preset.QUICK).passes())
        .extracting(
            pass ->
                pass.workload().part().orElseThrow() + pass.round() + " x" + pass.trials().size())
        .containsExactly("classic1 x2", "fair1 x1", "fair2 x1");
  }

  @ParameterizedTest
  @CsvSource({"QUICK, 7, 3", "SMOKE, 1, 1", "FULL, 60, 20"})
  void aPresetOverridesAPartUnlessThePartSaysOtherwise(Preset preset, int classic, int fair)
      throws Exception {
    assertThat(plan(preset).parts().get(0).timing().duration()).hasSeconds(classic);
    assertThat(plan(preset).parts().get(0).timing().warmUpLimit()).isZero();
    assertThat(plan(preset).parts().get(1).timing().duration()).hasSeconds(fair);
  }

  @Test
  void aClaimGoesWithTheAbsentPartsThatItNames() throws Exception {
    assertThat(plan(Preset.QUICK).claims()).extracting(Claim::text).containsExactly("one");
    assertThat(plan(Preset.FULL).claims()).extracting(Claim::text).containsExactly("one", "two");
    assertThat(plan(Preset.QUICK, "sweep").claims()).extracting(Claim::text).containsExactly("two");
  }

  @Test
  void aServersRowsOfAllPartsStandTogether() throws Exception {
    assertThat(FakeRun.report(FakeRun.run(plan(Preset.QUICK), (trial, seen) -> {}), "summary.md"))
        .contains(
            "| textbook | classic | 20,000 | 0 |\n"
                + "| fixed-pool | fair | 20,000 | 0 |\n"
                + "| netty | classic |");
  }

  @Test
  void jdksCollectorsAndFlagsAreCrossed() throws Exception {
    Plan plan =
        FakeRun.plan(
            folder,
            "tools: wrk\n"
                + "jdks: [17, 25]\n"
                + "collectors: [G1, zgc]\n"
                + "flags: [default, {name: a, args: -Xss1m}]",
            Preset.QUICK);

    assertThat(plan.workloads()).hasSize(8).doesNotHaveDuplicates();
    assertThat(plan.workloads().get(7).jvm().orElseThrow().args())
        .containsExactly("-XX:+UseZGC", "-Xss1m");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          parts: [{name: a}, {name: a}]                  | parts: there is already a part 'a'
          parts: [{servers: netty}]                      | parts: the key 'name' is missing
          parts: [{name: a, only: ful}]                  | only: unknown preset 'ful'. Did you mean 'full'?
          parts: [{name: a, parts: []}]                  | unknown key 'parts'
          jdks: [7]                                      | jdks: '7' is not a Java version of 8 or newer
          collectors: [c4]                               | collectors: unknown collector 'c4'
          flags: [-Xss1m]                                | flags: unknown set of flags '-Xss1m'
          claims: [{claim: a, figure: rps, of: {}}]      | figure: unknown figure 'rps'
          claims: [{claim: a, figure: ok_rps, of: {}}]   | claims: a claim needs a limit
          claims: [{claim: a, figure: ok_rps, of: {server: nety}}]  | server: unknown server 'nety'
          claims: [{claim: a, figure: ok_rps, of: {part: fair}}]    | part: this suite has no parts
          claims: [{claim: a, figure: ok_rps, of: {}, at_most: 5%}] | at_most: '5%' is not a plain number
          claims: [{claim: a, figure: ok_rps, of: {}, at_least: 2, at_most: 1}] | claims: 'at_least' is above
          """)
  void aMistakeIsNamedWithFileLineAndKey(String line, String complaint) {
    assertThatThrownBy(() -> FakeRun.plan(folder, "name: mine\n" + line, Preset.QUICK))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("mine.yaml:2: " + complaint);
  }
}
