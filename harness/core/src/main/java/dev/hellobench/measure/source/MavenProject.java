package dev.hellobench.measure.source;

import static dev.hellobench.text.Messages.tr;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.Programs;
import dev.hellobench.host.Versions;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/**
 * The Maven module that a source file belongs to. Maven runs in a copy, so that it writes nothing
 * into the user's folder.
 */
record MavenProject(Path module) {
  private static final String POM = "pom.xml";
  private static final String CLASS_PATH = "hellobench-classpath.txt";
  // The first build may have much to download.
  private static final Duration LIMIT = Duration.ofMinutes(10);
  private static final int LINES_OF_ERRORS = 8;

  /** A file that only lies beside the pom.xml of several modules belongs to none. */
  static Optional<MavenProject> of(Path file) throws IOException {
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      if (Files.isRegularFile(folder.resolve(POM))) {
        String pom = pomOf(folder);
        boolean builds =
            !pom.matches("(?s).*<packaging>\\s*pom\\s*<.*")
                && (file.startsWith(folder.resolve("src")) || pom.contains("<sourceDirectory>"));
        return Optional.of(new MavenProject(folder)).filter(any -> builds);
      }
    }
    return Optional.empty();
  }

  /**
   * Runs Maven up to that phase in a copy under {@code work}.
   *
   * @return the class path. The module's own classes come first
   */
  List<Path> build(String phase, Path work, Jdk jdk) throws IOException {
    Path top = outermostParent();
    Path copy = work.resolve(phase);
    FileUtils.copyDirectory(
        top.toFile(), copy.toFile(), file -> isNeeded(file.toPath(), top), false);
    Path reactor = reactor(top);
    List<String> command = new ArrayList<>(List.of(maven(), "--batch-mode", "--quiet", phase));
    command.add(
        "org.apache.maven.plugins:maven-dependency-plugin:"
            + Versions.libraries().get("maven-dependency-plugin")
            + ":build-classpath");
    command.addAll(List.of("-Dmdep.outputFile=" + CLASS_PATH, "-DoutputEncoding=UTF-8"));
    // Our own compiler also needs the libraries that are only provided, such as Lombok.
    command.add("-DincludeScope=" + (phase.equals("compile") ? "runtime" : "test"));
    if (!reactor.equals(module)) {
      command.addAll(List.of("--projects", reactor.relativize(module).toString(), "--also-make"));
    }
    run(command, copy.resolve(top.relativize(reactor)), jdk, copy);

    Path built = copy.resolve(top.relativize(module));
    List<Path> classPath = new ArrayList<>(List.of(built.resolve("target").resolve("classes")));
    for (String entry :
        CommandOutput.read(built.resolve(CLASS_PATH)).split(File.pathSeparator, -1)) {
      Path path = Path.of(entry.strip());
      // The copy is gone when the server starts.
      boolean isCopiedJar = path.startsWith(copy) && Files.isRegularFile(path);
      if (!entry.isBlank()) {
        classPath.add(isCopiedJar ? top.resolve(copy.relativize(path)) : path);
      }
    }
    return classPath;
  }

  private void run(List<String> command, Path folder, Jdk jdk, Path copy) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", jdk.home().toString());
    CommandOutput output =
        CommandOutput.of(builder, LIMIT).orElse(new CommandOutput(1, tr("Maven did not finish.")));
    if (output.exitCode() != 0) {
      String errors =
          output
              .text()
              .replace(copy.toString(), outermostParent().toString())
              .replaceAll("\\e\\[[0-9;]*m", "")
              .lines()
              .filter(line -> !line.startsWith("WARNING: "))
              .takeWhile(line -> !line.contains("To see the full stack trace"))
              .limit(LINES_OF_ERRORS)
              .collect(joining("\n"));
      throw new UsageException(
          "{0}\n{1}", Message.of("Maven cannot build {0}. Fix what it reports:", module), errors);
    }
  }

  private String maven() {
    return Programs.onPath("mvn")
        .orElseThrow(
            () ->
                new UsageException(
                    "{0} is a Maven project, and mvn is not on the PATH. Install Maven, or give a"
                        + " jar.",
                    module))
        .toString();
  }

  private Path outermostParent() {
    Path top = module;
    while (top.getParent() != null && Files.isRegularFile(top.resolveSibling(POM))) {
      top = top.getParent();
    }
    return top;
  }

  /** The outermost project that lists this module, directly or through others. */
  private Path reactor(Path top) throws IOException {
    Path folder = module;
    while (!folder.equals(top)
        && pomOf(requireNonNull(folder.getParent()))
            .matches(
                "(?s).*<module>\\s*(\\./)?"
                    + Pattern.quote(folder.getFileName().toString())
                    + "/?\\s*<.*")) {
      folder = requireNonNull(folder.getParent());
    }
    return folder;
  }

  /** All of this module. Of the others, only what a build reads. */
  private boolean isNeeded(Path path, Path top) {
    Path relative = top.relativize(path);
    Set<String> names = new HashSet<>();
    relative.forEach(name -> names.add(name.toString()));
    if (names.contains("src") || names.contains(".mvn")) {
      return true;
    }
    return !SourceTree.isGenerated(path)
        && (path.startsWith(module) || path.endsWith(POM) || holdsAModule(path));
  }

  /** Modules may be grouped in a folder that has no pom.xml of its own. */
  private static boolean holdsAModule(Path folder) {
    File[] entries =
        folder
            .toFile()
            .listFiles(entry -> entry.getName().equals(POM) || new File(entry, POM).isFile());
    return entries != null && entries.length > 0;
  }

  private static String pomOf(Path folder) throws IOException {
    return CommandOutput.read(folder.resolve(POM)).replaceAll("(?s)<!--.*?-->", "");
  }
}
