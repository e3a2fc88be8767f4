package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A server or a load tool breaks down in one trial, and the run goes on. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The stand-ins are shell scripts")
@SideBySide
@Tag("slow")
class BreakdownsIT {
  // It breaks down as the first request of the load comes, which alone has a query.
  private static final String FRAGILE =
      """
      import java.io.*;
      import java.net.*;
      import java.util.*;

      public class Fragile {
        static final List<byte[]> HOARD = new ArrayList<>();

        public static void main(String[] args) throws Exception {
          ServerSocket door = new ServerSocket(Integer.parseInt(System.getenv("PORT")));
          while (true) {
            try (Socket guest = door.accept()) {
              BufferedReader in = new BufferedReader(new InputStreamReader(guest.getInputStream()));
              String first = String.valueOf(in.readLine());
              for (String line = first; line != null && !line.isEmpty(); line = in.readLine()) {}
              if (first.contains("?load")) breakDown(args[0]);
              guest.getOutputStream().write(
                  "HTTP/1.1 200 OK\\r\\nConnection: close\\r\\nContent-Length: 0\\r\\n\\r\\n".getBytes());
            } catch (IOException e) {
            }
          }
        }

        static void breakDown(String how) throws Exception {
          System.out.println("about to " + how);
          if (how.equals("crash")) Runtime.getRuntime().halt(7);
          if (how.equals("hang")) Thread.sleep(600_000);
          try {
            while (true) HOARD.add(new byte[Integer.MAX_VALUE - 8]);
          } catch (OutOfMemoryError e) {
            e.printStackTrace();
          }
        }
      }
      """;

  @TempDir Path folder;
  private SuiteRun suite;

  @BeforeEach
  void prepare() {
    suite = new SuiteRun(folder);
  }

  private TrialResult resultOf(Predicate<Trial> which) throws IOException {
    return suite.stored().results().stream()
        .filter(result -> which.test(result.trial()))
        .findAny()
        .orElseThrow();
  }

  private void assertFailed(String server, String cause, String lastWords) throws IOException {
    TrialResult result = resultOf(trial -> trial.server().equals(server));
    assertThat(result.status()).as(server).isEqualTo(Status.FAILED);
    assertThat(result.reason().orElseThrow().english()).contains(cause);
    assertThat(String.join("\n", result.logTail())).contains(lastWords);
    assertThat(suite.row(server, "page")).containsEntry("ok_rps", "");
  }

  @Test
  void aServerThatBreaksDownFailsItsTrialThoughTheToolSawNothingWrong() throws Exception {
    Files.writeString(folder.resolve("Fragile.java"), FRAGILE);
    assertThat(
            CommandOutput.ofSuccess(
                Jdk.current().program("javac").orElseThrow(),
                "-J-XX:TieredStopAtLevel=1",
                folder.resolve("Fragile.java").toString()))
        .isPresent();
    String oneRequest =
        "port=${2##*:}; bash -c 'echo -e \"GET /?load HTTP/1.1\\r"
            + "\\n"
            + "\\r"
            + "\" >/dev/tcp/127.0.0.1/'${port%%/*}; sleep 0.5\n";

    Execution.Ended ended =
        Execution.run(
            suite.commandWithSb(
                oneRequest + FakeProgram.SB_SUMMARY,
                """
                servers:
                  - {name: crashing, command: ["%1$s", -Xmx64m, -cp, ., Fragile, crash]}
                  - {name: hanging, command: ["%1$s", -Xmx64m, -cp, ., Fragile, hang]}
                  - {name: hoarding, command: ["%1$s", -Xmx64m, -cp, ., Fragile, hoard]}
                  - {name: stuck, command: "echo still thinking; sleep 600", ready_within: 1s}
                  - single-thread
                scenarios: [{name: page, path: /hello}]
                timeout: 3s
                """
                    .formatted(Jdk.current().java()),
                ""));

    assertThat(ended.exitCode()).as(ended.err()).isOne();
    assertFailed("crashing", "exit code 7", "about to crash");
    assertFailed("hanging", "afterwards, it did not answer in time", "about to hang");
    assertFailed("hoarding", "ran out of memory", "OutOfMemoryError");
    assertFailed("stuck", "had not answered", "still thinking");
    assertThat(suite.row("single-thread", "page")).containsEntry("status", "ok");
  }

  @Test
  @Tag("weekly")
  void aToolThatHangsCrashesOrBabblesFailsItsTrialWithinADeadline() throws Exception {
    String byConnections =
        """
        case $4 in
          1) echo $$ > ../../../hanging; trap '' TERM; exec sleep 600 ;;
          2) echo 'out of luck' >&2; kill -s KILL $$ ;;
          3) head -c 100000 /dev/zero | tr '\\0' '\\377'; echo 'RPS: many'; exit ;;
          4) exec yes ;;
        esac
        """;

    Execution.Ended ended =
        Execution.run(
            suite.commandWithSb(
                byConnections + FakeProgram.SB_SUMMARY,
                "servers: single-thread\nscenarios: hello\ntimeout: 2s",
                "--connections 1,2,3,4,5"));

    assertThat(ended.exitCode()).as(ended.err()).isOne();
    assertThat(suite.rows())
        .extracting(row -> row.get("reason"))
        .satisfiesExactly(
            reason -> assertThat(reason).contains("sb was still running after"),
            reason -> assertThat(reason).contains("sb gave no result", "out of luck"),
            reason ->
                assertThat(reason).contains("sb gave no result", "RPS: many").hasSizeLessThan(500),
            reason -> assertThat(reason).contains("sb kept printing"),
            reason -> assertThat(reason).isEmpty());
    assertThat(
            ProcessHandle.of(Long.parseLong(Files.readString(folder.resolve("hanging")).strip())))
        .isEmpty();
    Trial flooded = resultOf(trial -> trial.workload().connections() == 4).trial();
    assertThat(Files.size(folder.resolve("out").resolve(flooded.folder()).resolve("sb.txt")))
        .isLessThan(100_000);
  }

  @Test
  void withoutJstatTheGcCellsAreEmptyAndOneWarningHasTheRemedy() throws Exception {
    FakeProgram.installRuntime(folder.resolve("runtime"));

    Execution.Ended ended =
        Execution.run(
            suite.commandWithSb(
                FakeProgram.SB_SUMMARY,
                "servers: [single-thread, fixed-pool]\nscenarios: hello",
                "--jdk runtime"));

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(suite.rows())
        .hasSize(2)
        .allSatisfy(
            row ->
                assertThat(row)
                    .containsEntry("status", "ok")
                    .containsEntry("young_gcs", "")
                    .containsEntry("gc_pause_ms", ""));
    assertThat(ended.out().replaceAll("\\s+", " ")).containsOnlyOnce("Use a full JDK");
  }
}
