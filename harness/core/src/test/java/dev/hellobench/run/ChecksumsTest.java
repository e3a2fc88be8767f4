package dev.hellobench.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChecksumsTest {
  @TempDir Path folder;

  private String checksumOfJar(String content, int year) throws IOException {
    Path jar = folder.resolve(content + year + ".jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      ZipEntry entry = new ZipEntry("Main.class");
      entry.setTimeLocal(LocalDateTime.of(year, 1, 1, 0, 0));
      out.putNextEntry(entry);
      out.write(content.getBytes(UTF_8));
    }
    return Provenance.checksum(jar).orElseThrow();
  }

  @Test
  void aJarChangesWithItsContentAndNotWithTheTimeOfItsBuild() throws Exception {
    assertThat(checksumOfJar("a", 2020))
        .isEqualTo(checksumOfJar("a", 2021))
        .isNotEqualTo(checksumOfJar("b", 2020));
  }
}
