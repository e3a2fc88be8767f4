package dev.hellobench.results.store;

import dev.hellobench.text.Json;
import dev.hellobench.text.Message;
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
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;

/** Makes the folder that {@code --out} names, and sees that nothing in it will be replaced. */
public final class OutFolder {
  public static final String GATE_RECORD = "gate.json";

  private static final List<String> OF_A_GATE =
      List.of("summary.md", "junit.xml", "report.html", "builds", "pairs", "profiles");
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
  static final List<String> RECORDS = List.of(ResultFolder.RECORD, GATE_RECORD);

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
      throw new UsageException("{0} already holds a run. Choose another folder with --out.", path);
    }
    List<String> inTheWay =
        Stream.concat(RECORDS.stream(), written.stream())
            .flatMap(name -> Stream.of(name, name + StoredFiles.PARTIAL))
            .filter(name -> Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS))
            .toList();
    if (!inTheWay.isEmpty()) {
      throw new UsageException(
          "{0} already has {1}, which hellobench would replace. Choose another folder with --out,"
              + " such as {2}.",
          path, String.join(", ", inTheWay), path.resolve("hellobench-run"));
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
        "cannot write to {0}: {1}. Choose another folder with --out.", path, cause(e));
  }

  private static Message cause(IOException e) {
    if (e instanceof AccessDeniedException) {
      return Message.of("permission denied");
    }
    if (e instanceof FileAlreadyExistsException inTheWay) {
      return Message.of("{0} is a file", inTheWay.getFile());
    }
    if (e instanceof FileSystemException refusal) {
      return refusal.getReason() == null
          ? Message.of("the system refuses to create it")
          : Message.verbatim(refusal.getReason());
    }
    return Message.verbatim(String.valueOf(e.getMessage()));
  }
}
