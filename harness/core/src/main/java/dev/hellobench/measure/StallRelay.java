package dev.hellobench.measure;

import dev.hellobench.host.Host;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.InteractiveProcess;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.Address;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The process between the servers and a service that is to be stalled. */
record StallRelay(InteractiveProcess process, URI address) implements AutoCloseable {
  private static final String MAIN_CLASS = "dev.hellobench.generator.Relay";
  private static final String LISTENING = "listening ";
  private static final Duration START_LIMIT = Duration.ofSeconds(60);

  /** Starts it on the servers' host, and off their cores. */
  static StallRelay start(TrialSetup setup, URI service, TrialFolder folder)
      throws IOException, TrialFailure {
    Host host = setup.launcher().host();
    Path jar = setup.loadSetup().program(LoadTools.BUILT_IN);
    host.files().upload(jar);
    List<String> command = new ArrayList<>(setup.loadSetup().offServerCores());
    command.addAll(
        List.of(
            setup.launcher().jdk().java(),
            "-Xmx256m",
            "-XX:+UseSerialGC",
            "-cp",
            host.files().nameOf(jar),
            MAIN_CLASS,
            ServerUrl.host(service),
            Integer.toString(ServerUrl.port(service))));
    ProcessBuilder builder =
        Environment.plain(new ProcessBuilder(command))
            .redirectError(folder.folder().resolve("relay.err").toFile());
    InteractiveProcess process =
        folder.on(host).startInteractive("Start the relay that can stall the service", builder);
    for (Optional<String> line = process.readLine(START_LIMIT);
        line.isPresent();
        line = process.readLine(START_LIMIT)) {
      if (line.get().startsWith(LISTENING)) {
        int port = Integer.parseInt(line.get().substring(LISTENING.length()));
        return new StallRelay(process, Address.LOOPBACK.at(service.getScheme(), port));
      }
    }
    process.close();
    throw ended();
  }

  void stall(Duration after, Duration length) {
    process.writeLine(after.toMillis() + " " + length.toMillis());
  }

  Duration cpu() {
    return process.child().cpu().orElse(Duration.ZERO);
  }

  void requireAlive() throws TrialFailure {
    if (!process.child().isAlive()) {
      throw ended();
    }
  }

  private static TrialFailure ended() {
    return new TrialFailure("the relay in front of it ended. See relay.err.");
  }

  @Override
  public void close() {
    process.close();
  }
}
