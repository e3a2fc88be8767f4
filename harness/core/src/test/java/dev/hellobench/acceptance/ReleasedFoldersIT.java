package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.results.store.RunArchive;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Folders;
import dev.hellobench.testing.SideBySide;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Folders that the released hellobench wrote still give the figures and verdicts that it gave. The
 * zips hold its own summaries. Never write them again with a newer hellobench.
 */
@SideBySide
class ReleasedFoldersIT {
  private static final Path RELEASED = Path.of("src/test/resources/released").toAbsolutePath();
  private static final Set<String> SENTENCES =
      Set.of("caveat", "limiter_evidence", "warnings", "notes", "reason");

  @TempDir Path folder;

  @Test
  void aRunKeepsItsFiguresItsFailureItsSkipAndItsWarnings() throws IOException {
    String shown = report("run");

    assertSameSummaries("run");
    assertThat(shown)
        .contains("the server ended with exit code 3 while starting", "cannot open the database")
        .contains("needs Java 21 or newer, and this is Java 17")
        .contains("Noisy machine", "78%");
    assertThat(folder.resolve("report.html")).content().contains("cannot open the database");
  }

  @Test
  void anImportKeepsItsFigures() throws IOException {
    assertThat(report("import")).contains("wrk.txt", "ab.txt", "sb.txt", "results.jtl");
    assertSameSummaries("import");
  }

  @Test
  void microbenchmarksKeepTheirFiguresAndTheirSkip() throws IOException {
    assertThat(report("micro")).contains("needs Java 21 or newer, and this is Java 17");
    assertSameSummaries("micro");
  }

  @Test
  void aGateKeepsItsFiguresAndItsVerdict() throws IOException {
    assertThat(report("gate")).contains("regression", "+469%", "-83.3%");
    assertSameJson("gate", "gate.json");
    assertThat(folder.resolve("junit.xml")).content().contains("<failure");
  }

  @Test
  void reportAndCompareOpenAZip() throws IOException {
    Files.copy(RELEASED.resolve("run.zip"), folder.resolve("run.zip"));

    assertThat(hellobench("compare", "run.zip", ".").out()).contains("nio-reactor");
    assertThat(folder.toFile().list()).containsExactly("run.zip");

    Path page = Path.of("run-report", "report.html");
    assertThat(hellobench("report", "run.zip").err()).contains(page.toString());
    assertThat(folder.resolve(page)).content().contains("nio-reactor");
  }

  /** Returns what the command shows, on one line. */
  private String report(String kind) throws IOException {
    RunArchive.unpackAll(RELEASED.resolve(kind + ".zip"), folder);
    for (String old : List.of("summary.csv", "summary.json", "summary.md", "junit.xml")) {
      Files.deleteIfExists(folder.resolve(old));
    }
    Execution.Ended ended = hellobench("report", ".");
    assertThat(ended.err()).as("nothing is left out").isEmpty();
    return ended.out().replaceAll("\\s+", " ");
  }

  private Execution.Ended hellobench(String... args) throws IOException {
    Execution.Ended ended = Execution.run(Execution.hellobench(folder, args));
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    return ended;
  }

  private void assertSameSummaries(String kind) throws IOException {
    Csv.assertSameFigures(Csv.summaryOf(folder), Csv.rows(released(kind, "summary.csv")));
    assertSameJson(kind, "summary.json");
  }

  private void assertSameJson(String kind, String name) throws IOException {
    assertHas(
        Json.MAPPER.readTree(folder.resolve(name)),
        Json.MAPPER.readTree(released(kind, name)),
        name);
  }

  private static String released(String kind, String name) throws IOException {
    return Folders.textInZip(RELEASED.resolve(kind + ".zip"), name);
  }

  /** Today's JSON may have more keys, and other words in its sentences. */
  private static void assertHas(JsonNode today, JsonNode released, String path) {
    if (released.isObject()) {
      for (String key : released.propertyNames()) {
        JsonNode value = released.get(key);
        // The CSV's check covers CPU time, which was a median when it was released.
        if (SENTENCES.contains(key) || key.equals("cpu_us_per_request")) {
          assertThat(today.path(key).getNodeType())
              .as(path + "/" + key)
              .isEqualTo(value.getNodeType());
          assertThat(today.path(key).size()).as(path + "/" + key).isEqualTo(value.size());
        } else {
          assertHas(today.path(key), value, path + "/" + key);
        }
      }
    } else if (released.isArray()) {
      assertThat(today.size()).as(path).isEqualTo(released.size());
      for (int index = 0; index < released.size(); index++) {
        assertHas(today.path(index), released.get(index), path + "/" + index);
      }
    } else {
      assertThat(today.toString()).as(path).isEqualTo(released.toString());
    }
  }
}
