package dev.hellobench.command;

import dev.hellobench.suite.file.Suite;
import dev.hellobench.text.Names;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The hellobench folder: where the servers and the built-in suites are. */
public record Home(Path path) {
  private static final String SUITE_ENDING = ".yaml";

  /** Found from where our own classes are, so that commands work from any directory. */
  public static Home find() {
    try {
      Path code = Path.of(Home.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      for (Path folder = code; folder != null; folder = folder.getParent()) {
        if (Files.isDirectory(folder.resolve("servers"))) {
          return new Home(folder);
        }
      }
      throw new UsageException(
          "there is no 'servers' folder above {0}. Start hellobench with scripts/hellobench, from"
              + " where it was built.",
          code);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  public Map<String, Path> builtInSuites() throws IOException {
    try (Stream<Path> files = Files.list(path.resolve("harness").resolve("suites"))) {
      List<Path> suites =
          files.filter(file -> file.toString().endsWith(SUITE_ENDING)).sorted().toList();
      return Names.index(suites, file -> file.getFileName().toString().replace(SUITE_ENDING, ""));
    }
  }

  public Suite suite(String nameOrFile) throws IOException {
    return Suite.read(suiteFile(nameOrFile));
  }

  public Path suiteFile(String nameOrFile) throws IOException {
    Map<String, Path> builtIn = builtInSuites();
    boolean isFile = nameOrFile.matches(".*[./\\\\].*") || Files.isRegularFile(Path.of(nameOrFile));
    return isFile && !builtIn.containsKey(nameOrFile)
        ? Path.of(nameOrFile)
        : Names.lookUp("suite", nameOrFile, builtIn);
  }
}
