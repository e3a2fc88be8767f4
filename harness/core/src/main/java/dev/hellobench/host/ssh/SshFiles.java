package dev.hellobench.host.ssh;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.host.HostFiles;
import dev.hellobench.host.HostJdks;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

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
  public String nameOf(Path file, Path relative) {
    return nameOf(file);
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
    String jar =
        jdks.standard()
            .program("jar")
            .orElseThrow(
                () ->
                    new UsageException(
                        "{0} has no full JDK, and so no jar tool. Install one there.",
                        connection.name()));
    Path zip = Files.createTempFile("hellobench", ".zip");
    try {
      folder.zipTo(zip);
      receive(
          Upload.of(zip),
          target,
          "mkdir $t.d && (cd $t.d && "
              + Ssh.quoted(List.of(jar))
              + " xf ../$t) && mv -T $t.d "
              + target);
    } finally {
      Files.delete(zip);
    }
  }

  /** Into the file $t. Nothing gets its final name before its checksum is found right. */
  private void receive(Upload file, String target, String then) throws IOException {
    CommandOutput output =
        connection
            .ssh()
            .feed(
                "d=$(dirname %s) && mkdir -p \"$d\" && cd \"$d\" && t=part$$ && trap 'rm -rf $t $t.d' EXIT && cat >$t && %s && %s"
                    .formatted(target, matches("$t", file), then),
                file.path());
    if (output.exitCode() != 0) {
      throw new IOException(
          tr("{0} on {1} ({2})", connection.cache(), connection.name(), output.lastWords(1)));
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
      throw new IOException(tr("{0} on {1}", connection.cache(), connection.name()));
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
  public Output outputFor(Path ours) throws IOException {
    String name = connection.ask("mktemp").text().strip();
    return new Output() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public void collect() throws IOException {
        Files.writeString(ours, connection.answer(Ssh.quoted(List.of("cat", name))));
      }

      @Override
      public void close() {
        connection.answer(Ssh.quoted(List.of("rm", "-f", name)));
      }
    };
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

  @Override
  public Optional<Path> directPath(String name) {
    return Optional.empty();
  }
}
