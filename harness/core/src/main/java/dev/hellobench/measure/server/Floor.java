package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.host.Programs;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.text.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The C loop in {@code baselines/floor}. */
record Floor(Path home) implements NativeServer {
  private static final Path SOURCE = Path.of("baselines", "floor", "floor.c");
  private static final Path PROGRAM = Path.of("baselines", "floor", "target", "floor");

  @Override
  public Optional<Message> obstacle() {
    return Programs.onPath("cc").isPresent()
        ? Optional.empty()
        : Optional.of(Message.of("needs a C compiler. On Debian or Ubuntu: sudo apt install gcc"));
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
    return NativeServer.endingWithUs(PROGRAM.toString(), "--port", Integer.toString(port));
  }

  @Override
  public RunningServer start(int port, TrialFolder trialFolder) throws IOException, TrialFailure {
    return RunningServer.startBuiltIn(
        new ProcessBuilder(command(port)).directory(home.toFile()), trialFolder, Address.LOOPBACK);
  }
}
