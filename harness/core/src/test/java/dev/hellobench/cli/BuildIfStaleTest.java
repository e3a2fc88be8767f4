package dev.hellobench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildIfStaleTest {
  private static final String SOURCE = "servers/one/src/main/java/One.java";
  private static final String JAR = "servers/one/target/one.jar";

  @TempDir Path home;

  private void write(String file, int hoursFromNow) throws IOException {
    Files.createDirectories(home.resolve(file).getParent());
    Files.setLastModifiedTime(
        Files.writeString(home.resolve(file), ""),
        FileTime.from(Instant.now().plus(Duration.ofHours(hoursFromNow))));
  }

  @BeforeEach
  void build() throws IOException {
    for (String source :
        List.of("pom.xml", "servers/one/pom.xml", "harness/core/pom.xml", SOURCE)) {
      write(source, 0);
    }
    write(JAR, 1);
    write("harness/core/target/hellobench.jar", 1);
  }

  @Test
  void aChangedTestOrDocNeedsNoBuild() throws Exception {
    write("servers/one/src/test/java/OneTest.java", 2);
    write("README.md", 2);
    assertThat(BuildIfStale.isStale(home)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {SOURCE, "pom.xml", "harness/core/pom.xml"})
  void aChangedSourceDoes(String source) throws Exception {
    write(source, 2);
    assertThat(BuildIfStale.isStale(home)).isTrue();
  }

  @Test
  void soDoesAGeneratorThatWasNeverBuilt() throws Exception {
    write("harness/generator/pom.xml", 0);

    assertThat(BuildIfStale.isStale(home)).isTrue();
  }

  @Test
  void soDoesAMissingJar() throws Exception {
    Files.delete(home.resolve(JAR));
    assertThat(BuildIfStale.isStale(home)).isTrue();
  }
}
