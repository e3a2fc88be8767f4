package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Any runnable jar that serves HTTP. It is told its port by {@code --port}, or wherever one of its
 * arguments or JVM flags says {@code {port}}.
 *
 * @param folder where it is started; without one, in the folder of its log
 */
public record ServerJar(Path file, Optional<Path> folder) {
  static final String PORT = "{port}";

  /** If a suite describes the server, this jar takes the place of the one that the suite names. */
  public RunningServer start(
      ServerLauncher launcher, ServerSpec server, Optional<String> page, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    if (server.own().isPresent()) {
      OwnServer own = server.own().get().withJar(file.toAbsolutePath());
      OwnServer placed =
          folder.filter(any -> own.directory().isEmpty()).map(own::startedIn).orElse(own);
      return launcher.start(server.with(placed), page, trialFolder);
    }
    return Ports.start(
        Optional.empty(),
        Host.local(),
        Address.LOOPBACK,
        trialFolder,
        port -> startOn(port, launcher, server, trialFolder));
  }

  private RunningServer startOn(
      int port, ServerLauncher launcher, ServerSpec server, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    ProcessBuilder builder =
        Environment.plain(new ProcessBuilder(command(launcher, server, port)))
            .directory(folder.orElse(trialFolder.folder()).toFile());
    URI address = Address.LOOPBACK.at(server.usesTls() ? "https" : "http", port);
    return RunningServer.startAt(
        address, ChildProcesses.endingWithUs(builder), trialFolder, /* mayAnnounce= */ true);
  }

  private List<String> command(ServerLauncher launcher, ServerSpec server, int port) {
    List<String> words =
        new ArrayList<>(
            launcher.command(List.of("-jar", file.toAbsolutePath().toString()), server, List.of()));
    if (words.stream().noneMatch(word -> word.contains(PORT))) {
      words.addAll(List.of("--port", PORT));
    }
    return withPort(words, port);
  }

  public static List<String> withPort(List<String> words, int port) {
    return words.stream().map(word -> word.replace(PORT, Integer.toString(port))).toList();
  }
}
