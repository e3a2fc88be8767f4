package dev.hellobench.server;

import dev.hellobench.model.Contender;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.Children;
import dev.hellobench.process.Environment;
import dev.hellobench.process.Workbench;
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

  public RunningServer start(ServerLauncher launcher, Contender server, Workbench bench)
      throws IOException, TrialFailure {
    int port = Ports.free();
    Path log = bench.folder().resolve(RunningServer.LOG);
    ProcessBuilder builder =
        Environment.plain(new ProcessBuilder(command(launcher, server, port)))
            .directory(folder.orElse(bench.folder()).toFile());
    RunningServer.logging(builder, bench);
    return RunningServer.onceOpen(
        bench.start("Start the server", Children.endingWithUs(builder)),
        log,
        URI.create((server.usesTls() ? "https" : "http") + "://127.0.0.1:" + port));
  }

  private List<String> command(ServerLauncher launcher, Contender server, int port) {
    List<String> words =
        new ArrayList<>(launcher.command(file.toAbsolutePath().toString(), server, List.of()));
    if (words.stream().noneMatch(word -> word.contains(PORT))) {
      words.addAll(List.of("--port", PORT));
    }
    return withPort(words, port);
  }

  public static List<String> withPort(List<String> words, int port) {
    return words.stream().map(word -> word.replace(PORT, Integer.toString(port))).toList();
  }
}
