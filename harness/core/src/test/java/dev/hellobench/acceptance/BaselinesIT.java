package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.Jdk;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The baselines that need no Maven profile, in real runs. */
@SideBySide
class BaselinesIT {
  private static final String SMOKE = "--preset smoke --tool builtin";

  @TempDir Path folder;

  @Test
  @Tag("slow")
  void eachRowIsShownAsAMultipleOfTheFloor() throws Exception {
    Needs.baseline("floor");
    Needs.baseline("nginx");
    SuiteRun run = new SuiteRun(folder);
    Execution.Ended ended =
        run.run(
            "servers: [floor, nginx, {server: netty, args: [--nio]}]\nscenarios: pipelined", SMOKE);

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(run.row("floor", "builtin"))
        .containsEntry("x_floor", "1")
        .containsEntry("error_pct", "0")
        .containsEntry("young_gcs", "");
    assertThat(run.row("nginx", "builtin")).containsEntry("error_pct", "0");
    assertThat(run.warningsOf("nginx")).doesNotContain(Warning.Kind.NO_JSTAT);
    assertThat(run.row("netty", "builtin")).containsEntry("transport", "nio");
    assertThat(run.row("netty", "builtin").get("x_floor")).isNotEmpty();
    assertThat(ended.out()).contains("as a multiple of the floor's");
    assertThat(run.stored().record().tools()).containsKey("nginx");
  }

  @Test
  void aBaselineThatCannotTakeALoadIsSkippedWithTheReason() throws Exception {
    Needs.baseline("floor");
    Execution.Ended ended =
        new SuiteRun(folder)
            .run("servers: floor\nscenarios: [json, hello-close]", SMOKE + " --dry-run");

    assertThat(ended.err())
        .contains(
            "Skipped: floor is a baseline, and answers only /hello.",
            "Skipped: floor reads no headers");
  }

  @Test
  void aBaselineThatIsNotBuiltSaysHowToBuildIt() {
    ServerLauncher launcher =
        new ServerLauncher(folder, Jdk.current(), List.of(), Optional.empty(), Address.LOOPBACK);

    assertThat(launcher.obstacle(Catalogue.baselines().get("vertx")).orElseThrow().english())
        .contains("-Pbaselines");
  }

  @Test
  void aKilledHarnessLeavesNoNginxBehind() throws Exception {
    Needs.baseline("nginx");
    try (Execution harness =
        new Execution(
            new SuiteRun(folder)
                .command("servers: nginx\nscenarios: hello", SMOKE + " --duration 60s"))) {
      ProcessHandle nginx =
          await()
              .atMost(Execution.PATIENCE)
              .until(
                  () ->
                      harness
                          .handle()
                          .children()
                          .filter(
                              child ->
                                  child.info().commandLine().orElse("").matches("\\S*nginx -p .*"))
                          .findAny(),
                  Optional::isPresent)
              .orElseThrow();
      harness.handle().destroyForcibly();

      // One that has ended has no command, even if nobody has collected it yet.
      await().atMost(Execution.PATIENCE).until(() -> nginx.info().command().isEmpty());
    }
  }
}
