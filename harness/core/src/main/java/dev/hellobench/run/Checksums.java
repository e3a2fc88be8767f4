package dev.hellobench.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.hellobench.measure.server.ServerSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Identifies a build by its content, so that building the same sources again gives the same
 * checksum.
 */
final class Checksums {
  private static final Path HARNESS = Path.of("harness", "core", "target", "hellobench.jar");

  private Checksums() {}

  /** Of each program that the plan starts from a file that we know, by its name. */
  static Map<String, String> of(RunSetup runSetup) {
    Path home = runSetup.launcher().home();
    Map<String, Path> files = new TreeMap<>(Map.of("hellobench", home.resolve(HARNESS)));
    files.putAll(runSetup.programs());
    files.values().removeIf(program -> !program.toString().endsWith(".jar"));
    for (ServerSpec server : runSetup.plan().servers()) {
      if (server.runsOnOurJvm() && server.own().isPresent()) {
        files.put(server.name(), Path.of(server.own().get().target().get(0)));
      } else if (server.runsOnOurJvm()) {
        files.put(server.model().name(), home.resolve(server.model().jar()));
      }
    }
    Map<String, String> checksums = new TreeMap<>();
    files.forEach((name, file) -> of(file).ifPresent(checksum -> checksums.put(name, checksum)));
    return checksums;
  }

  static Optional<String> of(Path file) {
    try {
      CRC32 checksum = new CRC32();
      checksum.update(contentOf(file));
      return Optional.of(HexFormat.of().toHexDigits((int) checksum.getValue()));
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  /** A jar lists a checksum for each entry. Its times and their order are left out. */
  private static byte[] contentOf(Path file) throws IOException {
    try (ZipFile jar = new ZipFile(file.toFile())) {
      return jar.stream()
          .filter(entry -> !entry.getName().startsWith("META-INF/maven/"))
          .map(entry -> entry.getName() + " " + entry.getCrc())
          .sorted()
          .collect(joining("\n"))
          .getBytes(UTF_8);
    } catch (ZipException noJar) {
      return Files.readAllBytes(file);
    }
  }
}
