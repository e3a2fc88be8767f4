package dev.hellobench.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The harness's classes, loaded once by a small run and kept for class-data sharing. The tests
 * start the harness hundreds of times, and this saves each start about a second of CPU.
 */
final class ClassArchive {
  /** None where this JVM writes no archive, which only makes the tests slower. */
  static final List<String> FLAGS = create();

  private ClassArchive() {}

  private static List<String> create() {
    try {
      Path folder = Files.createTempDirectory(Execution.JAR.getParent(), "class-archive");
      Path archive = folder.resolve("hellobench.jsa");
      Execution.run(
          Execution.hellobench(
              List.of("-XX:ArchiveClassesAtExit=" + archive),
              folder,
              "run --preset smoke --servers single-thread --scenario hello --tool builtin"
                  .split(" ")));
      archive.toFile().setWritable(true); // Or mvn clean could not delete it on Windows.
      archive.toFile().deleteOnExit();
      return Files.exists(archive)
          ? List.of("-XX:SharedArchiveFile=" + archive, "-Xlog:disable")
          : List.of();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
