package dev.hellobench.results.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hellobench.text.UsageException;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Unpacks a zip file that any program may have made. */
public final class RunZip {
  static final List<String> RECORDS = List.of("run.json", "gate.json");
  private static final int MAX_GIGABYTES = 2;
  private static final int MAX_FILES = 200_000;

  private RunZip() {}

  /** Unpacks every file. */
  public static void unpackAll(Path file, Path target) throws IOException {
    try (ZipFile zip = open(file)) {
      unpack(zip, "", target);
    }
  }

  /** Unpacks the one run in the zip, without the folders above it. */
  static void unpackRun(Path file, Path target) throws IOException {
    try (ZipFile zip = open(file)) {
      unpack(zip, runFolder(zip), target);
    }
  }

  /** A zip from Windows has its names in the local code page, and does not say which that is. */
  private static ZipFile open(Path file) throws IOException {
    for (Charset names : List.of(UTF_8, Charset.forName("GBK"), ISO_8859_1)) {
      try {
        return new ZipFile(file.toFile(), names);
      } catch (ZipException | EOFException e) {
        // The next charset may fit.
      }
    }
    throw damaged(file.toString());
  }

  /** The folder with a record that is nearest to the top. It is empty, or ends with a slash. */
  private static String runFolder(ZipFile zip) {
    TreeMap<Integer, List<String>> byDepth =
        files(zip, "").stream()
            .map(RunZip::name)
            .filter(name -> RECORDS.contains(name.substring(name.lastIndexOf('/') + 1)))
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

  private static void unpack(ZipFile zip, String folder, Path target) throws IOException {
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
      byte[] buffer = new byte[8192];
      long left = entry.getSize();
      for (int count = in.read(buffer); count >= 0 && left >= 0; count = in.read(buffer)) {
        out.write(buffer, 0, count);
        left -= count;
      }
      if (left != 0 || in.getChecksum().getValue() != entry.getCrc()) {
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
}
