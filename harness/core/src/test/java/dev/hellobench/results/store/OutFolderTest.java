package dev.hellobench.results.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunRecord;
import dev.hellobench.testing.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutFolderTest {
  private final RunRecord record = Examples.record(Examples.plan(Preset.QUICK, "a"));

  @TempDir Path path;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "summary.md",
        "summary.csv",
        "report.html",
        "run.json",
        "progress.json",
        "charts/1-cpu.svg",
        "trials/notes.txt",
        "inputs/a.txt"
      })
  void aUsersFileIsNeitherReplacedNorCalledARun(String name) throws IOException {
    Files.createDirectories(path.resolve(name).getParent());
    Files.writeString(path.resolve(name), "mine");

    assertThatThrownBy(() -> RunFolder.create(path, record))
        .hasMessageContaining("already has " + name.split("/")[0] + ", which")
        .message()
        .doesNotContain("delete", "a run");

    assertThat(path.resolve(name)).hasContent("mine");
    assertThat(path.toFile().list()).hasSize(1);
  }

  @Test
  void aGateLeavesTheUsersTestReportAlone() throws IOException {
    Files.writeString(path.resolve("junit.xml"), "mine");

    assertThatThrownBy(() -> GateFolder.create(path)).hasMessageContaining("already has junit.xml");
  }

  @Test
  void otherFilesMayLieBesideARun() throws IOException {
    Files.writeString(path.resolve("notes.md"), "mine");

    assertThat(RunFolder.create(path, record).read().record()).isEqualTo(record);
  }
}
