package dev.hellobench.measure.source;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.Environment;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Compiles a user's sources for a runtime. It works on copies in UTF-8, which lie where their
 * packages say.
 */
record Javac(SourceTree tree, Jdk runtime, Path work) {
  private static final int LINES_OF_ERRORS = 12;
  private static final int FIRST_TO_SKIP_PROCESSORS = 22;
  private static final Duration LIMIT = Duration.ofMinutes(3);

  /**
   * Compiles the main file and what it uses.
   *
   * @param allIfPossible a framework finds classes that no code names
   * @return the folder of the classes
   */
  Path compile(List<Path> classPath, boolean allIfPossible) throws IOException {
    Map<Path, Path> originals = copySources();
    List<Path> all = List.copyOf(originals.keySet());
    List<Path> mainAlone = all.subList(0, 1);
    Path classes = work.resolve("classes");
    String errors = "";
    // A class that is not public can be in a file of another name, where javac does not look for
    // it.
    for (List<Path> files :
        Stream.of(allIfPossible ? all : mainAlone, mainAlone, all).distinct().toList()) {
      FileUtils.deleteQuietly(classes.toFile());
      CommandOutput output = run(files, classPath, Files.createDirectory(classes));
      if (output.exitCode() == 0) {
        return classes;
      }
      errors = files.equals(mainAlone) ? output.text() : errors;
    }
    for (Map.Entry<Path, Path> copy : originals.entrySet()) {
      errors =
          errors.replace(work.relativize(copy.getKey()).toString() + ":", copy.getValue() + ":");
    }
    throw new UsageException(
        "{0}\n{1}",
        Message.of(
            "{0} does not compile with JDK {1}. Fix these errors. If it needs libraries, put it in"
                + " a Maven project.",
            tree.main().path(), runtime.version().feature()),
        errors.lines().limit(LINES_OF_ERRORS).collect(joining("\n")));
  }

  /**
   * The original of each copy, the main file first. Of two classes with one name, the nearer
   * counts.
   */
  private Map<Path, Path> copySources() throws IOException {
    Map<Path, Path> originals = new LinkedHashMap<>();
    for (JavaFile file : tree.files()) {
      Path copy =
          work.resolve("src")
              .resolve(Path.of(file.packageName().replace('.', '/'), file.simpleName() + ".java"));
      if (originals.putIfAbsent(copy, file.path()) == null) {
        Files.createDirectories(copy.getParent());
        Files.writeString(copy, file.text());
      }
    }
    return originals;
  }

  private CommandOutput run(List<Path> files, List<Path> classPath, Path classes) {
    Jdk jdk = runtime.host().jdks().compilerFor(runtime);
    String javac =
        jdk.program("javac")
            .orElseThrow(
                () ->
                    new UsageException(
                        "this Java has no javac to compile {0}. Use a full JDK.",
                        tree.main().path()));
    String release =
        Integer.toString(Math.min(jdk.version().feature(), runtime.version().feature()));
    List<String> command = new ArrayList<>(List.of(javac, "-J-XX:TieredStopAtLevel=1"));
    command.addAll(
        List.of("-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", "-parameters"));
    command.add("-J-Dsun.stderr.encoding=UTF-8");
    command.addAll(List.of("-source", release, "-target", release, "-sourcepath", "src"));
    if (jdk.version().feature() >= FIRST_TO_SKIP_PROCESSORS) {
      command.add("-proc:full");
    }
    command.addAll(List.of("-d", classes.toString(), "-cp"));
    command.add(
        Stream.concat(Stream.of(classes), classPath.stream())
            .map(Path::toString)
            .collect(joining(File.pathSeparator)));
    files.forEach(file -> command.add(work.relativize(file).toString()));
    return CommandOutput.of(
            Environment.plain(new ProcessBuilder(command)).directory(work.toFile()), LIMIT)
        .orElse(new CommandOutput(1, tr("javac did not finish.")));
  }
}
