package dev.hellobench.results.store;

import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.text.Json;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;

/** Makes the folder that {@code --out} names, and sees that nothing in it will be replaced. */
public final class OutFolder {
  private static final List<String> OF_A_GATE =
      List.of("summary.md", "junit.xml", "builds", "pairs");
  private static final List<String> OF_A_RUN =
      List.of(
          "summary.md",
          "summary.csv",
          "summary-excel.csv",
          "summary.json",
          "report.html",
          "charts",
          "trials",
          "profiles",
          "inputs",
          "progress.json");
  private static final List<String> RECORDS = List.of(RunFolder.RECORD, GateFolder.RECORD);

  private static final DateTimeFormatter TIMESTAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

  private OutFolder() {}

  /** Where a run goes unless the user names a folder. */
  public static Path defaultPath(Instant started) {
    return Path.of("results", TIMESTAMP.format(started.atZone(ZoneId.systemDefault())));
  }

  /** For a run, an import or microbenchmarks. */
  public static void requireFreeForRun(Path path) {
    requireFree(path, OF_A_RUN);
  }

  public static void requireFreeForGate(Path path) {
    requireFree(path, OF_A_GATE);
  }

  public static void create(Path path) {
    try {
      Files.createDirectories(path);
    } catch (IOException e) {
      throw unwritable(path, e);
    }
  }

  private static void requireFree(Path path, List<String> written) {
    if (RECORDS.stream().anyMatch(name -> isOurs(path.resolve(name)))) {
      throw new UsageException(path + " already holds a run. Choose another folder with --out.");
    }
    List<String> inTheWay =
        Stream.concat(RECORDS.stream(), written.stream())
            .flatMap(name -> Stream.of(name, name + StoredFiles.PARTIAL))
            .filter(name -> Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS))
            .toList();
    if (!inTheWay.isEmpty()) {
      throw new UsageException(
          path
              + " already has "
              + String.join(", ", inTheWay)
              + ", which hellobench would replace. Choose another folder with --out, such as "
              + path.resolve("hellobench-run")
              + ".");
    }
  }

  private static boolean isOurs(Path record) {
    try {
      return Files.isRegularFile(record) && Json.MAPPER.readTree(record).has("format");
    } catch (JacksonException someoneElses) {
      return false;
    }
  }

  public static UsageException unwritable(Path path, IOException e) {
    return new UsageException(
        "cannot write to " + path + ": " + cause(e) + ". Choose another folder with --out.");
  }

  private static String cause(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is a file";
    }
    if (e instanceof FileSystemException refusal) {
      return Objects.toString(refusal.getReason(), "the system refuses to create it");
    }
    return String.valueOf(e.getMessage());
  }
}
