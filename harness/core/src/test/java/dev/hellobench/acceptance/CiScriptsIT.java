package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.Folders;
import dev.hellobench.testing.Repository;
import dev.hellobench.testing.SideBySide;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The scripts behind the workflows and the action, on real repositories and a stand-in gate. */
@SideBySide
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The scripts are for bash")
class CiScriptsIT {
  private static final String GATE =
      """
      printf '[%s]' "$@"
      mkdir -p "$3"
      printf '{\\n  "verdict": "%s",\\n}\\n' "${VERDICT:-pass}" > "$3/gate.json"
      exit "${CODE:-0}"
      """;

  @TempDir Path folder;
  private Repository repository;
  private String base;

  @BeforeEach
  void prepare() throws IOException {
    Folders.copy(Execution.HOME.resolve("scripts/ci"), folder.resolve("hello bench/scripts/ci"));
    FakeProgram.install(folder.resolve("hello bench/scripts"), "hellobench", GATE);
    FakeProgram.install(folder.resolve("bin"), "mvn", "echo built the harness");
    repository = Repository.create(folder.resolve("repository"));
    base = repository.commit("pom.xml", "");
  }

  private Execution.Ended run(Map<String, String> variables, String script, String... args)
      throws IOException {
    ProcessBuilder builder =
        FakeProgram.firstOnPath(
            folder.resolve("bin"),
            repository.command(
                folder.resolve("hello bench/scripts/ci/" + script).toString(), args));
    builder.environment().put("GITHUB_OUTPUT", folder.resolve("outputs").toString());
    builder.environment().put("RUNNER_TEMP", folder.toString());
    builder.environment().putAll(variables);
    return Execution.run(builder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "servers/netty/src/A.java servers/fixed-pool/pom.xml docs/a.md | fixed-pool,netty",
        "servers/netty/src/main/resources/page.md | netty",
        "servers/netty/pom.xml servers/common/src/A.java | all",
        "servers/common-servlet/pom.xml | all",
        "servers/pom.xml | all",
        "servers/$(id)/pom.xml | all",
        "README.md docs/chart.svg servers/netty/README.md results/a.json | ''"
      })
  void aChangeSelectsItsServers(String files, String servers) throws IOException {
    for (String file : files.split(" ")) {
      repository.commit(file, "changed");
    }

    assertThat(run(Map.of(), "changed-servers.sh", base, "HEAD").out()).isEqualTo(servers + "\n");
  }

  @Test
  void anUnknownCommitIsNotTakenForNoChange() throws IOException {
    assertThat(run(Map.of(), "changed-servers.sh", "nowhere", "HEAD").exitCode()).isNotZero();
  }

  @Test
  void docsPassWithoutABuildAndCodeIsGated() throws IOException {
    repository.commit("docs/a.md", "");
    Execution.Ended docs = run(Map.of(), "gate-changes.sh", base, "out");
    String head = repository.commit("servers/netty/pom.xml", "");
    Execution.Ended code = run(Map.of(), "gate-changes.sh", base, "out", "--budget=1m");

    assertThat(docs.exitCode()).isZero();
    assertThat(docs.out() + docs.err())
        .contains("nothing to measure")
        .doesNotContain("[gate]", "built");
    assertThat(code.err()).contains("built the harness");
    assertThat(code.out())
        .endsWith(
            "[--baseline][" + base + "][--candidate][" + head + "][--servers=netty][--budget=1m]");
  }

  @Test
  void aShallowCloneFetchesItsBase() throws IOException {
    repository.commit("later", "");
    repository.git("clone", "--quiet", "--depth=1", "file://" + repository.folder(), "../clone");
    repository = new Repository(folder.resolve("clone"));
    assertThat(repository.git("rev-list", "--all")).doesNotContain(base);

    assertThat(run(Map.of(), "fetch-base.sh", base).out()).isEqualTo(base + "\n");
    assertThat(repository.git("cat-file", "-t", base)).isEqualTo("commit");
  }

  @ParameterizedTest
  @CsvSource({
    "'', no base commit",
    "0000, no base commit",
    "--all, must be a commit",
    "main:other, must be a commit",
    "nowhere, cannot fetch"
  })
  void aBaseThatIsNoneIsRefused(String ref, String complaint) throws IOException {
    Execution.Ended ended = run(Map.of(), "fetch-base.sh", ref);

    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).contains(complaint);
  }

  @ParameterizedTest
  @CsvSource({"undecided, 0, ::warning", "regression, 1, ::error", "error, 2, ::error"})
  void aVerdictBecomesAnAnnotationAndAnOutput(String verdict, int code, String annotation)
      throws IOException {
    Execution.Ended ended =
        run(Map.of("VERDICT", verdict, "CODE", Integer.toString(code)), "gate.sh", "out");

    assertThat(ended.exitCode()).isEqualTo(code);
    assertThat(ended.out()).contains("[--on-undecided][pass]", annotation);
    assertThat(Files.readString(folder.resolve("outputs"))).isEqualTo("verdict=" + verdict + "\n");
  }

  @Test
  void aPullRequestIsComparedWithTheCommitThatItIsMergedInto() throws IOException {
    repository.git("switch", "--quiet", "--create", "change");
    String change = repository.commit("change", "");
    repository.git("switch", "--quiet", "main");
    String latest = repository.commit("later", "");
    repository.git(
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "merge",
        "--no-edit",
        "change");
    String merge = repository.git("rev-parse", "HEAD");
    repository.git("clone", "--quiet", "--depth=1", "file://" + repository.folder(), "../clone");
    repository = new Repository(folder.resolve("clone"));
    Map<String, String> event =
        Map.of(
            "ARTIFACT",
            "a.jar",
            "EVENT_BASE",
            base,
            "GITHUB_EVENT_NAME",
            "pull_request",
            "GITHUB_SHA",
            merge);

    assertThat(run(event, "action.sh").out())
        .contains("[--baseline][" + latest + "][--candidate][" + merge + "]");

    // A workflow may check out the pull request's own branch instead.
    repository.git("fetch", "--quiet", "--depth=1", "origin", "change");
    repository.git("checkout", "--quiet", change);
    assertThat(run(event, "action.sh").out())
        .contains("[--baseline][" + base + "][--candidate][" + change + "]");
  }

  @Test
  void withASuiteTheActionAddsNoPath() throws IOException {
    Execution.Ended ended =
        run(Map.of("BASELINE", "main", "ARTIFACT", "a.jar", "GATE_SUITE", "a b.yaml"), "action.sh");

    assertThat(ended.out()).endsWith("[--artifact=a.jar][--suite=a b.yaml]");
  }

  @Test
  void theActionsInputsStayText() throws IOException {
    Execution.Ended ended =
        run(
            Map.of(
                "BASELINE",
                "main",
                "ARTIFACT",
                "*",
                "SERVER_ARGS",
                "--name=$(id) a\\b\r\n\n--port={port}\n",
                "ON_UNDECIDED",
                "fail"),
            "action.sh");

    assertThat(ended.out())
        .contains("[--on-undecided][fail]")
        .endsWith(
            "[--artifact=*][--path=/][--server-arg=--name=$(id) a\\b][--server-arg=--port={port}]");
  }
}
