package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.Execution;
import dev.hellobench.testing.SideBySide;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a newcomer meets first. */
@SideBySide
class HelpIT {
  @TempDir Path folder;

  private String out(String... args) throws IOException {
    return Execution.run(Execution.hellobench(folder, args)).out();
  }

  @Test
  @Tag("slow")
  void theExamplesOfRunAreCommandsThatItTakes() throws Exception {
    Files.createFile(Files.createDirectory(folder.resolve("target")).resolve("app.jar"));
    Files.copy(
        Execution.HOME.resolve("servers/textbook/FixedPool.java"),
        Files.createDirectories(folder.resolve("homework/week2")).resolve("FixedPool.java"));
    List<String> examples =
        out("run", "--help")
            .lines()
            .map(String::strip)
            .filter(line -> line.startsWith("hellobench run "))
            .toList();

    assertThat(examples).hasSizeGreaterThan(3);
    for (String example :
        examples.stream().filter(line -> !line.matches(".*(-host|--resume) .*")).toList()) {
      assertThat(out((example.substring("hellobench ".length()) + " --dry-run").split(" ")))
          .as(example)
          .startsWith("Suite ");
    }
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "It needs a recent bash")
  void tabCompletesCommandsOptionsAndNames() throws Exception {
    Path script = Files.writeString(folder.resolve("completion.sh"), out("completion"));
    String tab =
        "source \"$0\"; for line in ru 'run --serve' 'run --servers nio' 'run slow'; do"
            + " COMP_LINE=\"hellobench $line\"; COMP_WORDS=($COMP_LINE);"
            + " COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_hellobench; echo ${COMPREPLY[*]};"
            + " done 2>/dev/null";

    assertThat(
            Execution.run(new ProcessBuilder("bash", "-c", tab, script.toString())).out().lines())
        .containsExactly(
            "run", "--servers --server-host --server-address", "nio-reactor", "slow-handler");
  }
}
