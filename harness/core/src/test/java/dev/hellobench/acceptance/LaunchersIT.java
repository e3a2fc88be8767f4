package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.Platform;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The scripts that users type. */
@Isolated
class LaunchersIT {
  @TempDir Path folder;

  private ProcessBuilder script(Path home, String name, String... args) throws IOException {
    String file = Platform.current() == Platform.WINDOWS ? name.replace(".sh", "") + ".cmd" : name;
    List<String> command =
        new ArrayList<>(List.of(home.resolve("scripts").resolve(file).toString()));
    command.addAll(List.of(args));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(Files.createDirectories(folder.resolve("my work")).toFile());
    builder.environment().put("JAVA_HOME", Jdk.current().home().toString());
    return builder;
  }

  /** A checkout with a space in its name, with the sources of the launchers and no jar. */
  private Path unbuiltCheckout() throws IOException {
    Path home = folder.resolve("hello bench");
    Files.createDirectories(home.resolve("servers"));
    try (Stream<Path> scripts = Files.list(Execution.HOME.resolve("scripts"))) {
      for (Path file :
          Stream.concat(
                  scripts,
                  Stream.of(
                      Execution.HOME.resolve(
                          "harness/core/src/main/java/dev/hellobench/cli/BuildIfStale.java")))
              .toList()) {
        Path copy = home.resolve(Execution.HOME.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
    return home;
  }

  @Test
  void theyWorkFromAnyDirectoryAndPassOnArgumentsAndExitCode() throws Exception {
    ProcessBuilder builder = script(Execution.HOME, "hellobench", "run", "my suite.yaml");
    Files.writeString(builder.directory().toPath().resolve("my suite.yaml"), "round: 1");
    Execution.Ended ended = Execution.run(builder);
    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).contains("my suite.yaml:1: unknown key 'round'");
  }

  @Test
  void hellobenchSaysHowToBuildIt() throws Exception {
    Execution.Ended ended = Execution.run(script(unbuiltCheckout(), "hellobench", "list"));
    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).contains("not built yet", "mvn verify");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The stand-in is a shell script")
  void runAllBuildsWhatIsMissingAndThenRuns() throws Exception {
    FakeProgram.install(
        folder.resolve("bin"),
        "mvn",
        "echo building; cp -R '"
            + Execution.HOME
            + "/harness/suites' harness; mkdir -p harness/core/target; cp '"
            + Execution.HOME
            + "/harness/core/target/hellobench.jar' harness/core/target");
    Execution.Ended ended =
        Execution.run(
            FakeProgram.firstOnPath(
                folder.resolve("bin"), script(unbuiltCheckout(), "run-all.sh", "--dry-run")));
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(ended.err()).contains("building");
    assertThat(ended.out()).startsWith("Suite models, preset quick");
  }

  @ParameterizedTest
  @CsvSource({"hellobench,1.8.0_392", "run-all.sh,11.0.2"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The stand-in is a shell script")
  void anOldJavaIsNamedWithTheRemedy(String name, String version) throws Exception {
    FakeProgram.install(
        folder.resolve("old/bin"),
        "java",
        "echo 'Picked up JAVA_TOOL_OPTIONS: -Dx' >&2; echo 'openjdk version \""
            + version
            + "\" 2023-10-17' >&2");
    ProcessBuilder builder = script(Execution.HOME, name);
    builder.environment().put("JAVA_HOME", folder.resolve("old").toString());
    Execution.Ended ended = Execution.run(builder);
    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).contains("needs Java 17", "is Java " + version, "JAVA_HOME");
  }
}
