package dev.hellobench.results.store;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunArchiveTest {
  // Where these fields are in an entry of a zip's table of contents.
  private static final int CHECKSUM = 16;
  private static final int SIZE = 24;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "'', /, UTF-8",
    "./, /, UTF-8",
    "my run/, /, UTF-8",
    "results/实验/, /, UTF-8",
    "实验一\\, \\, GBK",
    "Messung-ä/, /, IBM437"
  })
  void eachWayToZipARunGivesTheSameFolder(String top, String slash, Charset names)
      throws IOException {
    Path zip =
        zip(
            "Mine.ZIP",
            names,
            top + "run.json",
            top + "trials" + slash,
            top + String.join(slash, "trials", "001", "result.json"),
            "__MACOSX/" + top + "._run.json");

    try (RunArchive archive = RunArchive.open(zip)) {
      assertThat(archive.folder().toFile().list()).containsOnly("run.json", "trials");
      assertThat(archive.folder().resolve("trials/001/result.json")).hasContent("stored");
    }
  }

  @Test
  void readingLeavesNothingBehind() throws IOException {
    zip("run.zip", UTF_8, "gate.json");
    RunArchive archive = RunArchive.open(folder);
    assertThat(archive.folder().resolve("gate.json")).exists();

    archive.close();

    assertThat(archive.folder().getParent()).doesNotExist();
    assertThat(folder.toFile().list()).containsExactly("run.zip");
  }

  @Test
  void aFolderWithItsOwnRecordIsUsedWhereItIs() throws IOException {
    zip("run.zip", UTF_8, "run.json");
    Files.writeString(folder.resolve("run.json"), "own");

    try (RunArchive archive = RunArchive.open(folder)) {
      assertThat(archive.folder()).isEqualTo(folder);
      assertThat(archive.saveReports()).isEmpty();
    }
    assertThat(folder.resolve("run.json")).hasContent("own");
  }

  @Test
  void theRunNearestToTheTopIsChosen() throws IOException {
    Path zip = zip("all.zip", UTF_8, "reference/micro/run.json", "reference/run.json");

    try (RunArchive archive = RunArchive.open(zip)) {
      assertThat(archive.folder().toFile().list()).containsOnly("run.json", "micro");
    }
  }

  @Test
  void savedReportsAreReplacedButOtherFilesAreNot() throws IOException {
    zip("run.zip", UTF_8, "run.json");
    Files.writeString(folder.resolve("summary.md"), "my notes");

    report(folder, "first");
    List<String> told = report(folder, "second");

    assertThat(folder.resolve("report.html")).hasContent("second");
    assertThat(folder.resolve("charts/1-cpu.svg")).hasContent("second");
    assertThat(folder.resolve("summary.md")).hasContent("my notes");
    assertThat(told).hasSize(2);
    assertThat(told.get(0)).contains("summary.md", "not replaced");
    assertThat(told.get(1)).endsWith(folder.resolve("report.html").toString());
  }

  @Test
  void theReportsOfAZipGoBesideItWithoutItsOldOnes() throws IOException {
    report(zip("mine.zip", UTF_8, "run.json", "charts/9-old.svg"), "new");

    assertThat(folder.toFile().list()).containsOnly("mine.zip", "mine-report");
    assertThat(folder.resolve("mine-report/report.html")).hasContent("new");
    assertThat(folder.resolve("mine-report/charts").toFile().list()).containsOnly("1-cpu.svg");
  }

  @Test
  void aZipWithNoRunOrSeveralIsRefused() throws IOException {
    assertRefused(zip("none.zip", UTF_8, "notes.txt"), "holds no run.json");
    assertRefused(zip("two.zip", UTF_8, "a/run.json", "b/gate.json"), "holds 2 runs");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../escaped", "..\\escaped", "trials/../../escaped", "FOLDER/escaped"})
  void noFileLandsOutsideTheTarget(String name) throws IOException {
    Path zip = zip("run.zip", UTF_8, "run.json", name.replace("FOLDER", folder.toString()));

    assertThatThrownBy(() -> RunArchive.unpackRun(zip, folder.resolve("target")))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("outside the folder");
    assertThat(folder.resolve("escaped")).doesNotExist();
  }

  @Test
  void aDamagedZipIsRefused() throws IOException {
    Path cut = zip("cut.zip", UTF_8, "run.json");
    Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), 50));

    assertRefused(cut, "damaged");
    assertRefused(Files.createFile(folder.resolve("empty.zip")), "damaged");
    assertRefused(zip("twice.zip", UTF_8, "run.json", "a/b", "a\\b"), "damaged");
    assertRefused(stating(CHECKSUM, 1), "damaged");
    assertRefused(stating(SIZE, 2), "damaged");
  }

  @Test
  void aHugeZipIsRefusedBeforeItIsUnpacked() throws IOException {
    assertRefused(stating(SIZE, Integer.MAX_VALUE), "more than 2 GB");
  }

  private static List<String> report(Path run, String text) throws IOException {
    try (RunArchive archive = RunArchive.open(run)) {
      for (String name : List.of("report.html", "summary.md", "charts/1-cpu.svg")) {
        new StoredFiles(archive.folder()).write(name, text);
      }
      return archive.saveReports().stream().map(Message::english).toList();
    }
  }

  private static void assertRefused(Path zip, String words) {
    assertThatThrownBy(() -> RunArchive.open(zip))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll(zip.toString(), words);
  }

  /** A zip whose table of contents has a wrong value. */
  private Path stating(int field, int value) throws IOException {
    Path zip = zip("wrong.zip", UTF_8, "run.json");
    byte[] bytes = Files.readAllBytes(zip);
    int entry = new String(bytes, ISO_8859_1).indexOf("PK\1\2");
    ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).putInt(entry + field, value);
    return Files.write(zip, bytes);
  }

  private Path zip(String file, Charset charset, String... names) throws IOException {
    Path zip = folder.resolve(file);
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), charset)) {
      for (String name : names) {
        out.putNextEntry(new ZipEntry(name));
        out.write("stored".getBytes(UTF_8));
      }
    }
    return zip;
  }
}
