package dev.hellobench.run.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.results.Preset;
import dev.hellobench.run.report.Reports;
import dev.hellobench.run.report.Summary;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.testing.Examples;
import dev.hellobench.text.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunFolderTest {
  private final RunRecord record = Examples.record(Examples.plan(Preset.QUICK, "a", "服务器"));

  @TempDir Path path;

  @Test
  void aRunIsReadBackWholeWithoutItsUnfinishedTrial() throws Exception {
    List<TrialResult> results =
        List.of(
            Examples.ok("a", Examples.load(100, 1, 2.5), true),
            Examples.failed("服务器", "crashed", "last words"));
    RunFolder folder = RunFolder.create(path, record);
    for (TrialResult result : results) {
      folder.save(result);
    }
    Files.writeString(
        folder.folderFor(new Trial(3, "a", Examples.HELLO, 2)).resolve("result.json.partial"),
        "{\"trial\":");
    assertThat(RunFolder.open(path).read()).isEqualTo(new StoredRun(record, results));
  }

  /** It was measured and stored by a release. Never write it anew: later ones have to open it. */
  @Test
  void aRunOfFormat5OpensWholeAndCanBeReported() throws Exception {
    StoredRun old = RunFolder.open(Path.of("src/test/resources/format-5")).read();
    Summary summary = Summary.of(old);

    assertThat(old.record().builds().orElseThrow()).containsKey("netty");
    assertThat(old.record().plan().server("broken").own()).isPresent();
    assertThat(summary.rows())
        .extracting(row -> row.server() + " " + row.status())
        .contains("netty OK", "broken FAILED");
    assertThat(Reports.files(summary).summaries().values())
        .hasSize(4)
        .allSatisfy(text -> assertThat(text).contains("netty", "exit code 3"));
    assertThat(summary.sections().get(0).rows().get(0).okRps().orElseThrow())
        .isCloseTo(9158, within(1.0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"run.json", "trials", "trials/001-a-hello-wrk-c40-r1/result.json", "charts"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there")
  void aLinkOutOfTheFolderIsNeitherReadNorWrittenThrough(String name) throws Exception {
    RunFolder folder = RunFolder.create(path.resolve("run"), record);
    folder.save(Examples.ok("a", Examples.load(100, 1, 2.5), true));
    folder.stored().files().write("charts/a.svg", "old");
    Path link = folder.path().resolve(name);
    Files.createSymbolicLink(link, Files.move(link, path.resolve("outside")));

    assertThatThrownBy(
            () -> {
              folder.read();
              folder.stored().files().write("charts/a.svg", "new");
            })
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("leads out of");
    assertThat(folder.path().resolve("charts/a.svg")).hasContent("old");
  }

  @Test
  void aRunIsNeverOverwritten() {
    RunFolder.create(path, record);
    assertThatThrownBy(() -> RunFolder.create(path, record))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("already holds a run");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"format\": 999}|Use a newer hellobench",
        "{\"format\": 1}|only unreleased versions",
        "{\"format\": 4, \"plan\": {}}|measure again",
        "{\"format\": 5, \"plan\": {}}|is damaged",
        "{\"format\": 5, \"kind\": \"import\"}|holds imported results",
        "{\"form|is damaged",
        "''|is damaged",
        "null|is damaged",
        "[]|is damaged"
      })
  void aRunThatCannotBeReadGetsAPlainMessage(String content, String message) throws Exception {
    Files.writeString(path.resolve("run.json"), content);
    assertThatThrownBy(() -> RunFolder.open(path).read())
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(message);
  }
}
