package dev.hellobench.host.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A file or folder of ours, under the name that its content gives it on other hosts. */
record Upload(Path path, String checksum) {
  private static final int DIGITS_IN_NAME = 16;

  static Upload of(Path path) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      for (Path file : filesIn(path)) {
        digest.update(entryName(path, file).getBytes(UTF_8)); // Empty for a lone file.
        try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
          in.transferTo(OutputStream.nullOutputStream());
        }
      }
      return new Upload(path, HexFormat.of().formatHex(digest.digest()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }

  /** Relative to the cache on the other host. */
  String name() {
    return checksum.substring(0, DIGITS_IN_NAME)
        + "/"
        + path.getFileName().toString().replaceAll("[^\\w.-]", "_");
  }

  boolean isFolder() {
    return Files.isDirectory(path);
  }

  /** The folder as one file, which the other JDK's jar tool unpacks. */
  void zipTo(Path zip) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      out.setLevel(0);
      for (Path file : filesIn(path)) {
        out.putNextEntry(new ZipEntry(entryName(path, file)));
        Files.copy(file, out);
      }
    }
  }

  /** A running JMeter leaves hidden files beside its own. */
  private static List<Path> filesIn(Path path) throws IOException {
    try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(Files::isRegularFile)
          .filter(file -> !entryName(path, file).contains("/."))
          .sorted()
          .toList();
    }
  }

  private static String entryName(Path root, Path file) {
    return root.relativize(file).toString().replace('\\', '/');
  }
}
