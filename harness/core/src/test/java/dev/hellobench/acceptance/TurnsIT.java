package dev.hellobench.acceptance;

import static dev.hellobench.testing.Csv.number;
import static dev.hellobench.testing.RecordingServer.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FixedPorts;
import dev.hellobench.testing.Needs;
import dev.hellobench.testing.RecordingServer;
import dev.hellobench.testing.SuiteRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** Servers start together and take turns, and none spoils the figures of another. */
@Isolated
class TurnsIT {
  private static final String BRIEF = "--rounds 1 --duration 1s --warmup 0s --connections 2";
  private static final String ROOT = "scenarios: [{name: root, path: /}]\n";

  @TempDir Path folder;
  private SuiteRun suite;
  private RecordingServer recording;

  @BeforeEach
  void prepare() throws IOException {
    suite = new SuiteRun(folder);
    recording = new RecordingServer(folder);
  }

  private void run(String keys, String options, String... servers) throws IOException {
    Execution.Ended ended =
        suite.run("servers: [" + String.join(", ", servers) + "]\n" + keys, options);
    assertThat(ended.exitCode()).as(ended.err()).isZero();
  }

  /** Without the start in which a user's server is checked before the run. */
  private int startsOf(String server) throws IOException {
    return Collections.frequency(recording.events("start"), server) - 1;
  }

  private Path folderOf(TrialResult result) {
    return folder.resolve("out").resolve(result.trial().folder());
  }

  @Test
  @Tag("slow")
  void oneJvmOfEachServerTakesShortTurnsUnderBothScenarios() throws Exception {
    run(
        "scenarios: [{name: closing, path: /, keep_alive: false}, {name: root, path: /}]",
        BRIEF,
        entry("a"),
        entry("b"));

    assertThat(List.of(startsOf("a"), startsOf("b"))).containsOnly(1);
    assertThat(String.join("", recording.events("load"))).matches(".*(a+b+){3}.*");
    for (TrialResult result : suite.stored().results()) {
      Measurement measured = result.measurement().orElseThrow();
      List<String> turns = Files.readAllLines(folderOf(result).resolve("turns.txt"));
      assertThat(
              turns.stream()
                  .skip(1)
                  .mapToLong(turn -> Long.parseLong(turn.split(" ", -1)[1]))
                  .sum())
          .isPositive()
          .isEqualTo(measured.load().ok());
      assertThat(measured.setting().orElseThrow().window()).hasSeconds(1);
      assertThat(folderOf(result).resolve("server.log")).content().contains("listening on");
      assertThat(folderOf(result).resolve("commands.txt"))
          .content()
          .contains("recording.jar", "generator.jar");
    }
    assertThat(folder.resolve("out/running-servers")).doesNotExist();
  }

  @Test
  @Tag("slow")
  void aScenarioThatLeavesThreadsIsFollowedByAFreshJvm() throws Exception {
    run("scenarios: [{name: leaves, path: /threads}, {name: root, path: /}]", BRIEF, entry("a"));

    assertThat(startsOf("a")).isEqualTo(2);
    assertThat(number(suite.row("a", "leaves"), "threads")).isGreaterThan(100);
    assertThat(number(suite.row("a", "root"), "threads")).isLessThan(50);
  }

  @Test
  @Tag("slow")
  void workThatAServerDoesAfterItsTurnIsCounted() throws Exception {
    run(ROOT, BRIEF, entry("later", "later", ""), entry("b"), entry("c"));

    // The work of the last turn may come after the end, as it would after an unbroken load.
    assertThat(number(suite.row("later", "root"), "cpu_us_per_request")).isGreaterThan(700);
  }

  @Test
  @Tag("weekly")
  void aServerThatIsNeverIdleIsMeasuredAfterTheOthers() throws Exception {
    run(ROOT, BRIEF, entry("spins", "spins", ""), entry("b"));

    assertThat(recording.events("start")).last().isEqualTo("spins");
    assertThat(startsOf("spins")).isEqualTo(2);
    assertThat(suite.rows()).extracting(row -> row.get("status")).containsOnly("ok");
  }

  @Test
  @Tag("weekly")
  void serversWithOnePortAreMeasuredInGroupsThatShareAReference() throws Exception {
    String port = "port: " + FixedPorts.next();
    String args = "--port, '{port}'";
    run(ROOT, BRIEF, entry("a", args, port), entry("b", args, port), entry("free"));

    assertThat(suite.rows()).extracting(row -> row.get("rounds")).containsExactly("1", "1", "1");
    assertThat(suite.stored().results())
        .flatExtracting(result -> result.reference().stream().toList())
        .singleElement()
        .satisfies(reference -> assertThat(reference.server()).isEqualTo("free"));
    assertThat(startsOf("free")).isOne();
  }

  @Test
  @Tag("weekly")
  void aClassicPartHasOneFreshServerAtATime() throws Exception {
    run(
        "parts: [{name: classic, warmup: 0s}]\n"
            + "scenarios: [{name: root, path: /}, {name: again, path: /}]",
        "--rounds 1 --duration 1s --connections 2",
        entry("a"),
        entry("b"));

    assertThat(String.join("", recording.events("start").subList(2, 6))).isIn("aabb", "bbaa");
    assertThat(String.join("", recording.events("load"))).matches("a+b+|b+a+");
  }

  @Test
  @Tag("slow")
  void clientsThatTimeOutInAQueueAreAResultOfManyWaiting() throws Exception {
    run(
        "scenarios: many-waiting\ntimeout: 1s",
        "--rounds 1 --duration 2s --warmup 1s",
        "single-thread",
        "nio-reactor");

    Map<String, String> queued = suite.row("single-thread", "many-waiting");
    assertThat(queued).containsEntry("status", "ok").containsEntry("connections", "1000");
    assertThat(number(queued, "error_pct")).isGreaterThan(50);
    assertThat(number(queued, "ok_rps")).isPositive().isLessThanOrEqualTo(10);
    assertThat(number(queued, "x_best")).isGreaterThan(50);
  }

  @Test
  @Tag("slow")
  void allServersGetANewerJdkIfOneNeedsIt() throws Exception {
    Needs.jdk(21);
    run("scenarios: hello-close", BRIEF, "virtual-threads", "thread-per-request");

    assertThat(suite.stored().record().jdk().feature()).isGreaterThanOrEqualTo(21);
    assertThat(suite.rows()).extracting(row -> row.get("status")).containsOnly("ok");
    assertThat(
            number(suite.row("thread-per-request", "hello-close"), "threads_started_per_request"))
        .isBetween(0.95, 1.05);
    assertThat(number(suite.row("virtual-threads", "hello-close"), "threads_started_per_request"))
        .isLessThan(0.05);
  }
}
