package dev.hellobench.host.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.host.HostException;
import dev.hellobench.host.HostFiles;
import dev.hellobench.host.HostJdks;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.HeldFiles;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Copies our files to a host. Each is kept in its cache, under a name made from the content. */
final class SshFiles implements HostFiles {
  private final SshConnection connection;
  private final HostJdks jdks;
  private final Map<Path, Upload> uploads = new ConcurrentHashMap<>();

  SshFiles(SshConnection connection, HostJdks jdks) {
    this.connection = connection;
    this.jdks = jdks;
  }

  @Override
  public String nameOf(Path file) {
    return connection.cache() + "/" + uploadOf(file).name();
  }

  @Override
  public void upload(Path file) throws IOException {
    Upload upload = uploadOf(file);
    String target = Ssh.quoted(List.of(nameOf(file)));
    if (upload.isFolder()) {
      uploadFolder(upload, target);
    } else if (connection.ask(matches(target, upload)).exitCode() != 0) {
      receive(upload, target, "mv $t " + target);
    }
  }

  private void uploadFolder(Upload folder, String target) throws IOException {
    if (connection.ask("test -d " + target).exitCode() == 0) {
      return;
    }
    Optional<String> jar = jdks.standard().program("jar");
    if (jar.isEmpty()) {
      throw new UsageException(
          "{0} has no full JDK, and so no jar tool. Install one there.", connection.name());
    }
    Path zip = Files.createTempFile("hellobench", ".zip");
    try {
      folder.zipTo(zip);
      String unpack = "mkdir $t.d && (cd $t.d && " + Ssh.quoted(List.of(jar.get())) + " xf ../$t)";
      receive(Upload.of(zip), target, unpack + " && mv -T $t.d " + target);
    } finally {
      HeldFiles.remove(zip);
    }
  }

  /** Into the file $t. Nothing gets its final name before its checksum is found right. */
  private void receive(Upload file, String target, String then) throws IOException {
    String script =
        "d=$(dirname %s) && mkdir -p \"$d\" && cd \"$d\" && t=part$$ && trap 'rm -rf $t $t.d' EXIT && cat >$t && %s && %s"
            .formatted(target, matches("$t", file), then);
    CommandOutput output = connection.ssh().feed(script, file.path());
    if (output.exitCode() != 0) {
      throw new HostException(
          Message.of(
              "{0} on {1} ({2})", connection.cache(), connection.name(), output.lastWords(1)));
    }
  }

  private static String matches(String remoteFile, Upload upload) {
    return "sha256sum <" + remoteFile + " | grep -q " + upload.checksum();
  }

  private Upload uploadOf(Path file) {
    return uploads.computeIfAbsent(file, Upload::of);
  }

  @Override
  public void put(Path file) throws IOException {
    String content = Base64.getEncoder().encodeToString(Files.readAllBytes(file));
    if (connection.ask("echo " + content + " | base64 -d >" + quotedName(file)).exitCode() != 0) {
      throw new HostException(Message.of("{0} on {1}", connection.cache(), connection.name()));
    }
  }

  @Override
  public void fetch(Path file) throws IOException {
    CommandOutput content = connection.ask("cat %1$s && rm %1$s".formatted(quotedName(file)));
    if (content.exitCode() == 0) {
      Files.writeString(file, content.text());
    }
  }

  private static String quotedName(Path file) {
    return Ssh.quoted(List.of("./" + file.getFileName()));
  }

  @Override
  public String outputFor(Path ours) throws IOException {
    return connection.ask("mktemp").text().strip();
  }

  @Override
  public void collect(String output, Path ours) throws IOException {
    Files.writeString(ours, connection.answer(Ssh.quoted(List.of("cat", output))));
  }

  @Override
  public void discard(String output) {
    connection.answer(Ssh.quoted(List.of("rm", "-f", output)));
  }

  /** The bare name, as a path of the host may not be a valid one here. */
  @Override
  public Optional<Path> program(String name) {
    return connection.find(name).map(any -> Path.of(name));
  }

  /** The suite file is not on the host, so a relative path starts at the user's home there. */
  @Override
  public String workFolder(Path base, Optional<String> directory) {
    String home = connection.homeFolder();
    return directory.map(given -> given.startsWith("/") ? given : home + "/" + given).orElse(home);
  }

  /** A file or folder of ours, under the name that its content gives it on other hosts. */
  record Upload(Path path, String checksum) {
    private static final int DIGITS_IN_NAME = 16;

    static Upload of(Path path) {
      try {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        for (Path file : filesIn(path)) {
          digest.update(entryName(path, file).getBytes(UTF_8)); // Empty for a lone file.
          Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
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
}
