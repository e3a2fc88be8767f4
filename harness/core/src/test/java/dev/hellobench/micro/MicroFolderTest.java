package dev.hellobench.micro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.micro.MicroFolder.StoredMicroRun;
import dev.hellobench.results.Preset;
import dev.hellobench.results.store.ResultFolder;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.testing.MicroExamples;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MicroFolderTest {
  private static final MicroRecord RECORD = MicroExamples.record(Preset.QUICK);

  @TempDir private Path path;

  @Test
  void finishedBenchmarksAreReadBackAndAnInterruptedOneIsNot() throws IOException {
    MicroResult result =
        MicroResult.ok(
            "pool", List.of(new MicroResult.Fork(1.5, Optional.empty(), Optional.of(64.0))));
    MicroFolder folder = new MicroFolder(ResultFolder.create(path, RECORD));
    folder.save(1, result);
    folder.emptyFolderFor(2, "event-loop");

    assertThat(new MicroFolder(ResultFolder.open(path)).read())
        .isEqualTo(new StoredMicroRun(RECORD, List.of(result)));
  }

  @Test
  void itIsNeitherOverwrittenNorTakenForARunOfServers() {
    RunFolder folder = new RunFolder(ResultFolder.create(path, RECORD));

    assertThatThrownBy(() -> ResultFolder.create(path, RECORD))
        .hasMessageContaining("already holds");
    assertThatThrownBy(folder::read)
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("holds microbenchmarks");
  }

  @Test
  void aNewerFormatIsRefused() throws IOException {
    Files.writeString(path.resolve("run.json"), "{\"kind\": \"micro\", \"format\": 2}");

    assertThatThrownBy(new MicroFolder(ResultFolder.open(path))::read)
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("reads up to format 1");
  }
}
