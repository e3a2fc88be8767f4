package dev.hellobench.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.run.store.RunFolder;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Folders;
import dev.hellobench.testing.SideBySide;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a real run leaves for people to read. */
@SideBySide
class ReportIT {
  @TempDir Path folder;

  @Test
  @Tag("slow")
  void aProfileIsATrialOfItsOwnAndEveryReportIsRebuiltByteForByte() throws IOException {
    Path run = folder.resolve("my run");
    Execution.Ended ended =
        Execution.run(
            Execution.hellobench(
                folder,
                "run",
                "--preset",
                "smoke",
                "--servers",
                "nio-reactor",
                "--scenario",
                "cpu",
                "--tool",
                "builtin",
                "--connections",
                "2",
                "--profile",
                "--lang",
                "zh",
                "--out",
                run.toString()));

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    RunFolder stored = RunFolder.open(run);
    assertThat(stored.read().results())
        .singleElement()
        .satisfies(
            result ->
                assertThat(run.resolve(result.trial().folder()).resolve("commands.txt"))
                    .content(UTF_8)
                    .doesNotContain("FlightRecord"));
    assertThat(stored.profiles())
        .singleElement()
        .satisfies(
            profile ->
                assertThat(profile.stacks().keySet())
                    .anyMatch(
                        stack ->
                            stack.matches(
                                ".*dev\\.hellobench\\..*;java\\.security\\.MessageDigest\\.digest.*")));
    Map<String, String> written = Folders.reportsIn(run);
    assertThat(written.get("report.html")).contains("火焰图", "MessageDigest.digest", "在内核态");
    assertThat(written.get("summary-excel.csv")).isEqualTo("\uFEFF" + written.get("summary.csv"));

    Path elsewhere = Folders.copyRun(run, folder.resolve("elsewhere"));
    Folders.copy(run.resolve("profiles"), elsewhere.resolve("profiles"));
    ProcessBuilder abroad = Execution.hellobench(folder, "report", "elsewhere");
    abroad
        .command()
        .addAll(
            1,
            List.of(
                "-Duser.language=de",
                "-Duser.country=DE",
                "-Duser.timezone=Asia/Tokyo",
                "-Dfile.encoding=ISO-8859-1"));
    assertThat(Execution.run(abroad).exitCode()).isZero();
    Map<String, String> rebuilt = Folders.reportsIn(elsewhere);
    assertThat(rebuilt.keySet())
        .isEqualTo(written.keySet())
        .allMatch(name -> rebuilt.get(name).equals(written.get(name)), "the same bytes");
  }

  @Test
  void noColorOutweighsATerminal() throws IOException {
    Folders.copyRun(Execution.HOME.resolve("results/reference/three-sockets"), folder);
    ProcessBuilder command = Execution.hellobench(folder, "report", ".");
    command.environment().remove("NO_COLOR");
    command.environment().put("CLICOLOR_FORCE", "1");
    assertThat(Execution.run(command).out()).contains("\033[1m== ");

    command.environment().put("NO_COLOR", "1");
    assertThat(Execution.run(command).out()).contains("== ").doesNotContain("\033");
  }
}
