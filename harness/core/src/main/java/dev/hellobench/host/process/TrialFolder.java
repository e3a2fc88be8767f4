package dev.hellobench.host.process;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.hellobench.host.Host;
import dev.hellobench.secret.DerivedVariables;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A trial's folder. Each command run here is written down first, and its output goes straight to
 * disk.
 *
 * @param storedFolder where its files are moved in the end
 * @param recorded the commands that are written down already
 */
public record TrialFolder(
    Path folder,
    Path storedFolder,
    ChildProcesses children,
    Host host,
    Set<String> recorded,
    Optional<List<String>> shown) {
  static final String COMMANDS = "commands.txt";

  public TrialFolder(Path folder, ChildProcesses children) {
    this(folder, folder, children);
  }

  TrialFolder(Path folder, Path storedFolder, ChildProcesses children) {
    this(
        folder,
        storedFolder,
        children,
        Host.local(),
        ConcurrentHashMap.newKeySet(),
        Optional.empty());
  }

  /** The same folder, for commands that run on that host. Their output still comes here. */
  public TrialFolder on(Host other) {
    return new TrialFolder(folder, storedFolder, children, other, recorded, shown);
  }

  /**
   * For a command that holds secrets: this one, which has placeholders, is written down instead.
   */
  public TrialFolder showing(List<String> command) {
    return new TrialFolder(folder, storedFolder, children, host, recorded, Optional.of(command));
  }

  /** Where a reader will find that file. */
  public Path stored(String name) {
    return storedFolder.resolve(name);
  }

  /** A folder of its own for one part of the trial. */
  public TrialFolder within(String name) throws IOException {
    Path own = Files.createDirectories(folder.resolve(name));
    return new TrialFolder(own, stored(name), children).on(host);
  }

  public ChildProcess start(String purpose, List<String> command, String name) throws IOException {
    return start(purpose, process(command, name));
  }

  public ChildProcess start(String purpose, ProcessBuilder builder) throws IOException {
    return start(purpose, builder, List.of());
  }

  /**
   * For a program that may start others, and that will not end by itself if the harness is killed.
   */
  public ChildProcess startAsGroup(String purpose, ProcessBuilder builder) throws IOException {
    note(purpose, builder.command());
    return children.launch(() -> host.processes().startAsGroup(builder));
  }

  /**
   * The {@code sshOptions}, such as tunnels, hold for as long as a command on another host runs.
   */
  public ChildProcess start(String purpose, ProcessBuilder builder, List<String> sshOptions)
      throws IOException {
    note(purpose, builder.command());
    return children.launch(() -> host.processes().start(builder, sshOptions));
  }

  public InteractiveProcess startInteractive(String purpose, ProcessBuilder builder)
      throws IOException {
    note(purpose, builder.command());
    return new InteractiveProcess(children.launch(() -> host.processes().startWithInput(builder)));
  }

  /** Writes a command down, once. */
  public void note(String purpose, List<String> command) throws IOException {
    String line = CommandText.of(shown.orElse(command));
    String heading = host.givenName().map(name -> "On " + name + ": " + purpose).orElse(purpose);
    if (recorded.add(heading + line)) {
      Files.writeString(
          folder.resolve(COMMANDS),
          "# " + heading + "\n" + DerivedVariables.definitionsFor(line) + line + "\n",
          CREATE,
          APPEND);
    }
  }

  /** Adds a line to the output of that name. */
  public void append(String name, String line) throws IOException {
    Files.writeString(outputFile(name), line + "\n", CREATE, APPEND);
  }

  /** Copies the commands to that folder, where they then refer to its files. */
  public void copyCommandsTo(TrialFolder other) throws IOException {
    String commands = CommandOutput.read(folder.resolve(COMMANDS));
    Files.writeString(
        other.folder.resolve(COMMANDS),
        commands.replace(lastTwoNames(), other.lastTwoNames()),
        CREATE,
        APPEND);
  }

  private String lastTwoNames() {
    return folder.subpath(folder.getNameCount() - 2, folder.getNameCount()).toString();
  }

  /** Copies all other files. */
  public void copyFilesTo(TrialFolder other) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.endsWith(COMMANDS)) {
          HeldFiles.copy(file, other.folder.resolve(folder.relativize(file)));
        }
      }
    }
  }

  /** Replaces the commands and the files of that folder with these. */
  public void copyAllTo(TrialFolder other) throws IOException {
    HeldFiles.remove(other.folder.resolve(COMMANDS));
    copyCommandsTo(other);
    copyFilesTo(other);
  }

  /** Keeps output that came through a pipe, as if its command had been started under that name. */
  public void save(String name, String output) throws IOException {
    Files.writeString(outputFile(name), output);
  }

  public String output(String name) throws IOException {
    return CommandOutput.read(outputFile(name));
  }

  public String errors(String name) throws IOException {
    return CommandOutput.read(errorFile(name));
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
    try (OutputStream common = Files.newOutputStream(outputFile(commonName), CREATE, APPEND)) {
      Files.copy(outputFile(name), common);
    }
    HeldFiles.remove(outputFile(name));
  }

  /** Runs in this folder, and adds its output to NAME.txt and its errors to NAME.err. */
  public ProcessBuilder process(List<String> command, String name) {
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
