package dev.hellobench.importer.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.SavedOutputs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptLinesTest {
  @TempDir private Path folder;

  private String copyOf(String text) throws IOException {
    Path copy = folder.resolve("copy");
    try (KeptLines kept = KeptLines.in(copy)) {
      Importer.read(new ByteArrayInputStream(text.getBytes(UTF_8)), kept);
    }
    assertThat(folder.toFile().list()).containsExactly("copy");
    return Files.readString(copy);
  }

  @Test
  void theCopyGivesTheSameResultsInTheSameLinesWithoutTheProse() throws IOException {
    String notes =
        "Diary\n" + String.join("\nDiary\n", SavedOutputs.ALL) + "Diary\n" + SavedOutputs.XML_JTL;
    String copy = copyOf(notes);
    assertThat(copy).doesNotContain("Diary");
    assertThat(SavedOutputs.read(copy).recordings())
        .hasSize(8)
        .isEqualTo(SavedOutputs.read(notes).recordings());
  }

  @Test
  void ofACommandOnlyTheLoadAndTheUrlAreKeptAndOnlyIfItWasUsed() throws IOException {
    String notes =
        "ab -c 9 http://localhost/unused\n"
            + "ann@laptop$ wrk -t2 -c40 -H 'Connection: close' -H 'Id: 7' http://localhost/ | tee"
            + " x\n"
            + SavedOutputs.WRK.replace("2000.50", "2000.50 - call 555 0100");
    assertThat(copyOf(notes))
        .isEqualTo("\nwrk -t2 -c40 -H 'Connection: close' http://localhost/\n" + SavedOutputs.WRK);
  }

  @Test
  void nothingIsKeptOfProseThatLooksLikeAReport() throws IOException {
    assertThat(copyOf("Server Software: ours\nRequests/sec: 500 is what we promised\n")).isBlank();
  }
}
