package dev.hellobench.results.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.hellobench.host.process.TempFolder;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Opens a stored run that may be zipped. A zip is unpacked into a temporary folder, which is
 * deleted on {@link #close}. An ordinary folder is used where it is.
 */
public final class RunArchive implements AutoCloseable {
  private static final String ARCHIVE = "run.zip";
  // Lists the reports that were saved in a folder. Only these may be replaced the next time.
  private static final String SAVED = ".hellobench-reports";
  private static final Pattern REPORT =
      Pattern.compile("report\\.html|summary(-excel)?\\.(md|csv|json)|junit\\.xml|charts/.*\\.svg");

  private final Path folder;
  private final Path reportFolder;
  private final @Nullable TempFolder temporary;

  private RunArchive(Path folder, Path reportFolder, @Nullable TempFolder temporary) {
    this.folder = folder;
    this.reportFolder = reportFolder;
    this.temporary = temporary;
  }

  /** The path is a zip file, a folder with {@code run.zip} and no record, or any other folder. */
  public static RunArchive open(Path path) throws IOException {
    String name = String.valueOf(path.getFileName());
    if (name.toLowerCase(Locale.ROOT).endsWith(".zip") && Files.isRegularFile(path)) {
      return unpack(path, path.resolveSibling(name.replaceFirst("....$", "-report")));
    }
    if (Files.isRegularFile(path.resolve(ARCHIVE))
        && RunZip.RECORDS.stream().map(path::resolve).noneMatch(Files::exists)) {
      return unpack(path.resolve(ARCHIVE), path);
    }
    return new RunArchive(path, path, null);
  }

  private static RunArchive unpack(Path zip, Path reportFolder) throws IOException {
    TempFolder temporary = new TempFolder();
    try {
      // It has the zip's name, so that a message about a damaged file in it names the zip.
      Path folder = temporary.path().resolve(zip.getFileName());
      RunZip.unpackRun(zip, folder);
      for (String oldReport : reportsIn(folder)) {
        Files.delete(folder.resolve(oldReport));
      }
      return new RunArchive(folder, reportFolder, temporary);
    } catch (IOException | RuntimeException e) {
      temporary.close();
      throw e;
    }
  }

  /** The folder to read the run from, and to write its reports to. */
  public Path folder() {
    return folder;
  }

  /**
   * Copies the reports of a zipped run out of the temporary folder. It replaces no file but those
   * that it saved earlier.
   *
   * @return what to tell the user. It is empty for an ordinary folder
   */
  public List<Message> saveReports() throws IOException {
    if (temporary == null) {
      return List.of();
    }
    StoredFiles target = new StoredFiles(Files.createDirectories(reportFolder));
    Path list = reportFolder.resolve(SAVED);
    Set<String> saved = new TreeSet<>(Files.exists(list) ? Files.readAllLines(list) : List.of());
    Set<String> kept = new TreeSet<>();
    List<String> reports = reportsIn(folder);
    for (String name : reports) {
      if (saved.contains(name) || !Files.exists(reportFolder.resolve(name), NOFOLLOW_LINKS)) {
        target.write(name, Files.readString(folder.resolve(name), UTF_8));
        saved.add(name);
        target.write(SAVED, String.join("\n", saved) + "\n");
      } else {
        kept.add(name.replaceFirst("/.*", ""));
      }
    }
    List<Message> messages = new ArrayList<>();
    if (!kept.isEmpty()) {
      messages.add(
          Message.of(
              "{0} already has {1}. These were not replaced. Delete them to get new ones.",
              reportFolder, String.join(", ", kept)));
    }
    String main = reports.contains("report.html") ? "report.html" : "summary.md";
    if (!kept.contains(main)) {
      messages.add(Message.of("The report is in {0}", reportFolder.resolve(main)));
    }
    return messages;
  }

  private static List<String> reportsIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder, 2)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .filter(REPORT.asMatchPredicate())
          .toList();
    }
  }

  @Override
  public void close() {
    if (temporary != null) {
      temporary.close();
    }
  }
}
