package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeProgram;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.testing.SuiteRun;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A teacher's own experiment, from the suite file to the verdicts. */
@SideBySide
class ExperimentIT {
  private static final String EXPERIMENT =
      """
      scenarios: sleep
      connections: 4
      duration: 1s
      warmup: 0s
      parts:
        - name: classic
          servers: {name: textbook, server: fixed-pool, args: [--classic, --delay-ms, 30, --threads, 2], expect_faults: true}
          scenarios: hello
          tools: sb
          stand_in: builtin
          pin: false
        - name: fair
          servers: single-thread
          tools: builtin
          collectors: serial
          flags: {name: small-stacks, args: -Xss512k}
      claims:
        - {claim: The textbook is right., figure: error_pct, of: {part: classic}, at_most: 0}
        - {claim: One thread is right., figure: error_pct, of: {part: fair}, at_most: 0}
        - {claim: It is faster., figure: ok_rps, of: {part: fair}, against: {part: classic}, at_least: 1}
      """;

  @TempDir Path folder;

  private Execution.Ended run(String options) throws IOException {
    return Execution.run(
        FakeProgram.onlyOnPath(folder, new SuiteRun(folder).command(EXPERIMENT, options)));
  }

  @Test
  @Tag("slow")
  void itsPartsRunInTheirOwnWaysAndItsClaimsAreJudged() throws Exception {
    Execution.Ended ended = run("--rounds 1");
    SuiteRun suite = new SuiteRun(folder);

    assertThat(ended.exitCode()).as(ended.err()).isZero();
    assertThat(ended.out())
        .contains(
            "builtin stands in for sb, which is not installed.",
            "== Side by side ==",
            "DOES NOT HOLD: The textbook is right.",
            "\nHOLDS: One thread is right.",
            "CANNOT TELL: It is faster.");
    assertThat(suite.row("textbook", "hello")).containsEntry("waiting_at_once", "2");
    assertThat(Csv.number(suite.row("textbook", "hello"), "lone_request_ms")).isGreaterThan(30);
    assertThat(Csv.number(suite.row("single-thread", "sleep"), "predicted_rps"))
        .isPositive()
        .isLessThan(50);
    assertThat(
            folder.resolve(
                "out/trials/002-fair-single-thread-sleep-builtin-c4-Serial-small-stacks-r1/commands.txt"))
        .content()
        .contains("-XX:+UseSerialGC -Xss512k")
        .doesNotContain("Parallel");
  }

  @Test
  void aStandInIsNotAllowedWhenStrictOrWhenTheToolWasNamed() throws Exception {
    Execution.Ended strict = run("--strict");

    assertThat(strict.exitCode()).isEqualTo(2);
    assertThat(strict.err()).contains("builtin stands in for sb");
    assertThat(run("--dry-run --tool sb").err())
        .contains("Skipped: sb")
        .doesNotContain("stands in");
  }

  @Test
  void serversAreChosenAmongThoseOfTheParts() throws Exception {
    assertThat(run("--dry-run --servers fixed-pool").out())
        .contains("# classic: textbook")
        .doesNotContain("fair");
    assertThat(run("--servers netty").err())
        .contains(
            "no part of this run has the server 'netty'. Choose from: textbook, fixed-pool,"
                + " single-thread.");
  }
}
