package dev.hellobench.measure.source;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A main file, and the sources around it that it may use. The nearest come first. */
public record SourceTree(JavaFile main, Path root, List<JavaFile> files) {
  private static final Pattern NOT_SOURCES = Pattern.compile("\\..+|target|node_modules");

  public static SourceTree around(Path mainFile) throws IOException {
    JavaFile main = JavaFile.read(mainFile.toAbsolutePath().normalize());
    Path folder = requireNonNull(main.path().getParent());
    Path root = rootOf(folder, main.packageName());
    Set<Path> paths = new LinkedHashSet<>(List.of(main.path()));
    paths.addAll(entriesOf(folder, file -> Files.isRegularFile(file) && isJava(file)));
    List<JavaFile> files = read(paths);
    // The file may lie in a folder such as Downloads, so only the packages that are named are
    // searched.
    Set<Path> unsearched = new TreeSet<>(entriesOf(root, Files::isDirectory));
    for (int index = 0; index < files.size() && !unsearched.isEmpty(); index++) {
      Set<String> words =
          Set.copyOf(List.of(files.get(index).code().split("[^\\p{L}\\p{N}_]+", -1)));
      for (Path named : List.copyOf(unsearched)) {
        if (words.contains(named.getFileName().toString()) && unsearched.remove(named)) {
          files.addAll(read(javaFilesIn(named).stream().filter(paths::add).toList()));
        }
      }
    }
    return new SourceTree(main, root, List.copyOf(files));
  }

  /**
   * The file in that folder that starts the server.
   *
   * @param wanted its class, with or without the package
   */
  public static Path mainFileIn(Path folder, Optional<String> wanted) throws IOException {
    List<JavaFile> mains = read(javaFilesIn(folder)).stream().filter(JavaFile::hasMain).toList();
    if (mains.isEmpty()) {
      throw new UsageException(
          "no .java file in {0} has a main method. Give the folder that has the server's source.",
          folder);
    }
    List<JavaFile> chosen =
        mains.stream()
            .filter(file -> wanted.map(name -> isCalled(file, name)).orElse(true))
            .toList();
    if (chosen.size() == 1) {
      return chosen.get(0).path();
    }
    Message problem =
        chosen.isEmpty()
            ? Message.of(
                "{0} has no main class {1}. Choose one of these with --main:",
                folder, wanted.orElseThrow())
            : Message.of(
                "{0} has several main classes. Choose one with --main, or give its file:", folder);
    throw new UsageException(
        "{0}\n{1}",
        problem,
        (chosen.isEmpty() ? mains : chosen)
            .stream()
                .map(file -> "  " + file.className() + "  (" + folder.relativize(file.path()) + ")")
                .collect(joining("\n")));
  }

  private static boolean isCalled(JavaFile file, String name) {
    return ("." + file.className()).endsWith("." + name.replaceFirst("\\.(java|class)$", ""));
  }

  /**
   * The folder from which the file names in its code lead to files. Without any, that of its
   * project.
   */
  public Path workingFolder() {
    List<Path> candidates =
        List.of(projectFolder(), main.path().getParent(), root, Path.of("").toAbsolutePath());
    List<String> names =
        files.stream()
            .flatMap(JavaFile::strings)
            .filter(text -> text.matches("(\\./)?[\\p{L}\\p{N}_][^\\p{Cc}:*?<>|]{0,199}"))
            .distinct()
            .toList();
    return Collections.max(
        candidates,
        Comparator.comparing(
            folder ->
                names.stream().filter(name -> new File(folder.toFile(), name).exists()).count()));
  }

  /** Where an IDE would start it. */
  Path projectFolder() {
    for (String sources : List.of("src/main/java", "src")) {
      Path relative = Path.of(sources);
      if (root.endsWith(relative)) {
        return up(root, relative.getNameCount());
      }
    }
    return root;
  }

  /** The jars of a project without a build tool. */
  List<Path> libraries() throws IOException {
    List<Path> jars = new ArrayList<>();
    for (String name : List.of("lib", "libs")) {
      Path folder = projectFolder().resolve(name);
      if (Files.isDirectory(folder)) {
        jars.addAll(entriesOf(folder, file -> file.toString().endsWith(".jar")));
      }
    }
    return jars;
  }

  /** A file need not lie in the folders of its package. */
  private static Path rootOf(Path folder, String packageName) {
    String folders = packageName.replace('.', '/');
    return !folders.isEmpty() && folder.toString().replace('\\', '/').endsWith("/" + folders)
        ? up(folder, folders.split("/", -1).length)
        : folder;
  }

  private static Path up(Path folder, int levels) {
    return folder.resolve("../".repeat(levels)).normalize();
  }

  private static List<JavaFile> read(Collection<Path> paths) throws IOException {
    List<JavaFile> files = new ArrayList<>();
    for (Path path : paths) {
      files.add(JavaFile.read(path));
    }
    return files;
  }

  /** Without tests and the output of builds. */
  private static List<Path> javaFilesIn(Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path entry : entriesOf(folder, any -> true)) {
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        boolean areTests =
            entry.endsWith(Path.of("src", "test")) && Files.isDirectory(entry.resolve("java"));
        if (!areTests && Files.isReadable(entry)) {
          files.addAll(javaFilesIn(entry));
        }
      } else if (Files.isRegularFile(entry) && isJava(entry)) {
        files.add(entry);
      }
    }
    return files;
  }

  static boolean isGenerated(Path entry) {
    return NOT_SOURCES.matcher(entry.getFileName().toString()).matches();
  }

  private static List<Path> entriesOf(Path folder, Predicate<Path> wanted) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(entry -> !isGenerated(entry)).filter(wanted).sorted().toList();
    }
  }

  private static boolean isJava(Path file) {
    return file.toString().endsWith(".java") && !file.endsWith("module-info.java");
  }
}
