package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs on a machine that is busy, short of something, or set up in its own way. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs the namespaces and limits of Linux")
@SideBySide
@Tag("slow")
class MachineIT {
  private static final String SUITE = "servers: single-thread\nscenarios: hello";

  @TempDir Path folder;
  private SuiteRun suite;

  @BeforeEach
  void prepare() {
    suite = new SuiteRun(folder);
  }

  private ProcessBuilder sharingTheLock(String name, String script, String options)
      throws IOException {
    ProcessBuilder command =
        new SuiteRun(Files.createDirectory(folder.resolve(name)))
            .commandWithSb(script, SUITE, options);
    command.environment().put("HELLOBENCH_LOCK", folder.resolve("lock").toString());
    return command;
  }

  @Test
  void aSecondRunSaysWhoIsMeasuringAndGoesOnOnceThatOneIsKilled() throws Exception {
    try (Execution first =
        new Execution(
            sharingTheLock(
                "first",
                "while [ -e ../../../suite.yaml ] && kill -0 $PPID; do sleep 0.2; done",
                "--duration 100s"))) {
      first.awaitSaying(" in about ");
      String holder = "pid " + first.handle().pid();
      try (Execution waiting =
          new Execution(sharingTheLock("waiting", FakeProgram.SB_SUMMARY, ""))) {
        Execution.Ended impatient =
            Execution.run(sharingTheLock("impatient", FakeProgram.SB_SUMMARY, "--no-wait"));
        waiting.awaitSaying("Waiting");

        assertThat(impatient.exitCode()).isOne();
        assertThat(impatient.err()).contains("another run is measuring", holder);
        assertThat(waiting.err()).contains(holder);
        assertThat(folder.resolve("waiting/out")).doesNotExist();
        first.handle().destroyForcibly();
        assertThat(waiting.awaitEnd().exitCode()).isZero();
      }
    }
  }

  @Test
  void aTrialThatMeetsAFullDiskIsNoResultAndIsResumedOnceThereIsRoom() throws Exception {
    String fillingOnce =
        "if [ $4 = 2 ] && mkdir ../../../once; then cat /dev/zero > ../../ballast; fi\n";
    ProcessBuilder command =
        suite.commandWithSb(fillingOnce + FakeProgram.SB_SUMMARY, SUITE, "--connections 1,2");
    String thenResume =
        """
        mkdir out; mount -t tmpfs -o size=4m none out
        "$@" || echo "exit $?"
        ls out/trials; rm out/ballast
        "$@" --resume out >&2; cp out/summary.csv .
        """;

    Execution.Ended ended = Execution.run(Needs.namespaces(thenResume, command));

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(ended.out()).isEqualTo("exit 1\n001-single-thread-hello-sb-c1-r1\n");
    assertThat(ended.err())
        .contains("the disk is full", "--resume out", "To go: 1 trial")
        .doesNotContain("Exception");
    assertThat(Csv.summaryOf(folder))
        .extracting(row -> row.get("status"))
        .containsExactly("ok", "ok");
  }

  @Test
  void aServerWhoseLogFillsTheDiskFailsAndTheRunGoesOn() throws Exception {
    ProcessBuilder command =
        suite.commandWithSb(
            "[ $4 = 2 ] || yes chatter >> $(echo ../../running-servers/*/server.log)\n"
                + FakeProgram.SB_SUMMARY,
            SUITE,
            "--connections 1,2");

    Execution.run(
        Needs.namespaces(
            "mkdir out; mount -t tmpfs -o size=80m none out; \"$@\" || cp out/summary.csv .",
            command));

    assertThat(Csv.summaryOf(folder))
        .extracting(row -> row.get("reason"))
        .satisfiesExactly(
            reason -> assertThat(reason).contains("log filled the disk"),
            reason -> assertThat(reason).isEmpty());
  }

  @Test
  void runningOutOfDescriptorsIsNamedAsTheMachinesLimit() throws Exception {
    Needs.tool("wrk");
    ProcessBuilder command =
        suite.command(
            "servers: nio-reactor\nscenarios: hello",
            "--preset smoke --tool wrk,builtin --connections 300");
    command.command().addAll(0, List.of("sh", "-c", "ulimit -n 200; exec \"$@\"", "sh"));

    assertThat(Execution.run(command).exitCode()).isOne();
    assertThat(suite.rows())
        .hasSize(2)
        .allSatisfy(
            row ->
                assertThat(row.get("reason"))
                    .contains("the machine's limit on open files", "ulimit -n"));
  }

  @Test
  void runningOutOfPortsIsNamedAsTheMachinesLimit() throws Exception {
    Needs.tool("wrk");
    ProcessBuilder command =
        suite.command(
            "servers: nio-reactor\nscenarios: hello",
            "--preset smoke --tool wrk,builtin --connections 300");

    Execution.Ended ended =
        Execution.run(
            Needs.namespaces(
                "echo 40000 40099 > /proc/sys/net/ipv4/ip_local_port_range; exec \"$@\"", command));

    assertThat(ended.exitCode()).as(ended.err()).isOne();
    assertThat(suite.rows())
        .hasSize(2)
        .allSatisfy(
            row -> assertThat(row.get("reason")).contains("the machine ran out of local ports"));
  }

  @ParameterizedTest
  @CsvSource({"de,DE,JAVA_TOOL_OPTIONS", "tr,TR,_JAVA_OPTIONS", "zh,CN,JDK_JAVA_OPTIONS"})
  void localeJvmOptionsAndProxyChangeNoResultAndTheOptionsAreRecorded(
      String language, String country, String variable) throws Exception {
    String locale = "-Duser.language=" + language + " -Duser.country=" + country;
    ProcessBuilder command =
        suite.commandWithSb(
            "env > ../../../seen\n" + FakeProgram.SB_SUMMARY + FakeProgram.SB_LOG,
            "servers: nio-reactor\nscenarios: hello\njvm_args: [" + locale.replace(" ", ", ") + "]",
            "");
    // The launcher itself, as it names a collector too.
    command.command().subList(0, command.command().indexOf("run")).clear();
    command.command().add(0, Execution.HOME.resolve("scripts/hellobench").toString());
    command.environment().put(variable, locale + " -XX:+UseG1GC -Dhttp.proxyPassword=hunter2");
    command.environment().put("http_proxy", "http://proxy.invalid:3128");

    Execution.Ended ended = Execution.run(command);

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(suite.rows().get(0))
        .containsAllEntriesOf(
            Map.of("status", "ok", "ok_rps", "995", "error_pct", "0.5", "young_gcs", "0"));
    assertThat(folder.resolve("seen")).content().doesNotContain("http_proxy=", variable);
    assertThat(folder.resolve("out/trials/001-nio-reactor-hello-sb-c40-r1/server.log"))
        .content()
        .doesNotContain("Picked up");
    assertThat(suite.stored().record().inheritedJvmOptions())
        .contains(Map.of(variable, locale + " -XX:+UseG1GC -Dhttp.proxyPassword=***"));
    assertThat(folder.resolve("out/summary.md")).content().contains("environment", "UseG1GC");
    assertThat(folder.resolve("out/report.html")).content().doesNotContain("hunter2");
  }
}
