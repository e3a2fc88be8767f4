package dev.hellobench.measure.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmFlagsTest {
  @Test
  void aFileThatIsReadGetsItsFullPathAndOneThatIsWrittenDoesNot(@TempDir Path folder)
      throws IOException {
    Path agent = Files.createFile(folder.resolve("a.jar"));
    Files.createFile(folder.resolve("gc.log"));

    assertThat(
            JvmFlags.withInputsFrom(
                List.of(folder), List.of("-javaagent:a.jar=x", "-Xloggc:gc.log", "-Dmode=fast")))
        .containsExactly("-javaagent:" + agent + "=x", "-Xloggc:gc.log", "-Dmode=fast");
  }

  @ParameterizedTest
  @CsvSource({
    "-Xss1m, -Xms512m -Xmx512m",
    "-Xmx128m, -Xms128m",
    "-Xmx2G, -Xms512m",
    "-Xms1024m, -Xmx1g",
    "-Xms64m, -Xmx512m",
    "-XX:MaxHeapSize=268435456, -Xms256m",
    "-Xmx1g -Xmx64m, -Xms64m"
  })
  void ourBoundOfTheHeapGivesWayToTheUsers(String given, String ours) {
    assertThat(JvmFlags.heap(List.of(given.split(" ")))).containsExactly(ours.split(" "));
  }
}
