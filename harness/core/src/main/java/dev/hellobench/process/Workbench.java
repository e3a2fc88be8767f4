package dev.hellobench.process;

import dev.hellobench.secret.DerivedVariables;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A trial's folder. Each command run here is written down first, and its output goes straight to
 * disk.
 */
public final class Workbench {
  static final String COMMANDS = "commands.txt";

  private final Path folder;
  private final Children children;
  private final Host host;
  private final Set<String> recorded;
  private final Optional<List<String>> shown;

  public Workbench(Path folder, Children children) {
    this(folder, children, Host.local(), new HashSet<>(), Optional.empty());
  }

  private Workbench(
      Path folder,
      Children children,
      Host host,
      Set<String> recorded,
      Optional<List<String>> shown) {
    this.shown = shown;
    this.folder = folder;
    this.children = children;
    this.host = host;
    this.recorded = recorded;
  }

  /** The same folder, for commands that run on that host. Their output still comes here. */
  public Workbench on(Host other) {
    return new Workbench(folder, children, other, recorded, shown);
  }

  /**
   * For a command that holds secrets: this one, which has placeholders, is written down instead.
   */
  public Workbench showing(List<String> command) {
    return new Workbench(folder, children, host, recorded, Optional.of(command));
  }

  public Host host() {
    return host;
  }

  public Path folder() {
    return folder;
  }

  /** A folder of its own for one part of the trial. */
  public Workbench within(String name) throws IOException {
    return new Workbench(Files.createDirectories(folder.resolve(name)), children).on(host);
  }

  /** Starts a command in this folder, adding its output to NAME.txt and its errors to NAME.err. */
  public Child start(String purpose, List<String> command, String name) throws IOException {
    return start(purpose, process(command, name));
  }

  /** The same for one that will not end by itself if the harness is killed. */
  public Child startAsGroup(String purpose, List<String> command, String name) throws IOException {
    return startAsGroup(purpose, process(command, name));
  }

  public Child start(String purpose, ProcessBuilder builder) throws IOException {
    return start(purpose, builder, List.of());
  }

  /**
   * For a program that may start others, and that will not end by itself if the harness is killed.
   */
  public Child startAsGroup(String purpose, ProcessBuilder builder) throws IOException {
    if (!host.isLocal()) {
      return start(purpose, builder);
    }
    note(purpose, builder.command());
    return children.startAsGroup(builder);
  }

  /**
   * The {@code sshOptions}, such as tunnels, hold for as long as a command on another host runs.
   */
  public Child start(String purpose, ProcessBuilder builder, List<String> sshOptions)
      throws IOException {
    note(purpose, builder.command());
    return host instanceof SshHost remote
        ? children.startOn(remote, builder, sshOptions)
        : children.start(builder);
  }

  public Conversation converse(String purpose, ProcessBuilder builder) throws IOException {
    note(purpose, builder.command());
    return host instanceof SshHost remote
        ? new Conversation(children.startOn(remote, builder, List.of()))
        : children.converse(builder);
  }

  /** Writes a command down, once. */
  public void note(String purpose, List<String> command) throws IOException {
    String line = CommandText.of(shown.orElse(command));
    String heading = host.isLocal() ? purpose : "On " + host.name() + ": " + purpose;
    if (recorded.add(heading + line)) {
      Files.writeString(
          folder.resolve(COMMANDS),
          "# " + heading + "\n" + DerivedVariables.definitionsFor(line) + line + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }

  /** Keeps output that came through a pipe, as if its command had been started under that name. */
  public void save(String name, String output) throws IOException {
    Files.writeString(outputFile(name), output);
  }

  public String output(String name) throws IOException {
    return Output.read(outputFile(name));
  }

  public String errors(String name) throws IOException {
    return Output.read(errorFile(name));
  }

  /** How much a command has printed so far. */
  public long bytesPrinted(String name) {
    return outputFile(name).toFile().length() + errorFile(name).toFile().length();
  }

  /** Keeps only the start of what it printed. */
  public void shorten(String name, long bytes) throws IOException {
    for (Path file : List.of(outputFile(name), errorFile(name))) {
      try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
        channel.truncate(bytes);
      }
    }
  }

  /** Moves a command's output to the end of a common file, so that its name can be used again. */
  public void archive(String name, String commonName) throws IOException {
    try (OutputStream common =
        Files.newOutputStream(
            outputFile(commonName), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
      Files.copy(outputFile(name), common);
    }
    Files.delete(outputFile(name));
  }

  private ProcessBuilder process(List<String> command, String name) {
    return Environment.plain(new ProcessBuilder(command))
        .directory(folder.toFile())
        .redirectOutput(ProcessBuilder.Redirect.appendTo(outputFile(name).toFile()))
        .redirectError(ProcessBuilder.Redirect.appendTo(errorFile(name).toFile()));
  }

  private Path outputFile(String name) {
    return folder.resolve(name + ".txt");
  }

  private Path errorFile(String name) {
    return folder.resolve(name + ".err");
  }
}
