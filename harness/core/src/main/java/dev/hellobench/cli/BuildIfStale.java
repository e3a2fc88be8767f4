package dev.hellobench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Builds the jars if one is missing or older than the sources. Both run-all scripts start this file
 * from source, before anything is built, so it uses nothing but the JDK.
 */
public final class BuildIfStale {
  private static final int CANNOT_BUILD = 2;

  private BuildIfStale() {}

  /** The one argument is the hellobench folder. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path home = Path.of(args[0]);
    if (!isStale(home)) {
      return;
    }
    if (!build(home)) {
      System.exit(CANNOT_BUILD);
    }
    // Maven keeps a jar whose content has not changed, which would then look stale at every start.
    modules(home)
        .forEach(module -> jarOf(module).toFile().setLastModified(System.currentTimeMillis()));
  }

  static boolean isStale(Path home) throws IOException {
    List<Path> jars = new ArrayList<>();
    List<Path> sources =
        new ArrayList<>(List.of(home.resolve("pom.xml"), home.resolve("servers/pom.xml")));

    for (Path module : modules(home)) {
      jars.add(jarOf(module));
      sources.add(module.resolve("pom.xml"));
      sources.addAll(tree(module.resolve("src/main")));
      sources.addAll(javaFilesIn(module));
    }
    // A missing jar has the time 0. Folders count as sources, as their time shows a deleted file.
    long oldestJar = jars.stream().mapToLong(jar -> jar.toFile().lastModified()).min().orElse(0);
    return oldestJar == 0
        || sources.stream().anyMatch(source -> source.toFile().lastModified() > oldestJar);
  }

  private static List<Path> modules(Path home) throws IOException {
    try (Stream<Path> servers = Files.list(home.resolve("servers"));
        Stream<Path> harness = Files.list(home.resolve("harness"))) {
      return Stream.concat(servers, harness)
          .filter(folder -> Files.exists(folder.resolve("pom.xml")))
          .toList();
    }
  }

  private static Path jarOf(Path module) {
    String name = module.endsWith("core") ? "hellobench" : module.getFileName().toString();
    return module.resolve("target").resolve(name + ".jar");
  }

  private static List<Path> tree(Path root) throws IOException {
    try (Stream<Path> paths = Files.exists(root) ? Files.walk(root) : Stream.<Path>empty()) {
      return paths.toList();
    }
  }

  private static boolean build(Path home) throws InterruptedException {
    System.err.println(
        "The jars are missing or older than the sources, so Maven builds them first.");
    String maven = System.getProperty("os.name").startsWith("Windows") ? "mvn.cmd" : "mvn";

    ProcessBuilder builder =
        new ProcessBuilder(maven, "--batch-mode", "--quiet", "-Dmaven.test.skip=true", "package")
            .directory(home.toFile())
            .redirectErrorStream(true);
    try {
      Process process = builder.start();
      process.getInputStream().transferTo(System.err); // Standard output is for results.
      if (process.waitFor() == 0) {
        return true;
      }
      System.err.println(
          "hellobench: the build failed. Fix what Maven reports above, and run this again.");
    } catch (IOException e) {
      System.err.println(
          "hellobench: cannot start Maven. Install Maven 3.8 or newer, and put mvn on the PATH.");
    }
    return false;
  }

  /** The textbook's programs lie directly in their module. */
  private static List<Path> javaFilesIn(Path module) throws IOException {
    try (Stream<Path> files = Files.list(module)) {
      return files.filter(file -> file.toString().endsWith(".java")).toList();
    }
  }
}
