package dev.hellobench.results.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.host.process.TempFolder;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Opens a stored run that may be zipped. A zip is unpacked into a temporary folder, which is
 * deleted on {@link #close}. An ordinary folder is used where it is.
 *
 * @param folder where to read the run from, and to write its reports to
 */
public record RunArchive(Path folder, Path reportFolder, @Nullable TempFolder temporary)
    implements AutoCloseable {
  private static final String ARCHIVE = "run.zip";
  // Lists the reports that were saved in a folder. Only these may be replaced the next time.
  private static final String SAVED = ".hellobench-reports";
  private static final Pattern REPORT =
      Pattern.compile("report\\.html|summary(-excel)?\\.(md|csv|json)|junit\\.xml|charts/.*\\.svg");

  private static final int MAX_GIGABYTES = 2;
  private static final int MAX_FILES = 200_000;

  /** The path is a zip file, a folder with {@code run.zip} and no record, or any other folder. */
  public static RunArchive open(Path path) throws IOException {
    String name = String.valueOf(path.getFileName());
    if (name.toLowerCase(Locale.ROOT).endsWith(".zip") && Files.isRegularFile(path)) {
      return unpack(path, path.resolveSibling(name.replaceFirst("....$", "-report")));
    }
    if (Files.isRegularFile(path.resolve(ARCHIVE))
        && OutFolder.RECORDS.stream().map(path::resolve).noneMatch(Files::exists)) {
      return unpack(path.resolve(ARCHIVE), path);
    }
    return new RunArchive(path, path, null);
  }

  private static RunArchive unpack(Path zip, Path reportFolder) throws IOException {
    TempFolder temporary = new TempFolder();
    try {
      // It has the zip's name, so that a message about a damaged file in it names the zip.
      Path folder = temporary.path().resolve(zip.getFileName());
      unpackRun(zip, folder);
      for (String oldReport : reportsIn(folder)) {
        Files.delete(folder.resolve(oldReport));
      }
      return new RunArchive(folder, reportFolder, temporary);
    } catch (IOException | RuntimeException e) {
      temporary.close();
      throw e;
    }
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

  /** Unpacks every file of a zip of runs, with the folders above them. */
  public static void unpackAll(Path file, Path target) throws IOException {
    try (ZipFile zip = openZip(file)) {
      extract(zip, "", target);
    }
  }

  /** Unpacks the one run in the zip, without the folders above it. */
  static void unpackRun(Path file, Path target) throws IOException {
    try (ZipFile zip = openZip(file)) {
      extract(zip, runFolder(zip), target);
    }
  }

  private static ZipFile openZip(Path file) throws IOException {
    try {
      // A run's own file names are ASCII. Latin-1 accepts any name of a folder above them.
      return new ZipFile(file.toFile(), ISO_8859_1);
    } catch (ZipException | EOFException e) {
      throw damaged(file.toString());
    }
  }

  /** The folder with a record that is nearest to the top. It is empty, or ends with a slash. */
  private static String runFolder(ZipFile zip) {
    TreeMap<Integer, List<String>> byDepth =
        files(zip, "").stream()
            .map(RunArchive::name)
            .filter(name -> OutFolder.RECORDS.contains(name.substring(name.lastIndexOf('/') + 1)))
            .map(name -> name.substring(0, name.lastIndexOf('/') + 1))
            .distinct()
            .collect(groupingBy(folder -> folder.split("/", -1).length, TreeMap::new, toList()));
    if (byDepth.isEmpty()) {
      throw new UsageException(
          "{0} holds no run.json or gate.json. Zip the whole folder of a run.", zip.getName());
    }
    List<String> folders = byDepth.firstEntry().getValue();
    if (folders.size() > 1) {
      throw new UsageException(
          "{0} holds {1} runs. Unpack it, and give the folder of one run.",
          zip.getName(), folders.size());
    }
    return folders.get(0);
  }

  private static void extract(ZipFile zip, String folder, Path target) throws IOException {
    List<? extends ZipEntry> files = files(zip, folder);
    double bytes = files.stream().mapToDouble(entry -> Math.max(0, entry.getSize())).sum();
    if (files.size() > MAX_FILES || bytes > MAX_GIGABYTES * 1e9) {
      throw new UsageException(
          "{0} holds more than {1} GB or {2} files. If you trust it, unpack it and give the"
              + " folder.",
          zip.getName(), MAX_GIGABYTES, MAX_FILES);
    }
    Path root = target.toAbsolutePath().normalize();
    for (ZipEntry entry : files) {
      try {
        Path file = root.resolve(name(entry).substring(folder.length())).normalize();
        if (!file.startsWith(root) || file.equals(root)) {
          throw new UsageException(
              "{0} has a file outside the folder of the run: {1}. Zip the folder again.",
              zip.getName(), name(entry));
        }
        copy(zip, entry, file);
      } catch (InvalidPathException e) {
        throw new UsageException(
            "{0} has a file name that this system cannot use: {1}. Rename that file, and zip the"
                + " folder again.",
            zip.getName(), name(entry));
      } catch (ZipException | EOFException | FileAlreadyExistsException e) {
        throw damaged(zip.getName());
      }
    }
  }

  /** ZipFile checks neither the size that an entry states nor its checksum. */
  private static void copy(ZipFile zip, ZipEntry entry, Path file) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
        OutputStream out = Files.newOutputStream(file, CREATE_NEW)) {
      // One byte more than stated shows that the size is wrong.
      long copied = IOUtils.copyLarge(in, out, 0, Math.max(0, entry.getSize()) + 1);
      if (copied != entry.getSize() || in.getChecksum().getValue() != entry.getCrc()) {
        throw damaged(zip.getName());
      }
    }
  }

  private static List<? extends ZipEntry> files(ZipFile zip, String folder) {
    return zip.stream()
        .filter(entry -> name(entry).startsWith(folder) && !name(entry).endsWith("/"))
        .filter(entry -> !name(entry).contains("__MACOSX/"))
        .toList();
  }

  private static String name(ZipEntry entry) {
    return entry.getName().replace('\\', '/');
  }

  private static UsageException damaged(String file) {
    return new UsageException(
        "cannot read {0} as a zip file. It may be damaged, or have a password. Get a new copy, or"
            + " unpack it and give the folder.",
        file);
  }

  @Override
  public void close() {
    if (temporary != null) {
      temporary.close();
    }
  }
}
