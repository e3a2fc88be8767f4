package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.host.Programs;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.server.ServerModel.Baseline;
import dev.hellobench.text.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A baseline that is no Java program. */
sealed interface NativeServer {
  /** Empty for a server that runs in a JVM. */
  static Optional<NativeServer> of(ServerModel model, Path home) {
    return switch (model.baseline().orElse(Baseline.JAR)) {
      case FLOOR -> Optional.of(new Floor(home));
      case NGINX -> Optional.of(new Nginx(home));
      case JAR -> Optional.empty();
    };
  }

  /** The command, such that the kernel ends its process if the harness is killed. */
  private static List<String> endingWithUs(String... command) {
    Stream<String> prefix =
        Programs.onPath("setpriv").stream()
            .flatMap(setpriv -> Stream.of(setpriv.toString(), "--pdeathsig", "KILL"));
    return Stream.concat(prefix, Stream.of(command)).toList();
  }

  /** What this Linux machine lacks for it: a sentence that follows its name. */
  Optional<Message> obstacle();

  /** Makes what it needs in order to start. */
  default void build() {}

  default Optional<String> version() {
    return Optional.empty();
  }

  List<String> command(int port);

  RunningServer start(int port, TrialFolder trialFolder) throws IOException, TrialFailure;

  /** The C loop in {@code baselines/floor}. */
  record Floor(Path home) implements NativeServer {
    private static final Path SOURCE = Path.of("baselines", "floor", "floor.c");
    private static final Path PROGRAM = Path.of("baselines", "floor", "target", "floor");

    @Override
    public Optional<Message> obstacle() {
      return Programs.onPath("cc").isPresent()
          ? Optional.empty()
          : Optional.of(
              Message.of("needs a C compiler. On Debian or Ubuntu: sudo apt install gcc"));
    }

    @Override
    public void build() {
      File source = home.resolve(SOURCE).toFile();
      File program = home.resolve(PROGRAM).toFile();
      if (program.lastModified() <= source.lastModified()) {
        program.getParentFile().mkdirs();
        ServerLauncher.requireSuccess(
            Host.local(),
            List.of("cc", "-O2", "-o", program.getPath(), source.getPath()),
            Message.of(
                "cc cannot compile the floor. Install the C library's headers, or leave it out with"
                    + " --servers."));
      }
    }

    @Override
    public List<String> command(int port) {
      return endingWithUs(PROGRAM.toString(), "--port", Integer.toString(port));
    }

    @Override
    public RunningServer start(int port, TrialFolder trialFolder) throws IOException, TrialFailure {
      return RunningServer.startBuiltIn(
          new ProcessBuilder(command(port)).directory(home.toFile()),
          trialFolder,
          Address.LOOPBACK,
          /* endsWithUs= */ true);
    }
  }

  /** The system's nginx, with the configuration in {@code baselines/nginx} and none of its own. */
  record Nginx(Path home) implements NativeServer {
    private static final String CONFIGURATION = "nginx.conf";

    /** Debian keeps /usr/sbin off an ordinary user's PATH. */
    private static Optional<Path> program() {
      return Programs.onPath("nginx").or(() -> Programs.in(Path.of("/usr/sbin"), "nginx"));
    }

    @Override
    public Optional<Message> obstacle() {
      return program().isPresent()
          ? Optional.empty()
          : Optional.of(
              Message.of("is not installed. On Debian or Ubuntu: sudo apt install nginx-light"));
    }

    @Override
    public Optional<String> version() {
      return program()
          .flatMap(nginx -> CommandOutput.ofSuccess(nginx.toString(), "-v"))
          .map(line -> line.substring(line.indexOf('/') + 1));
    }

    @Override
    public List<String> command(int port) {
      return endingWithUs(program().orElseThrow().toString(), "-p", "./", "-c", CONFIGURATION);
    }

    @Override
    public RunningServer start(int port, TrialFolder trialFolder) throws IOException, TrialFailure {
      String template =
          Files.readString(home.resolve(Path.of("baselines", "nginx", CONFIGURATION)));
      Files.write(
          trialFolder.folder().resolve(CONFIGURATION),
          ServerJar.withPort(template.lines().toList(), port));
      ProcessBuilder builder =
          new ProcessBuilder(command(port)).directory(trialFolder.folder().toFile());
      return RunningServer.startAt(
          Address.LOOPBACK.at("http", port), builder, trialFolder, /* mayAnnounce= */ false);
    }
  }
}
