package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.Jdk;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.probe.gc.JstatRow;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.Lesson;
import dev.hellobench.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Carries out every command of every lesson, with the real tools but for one second. */
@Isolated
@Tag("slow")
@DisabledOnOs(
    value = OS.WINDOWS,
    disabledReason = "The lessons use wrk, which has no Windows build")
class LessonsIT {
  @TempDir Path folder;
  private Execution server;

  @AfterEach
  void stopTheServer() {
    if (server != null) {
      server.close();
    }
  }

  @ParameterizedTest
  @MethodSource("dev.hellobench.testing.Lesson#all")
  @Tag("weekly")
  void itsCommandsWork(Lesson lesson) throws Exception {
    Needs.tool("wrk");
    Needs.tool("ab");
    for (String name : List.of("scripts", "harness", "docs")) {
      Files.createSymbolicLink(folder.resolve(name), Execution.HOME.resolve(name));
    }
    Files.createDirectory(folder.resolve("results"));
    List<String> commands =
        lesson.blocks("sh").stream()
            .flatMap(String::lines)
            .map(line -> line.replaceFirst("#.*", "").strip())
            .filter(line -> !line.isEmpty())
            .toList();

    assertThat(commands).contains("scripts/hellobench run " + lesson.name());
    for (String command : commands) {
      carryOut(command);
    }
  }

  private void carryOut(String command) throws Exception {
    if (command.matches("scripts/hellobench (run|micro).*")) {
      output(command + " --dry-run");
    } else if (command.startsWith("scripts/hellobench serve ")) {
      serve(command);
    } else if (command.startsWith("jstat ")) {
      String pid = server.err().replaceFirst("(?s)process ([0-9]+):.*", "$1");
      assertThat(JstatRow.parse(output(command.replaceFirst("PID 1s [0-9]+$", pid)))).hasSize(1);
    } else if (command.contains("jmeter.jar")) {
      assertThat(output(command)).containsPattern("summary = +200 in .*Err: +0 ");
    } else if (command.matches("(wrk|ab) .*")) {
      String brief =
          command.replaceFirst(" -d[0-9]+s ", " -d1s ").replaceFirst(" -t [0-9]+ ", " -t 1 ");
      assertThat(LoadTools.named(command.split(" ", 2)[0]).parse(output(brief)).ok()).isPositive();
    } else {
      assertThat(output(command)).isNotBlank();
    }
  }

  /** If the lesson's port is taken, this fails before any load is sent there. */
  private void serve(String command) throws IOException {
    stopTheServer();
    server = new Execution(shell(command));
    await()
        .atMost(Execution.PATIENCE)
        .until(() -> server.out().contains("\n") || !server.handle().isAlive());
    assertThat(server.out()).as(server.err()).startsWith("listening on");
  }

  private String output(String command) throws IOException {
    Execution.Ended ended = Execution.run(shell(command));
    assertThat(ended.exitCode()).as("%s%n%s", command, ended.err()).isZero();
    return ended.out();
  }

  private ProcessBuilder shell(String command) {
    return FakeProgram.firstOnPath(
        Jdk.current().home().resolve("bin"),
        new ProcessBuilder("sh", "-c", "exec " + command).directory(folder.toFile()));
  }
}
