package dev.hellobench.measure.server;

import dev.hellobench.host.Programs;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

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
    return NativeServer.endingWithUs(
        program().orElseThrow().toString(), "-p", "./", "-c", CONFIGURATION);
  }

  @Override
  public RunningServer start(int port, TrialFolder trialFolder) throws IOException, TrialFailure {
    String template = Files.readString(home.resolve(Path.of("baselines", "nginx", CONFIGURATION)));
    Files.write(
        trialFolder.folder().resolve(CONFIGURATION),
        ServerJar.withPort(template.lines().toList(), port));
    ProcessBuilder builder =
        RunningServer.logging(
            new ProcessBuilder(command(port)).directory(trialFolder.folder().toFile()),
            trialFolder);
    return RunningServer.onceOpenWithoutLog(
        trialFolder.start("Start the server", builder), URI.create("http://127.0.0.1:" + port));
  }
}
