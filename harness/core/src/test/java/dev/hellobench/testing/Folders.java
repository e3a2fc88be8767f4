package dev.hellobench.testing;

import dev.hellobench.results.store.RunArchive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Copies and compares run folders. */
public final class Folders {
  private static final Map<String, Path> UNPACKED = new TreeMap<>();

  private Folders() {}

  /**
   * A run of the results folder, such as "reference/micro", unpacked. All tests share this copy, so
   * use {@link #copyRun} to write to it.
   */
  public static synchronized Path published(String name) {
    return UNPACKED.computeIfAbsent(name, Folders::unpackUntilExit);
  }

  private static Path unpackUntilExit(String name) {
    try {
      RunArchive archive = RunArchive.open(Execution.HOME.resolve("results").resolve(name));
      Runtime.getRuntime().addShutdownHook(new Thread(archive::close));
      return archive.folder();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What was stored of a run, without its reports. The run may be zipped. */
  public static Path copyRun(Path run, Path to) throws IOException {
    try (RunArchive archive = RunArchive.open(run)) {
      copy(archive.folder().resolve("trials"), to.resolve("trials"));
      Files.copy(archive.folder().resolve("run.json"), to.resolve("run.json"));
    }
    return to;
  }

  public static String textInZip(Path zip, String name) throws IOException {
    try (FileSystem files = FileSystems.newFileSystem(zip)) {
      return Files.readString(files.getPath(name));
    }
  }

  public static void copy(Path from, Path to) throws IOException {
    for (Path file : files(from)) {
      Path copy = to.resolve(from.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
  }

  /** Each report's content, by its path in the folder. */
  public static Map<String, String> reportsIn(Path run) throws IOException {
    Map<String, String> reports = new TreeMap<>();
    for (Path file : files(run)) {
      String name = run.relativize(file).toString().replace('\\', '/');
      if (name.matches("summary.*|report\\.html|charts/.*")) {
        reports.put(name, Files.readString(file));
      }
    }
    return reports;
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }
}
