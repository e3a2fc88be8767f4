package dev.hellobench.results.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RawFileTest {
  @TempDir Path folder;

  @Test
  void commandsComeFirstAndWholeAndALongOutputKeepsItsEnds() throws IOException {
    Files.writeString(folder.resolve("commands.txt"), "c".repeat(20_000));
    Files.writeString(folder.resolve("ab.txt"), "first" + "x".repeat(20_000) + "last");
    Files.writeString(folder.resolve(".DS_Store"), "not ours");

    List<RawFile> files = RawFile.allIn(folder);

    assertThat(files).extracting(RawFile::name).containsExactly("commands.txt", "ab.txt");
    assertThat(files.get(0).start()).hasSize(20_000);
    RawFile output = files.get(1);
    assertThat(output.start()).startsWith("first");
    assertThat(output.end()).endsWith("last");
    assertThat(output.start().length() + output.bytesLeftOut() + output.end().length())
        .isEqualTo(20_009);
  }
}
