package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.suite.Catalogue;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.Repository;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Real gates. They are cold and short, so only differences far beyond any noise are planted. */
@SideBySide
class GateIT {
  private static final String BRIEFLY = " --warmup 0s --duration 1s --pairs 3 --connections 4";

  @TempDir Path folder;

  @BeforeEach
  void copyJars() throws IOException {
    for (String name : List.of("nio-reactor", "fixed-pool")) {
      Files.copy(
          Execution.HOME.resolve(Catalogue.servers().get(name).jar()),
          folder.resolve(name + ".jar"));
    }
  }

  private ProcessBuilder gate(Path directory, String options, String... more) {
    ProcessBuilder builder =
        Repository.isolated(Execution.hellobench(directory, ("gate " + options).split(" ")));
    builder.command().addAll(List.of(more));
    builder.command().addAll(List.of("--out", folder.resolve("my gate").toString()));

    return builder;
  }

  private ProcessBuilder twice(String server, String options) {
    return gate(
        folder, "--baseline " + server + ".jar --candidate " + server + ".jar" + BRIEFLY + options);
  }

  private String written(String file) throws IOException {
    return Files.readString(folder.resolve("my gate").resolve(file));
  }

  private List<String> verdicts() throws IOException {
    JsonNode json = Json.MAPPER.readTree(written("gate.json"));
    return Stream.concat(Stream.of(json), json.get("results").valueStream())
        .map(each -> each.get("verdict").asString())
        .toList();
  }

  private Repository repositoryWithChanges() throws IOException {
    Repository repository = Repository.create(folder.resolve("my app"));
    repository.commit("version", "1");
    repository.commit("version", "2");
    Files.writeString(repository.folder().resolve("version"), "not committed");
    return repository;
  }

  private static void assertUntouched(Repository repository) throws IOException {
    assertThat(repository.git("status", "--porcelain", "--branch", "--ignored"))
        .isEqualTo("## main\n M version");
    assertThat(repository.git("worktree", "list")).hasLineCount(1);
  }

  @Test
  @Tag("slow")
  void aCandidateThatAnswersWronglyIsARegression() throws IOException {
    Execution.Ended ended = Execution.run(twice("fixed-pool", " --candidate-arg --classic"));

    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(ended.out()).contains("With the candidate: asked for /hello");
    assertThat(verdicts()).containsExactly("regression", "regression");
  }

  @Test
  void aServerThatDoesNotStartIsAnErrorWithItsLog() throws IOException {
    Execution.Ended ended = Execution.run(twice("fixed-pool", " --baseline-arg --no-such-option"));

    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(verdicts()).containsExactly("error", "error");
    assertThat(written("junit.xml")).contains("<error ", "With the baseline", "--no-such-option");
  }

  @ParameterizedTest
  @CsvSource({"'', 3", "' --on-undecided pass', 0"})
  void theBudgetEndsAPairThatWouldOutlastIt(String option, int exitCode) throws IOException {
    Execution.Ended ended =
        Execution.run(twice("nio-reactor", " --duration 3600s --budget 1s" + option));

    assertThat(ended.exitCode()).as(ended.err()).isEqualTo(exitCode);
    assertThat(ended.out()).contains("cannot tell", "raise --budget");
    assertThat(verdicts()).containsExactly("undecided", "undecided");
  }

  @Test
  void aServerThatOnlyOneSideHasIsNotMeasured() throws IOException {
    Repository repository = Repository.create(folder.resolve("fork"));
    repository.commit("servers/old/pom.xml", "");
    repository.git("mv", "servers/old", "servers/young");
    repository.commit("servers/common/pom.xml", "");

    Execution.Ended ended =
        Execution.run(gate(repository.folder(), "--baseline HEAD~1 --candidate ."));

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(verdicts()).containsExactly("pass", "removed", "new");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--threshold 0.1 | Write it like 10%",
        "--baseline nowhere | is not a jar",
        "--candidate . | is not a hellobench checkout",
        "--candidate . --artifact *.jar | matches several files"
      })
  void aMistakeIsExplainedAndStillLeavesTheReports(String options, String complaint)
      throws IOException {
    Execution.Ended ended = Execution.run(twice("nio-reactor", " " + options));

    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).contains(complaint).doesNotContain("\tat ");
    assertThat(verdicts()).containsExactly("error");
    assertThat(written("junit.xml")).contains("<error ");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The build is a line for sh")
  void aFailedBuildIsAnErrorAndLeavesTheRepositoryAsItWas() throws IOException {
    Repository repository = repositoryWithChanges();
    FakeProgram.install(
        repository.folder().resolve(".git/hooks"), "post-checkout", "echo hooked > version");

    Execution.Ended ended =
        Execution.run(
            gate(
                repository.folder(),
                "--baseline HEAD~1 --candidate main --artifact app.jar --build",
                "echo cannot build $(cat version); exit 7"));

    assertThat(ended.exitCode()).isEqualTo(1);
    assertThat(ended.out()).contains("HEAD~1 ended with exit code 7", "cannot build 1");
    assertThat(verdicts()).containsExactly("error");
    assertUntouched(repository);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Tag("slow")
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM")
  void aGateThatIsEndedLeavesItsReportsAndNoJvm(boolean killed) throws IOException {
    try (Execution gate = new Execution(twice("nio-reactor", " --duration 3600s"))) {
      Path turns = folder.resolve("my gate/pairs/01-nio-reactor-hello-p1/candidate/turns.txt");
      await().atMost(Execution.PATIENCE).until(() -> Files.exists(turns));
      List<ProcessHandle> started = gate.handle().descendants().toList();

      assertThat(killed ? gate.handle().destroyForcibly() : gate.handle().destroy()).isTrue();

      assertThat(gate.awaitEnd().exitCode()).isNotZero();
      assertThat(verdicts()).startsWith("undecided");
      assertThat(started).hasSizeGreaterThanOrEqualTo(3);
      // An orphan that nobody has collected yet counts as alive, but has no command any more.
      await()
          .atMost(Execution.PATIENCE)
          .until(() -> started.stream().allMatch(each -> each.info().command().isEmpty()));
    }
  }

  @Test
  void compareTakesTwoRunsThatHaveARowInCommon() throws IOException {
    Execution.Ended same =
        Execution.run(
            Execution.hellobench(
                Execution.HOME, "compare", "results/reference", "results/reference"));
    Execution.Ended unrelated =
        Execution.run(
            Execution.hellobench(
                Execution.HOME, "compare", "results/reference", "results/reference/slow-handler"));

    assertThat(same.exitCode()).as(same.err()).isZero();
    assertThat(same.out())
        .contains("are the same", "netty (hello, builtin, 40 connections)", "not significant");
    assertThat(unrelated.exitCode()).isEqualTo(2);
    assertThat(unrelated.err()).contains("no row in common");
  }
}
