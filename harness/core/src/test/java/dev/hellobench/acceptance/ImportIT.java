package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.model.Json;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Saved;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ImportIT {
  @TempDir private Path folder;

  private Execution.Ended hellobench(String... args) throws IOException {
    return Execution.run(Execution.hellobench(folder, args));
  }

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder.resolve("run"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(file, Files.readString(file));
      }
    }
    return contents;
  }

  @Test
  void aFileWithoutAResultIsExitTwoAndTheOthersAreStillPrinted() throws IOException {
    Path piped =
        Files.writeString(
            folder.resolve("piped"),
            Saved.SB.replace("Status 200:    3000", "Status 303: 1200\nStatus 200: 1800"));
    Files.writeString(folder.resolve("empty.txt"), "");
    Execution.Ended ended =
        Execution.run(
            Execution.hellobench(
                    folder, "import", "--lang", "en", "--json", "empty.txt", "-", "absent.txt")
                .redirectInput(piped.toFile()));
    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err())
        .contains("empty.txt holds no output", "absent.txt cannot be read")
        .doesNotContain("Exception");
    assertThat(ended.out())
        .hasLineCount(1)
        .contains(
            "\"tool\":\"sb\"",
            "\"completed\":3000,",
            "\"failed\":1200,",
            "\"ok_rps\":57.9,",
            "\"young_gcs\":null",
            "40% of these requests failed: sb reports a client exception as status 303");
  }

  @Test
  void anImportedRunKeepsItsInputStatesNothingUnknownAndIsRebuiltTheSame() throws IOException {
    String notes = String.join("\nThen:\n", Saved.ALL) + Saved.WRK;
    Files.writeString(folder.resolve("notes.md"), notes);
    assertThat(hellobench("import", "--lang", "en", "notes.md", "--out", "run").exitCode())
        .isZero();
    Path run = folder.resolve("run");
    assertThat(run.resolve("inputs/1-notes.md")).hasContent(notes);
    assertThat(run.resolve("trials/001-notes.md_1-imported-wrk-c40-r1/wrk.txt"))
        .hasContent(Saved.WRK);
    assertThat(Files.readString(run.resolve("summary.md")))
        .contains("young GCs 7", "sb, connections unknown")
        .doesNotContain("Machine:", "preset", "Connections kept alive");
    JsonNode summary = Json.MAPPER.readTree(run.resolve("summary.json"));
    assertThat(summary.path("rows")).hasSize(8).allMatch(row -> row.path("rank").isNull());
    assertThat(summary.path("run").propertyNames())
        .contains("imported")
        .doesNotContain("machine", "jdk", "plan");

    Map<Path, String> before = contents();
    Files.delete(run.resolve("report.html"));
    Files.delete(run.resolve("summary.csv"));
    assertThat(hellobench("report", "run").exitCode()).isZero();
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void anImportWithoutAnyResultLeavesNoFolder() throws IOException {
    Files.writeString(folder.resolve("cut.txt"), Saved.WRK.substring(0, 100));
    Execution.Ended ended = hellobench("import", "--lang", "en", "cut.txt", "--out", "run");
    assertThat(ended.exitCode()).isEqualTo(2);
    assertThat(ended.err()).contains("cut.txt, line 1");
    assertThat(folder.resolve("run")).doesNotExist();
  }
}
