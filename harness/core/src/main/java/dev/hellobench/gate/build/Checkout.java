package dev.hellobench.gate.build;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hellobench.host.Versions;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder whose jars are built already. It is only read.
 *
 * @param artifact as in {@link BuildSettings}
 */
record Checkout(Path folder, Optional<String> artifact) implements Build {
  @Override
  public Optional<String> commit() {
    return Versions.commit(folder);
  }

  @Override
  public Optional<String> soleServer() {
    return artifact.map(SingleJar::nameOf);
  }

  @Override
  public List<String> servers() throws IOException {
    Path all = folder.resolve("servers");
    if (!Files.isDirectory(all)) {
      return List.of();
    }
    try (Stream<Path> modules = Files.list(all)) {
      return modules
          .map(module -> String.valueOf(module.getFileName()))
          .filter(name -> !name.startsWith("common"))
          .filter(
              name -> Files.exists(all.resolve(name + "/pom.xml")) || Files.exists(ownJar(name)))
          .sorted()
          .toList();
    }
  }

  @Override
  public ServerJar jar(String server) throws IOException {
    List<Path> found =
        artifact.isPresent()
            ? matching(artifact.get())
            : Stream.of(ownJar(server)).filter(Files::isRegularFile).toList();
    if (found.isEmpty()) {
      throw new UsageException(
          "{0}. Build that checkout first, or correct --artifact or --build.",
          artifact
              .map(path -> Message.of("{0} is not in {1}", path, folder))
              .orElse(Message.of("{0} is missing", ownJar(server))));
    }
    if (found.size() > 1) {
      throw new UsageException(
          "--artifact matches several files: {0}. Give a pattern that matches one.",
          found.stream().map(file -> String.valueOf(file.getFileName())).collect(joining(", ")));
    }
    return SingleJar.runnable(found.get(0)).jar(server);
  }

  private Path ownJar(String server) {
    return folder.resolve(ServerModel.jarOf(server));
  }

  private List<Path> matching(String pattern) throws IOException {
    // File, as Path refuses a * on Windows.
    File wanted = new File(folder.toFile(), pattern);
    File parent = requireNonNull(wanted.getParentFile());
    if (!parent.isDirectory()) {
      return List.of();
    }
    String name =
        Stream.of(wanted.getName().split("\\*", -1)).map(Pattern::quote).collect(joining(".*"));
    try (Stream<Path> files = Files.list(parent.toPath())) {
      return files
          .filter(file -> String.valueOf(file.getFileName()).matches(name))
          .sorted()
          .toList();
    }
  }
}
