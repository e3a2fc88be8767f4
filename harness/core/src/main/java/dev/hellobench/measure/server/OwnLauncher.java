package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.secret.Secrets;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Starts a user's own server, which does not report when it is ready and may choose its port. */
record OwnLauncher(ServerLauncher launcher, ServerSpec server, OwnServer own) {
  private static final String PORT = ServerJar.PORT;
  private static final String HOST = "{host}";
  private static final String COMPILED = "server.jar";
  private static final Duration POLL = Duration.ofMillis(100);

  void requireStartable() throws IOException {
    Optional<Path> folder = host().files().directPath(directory());
    if (folder.isPresent() && !Files.isDirectory(folder.get())) {
      throw new UsageException(
          "server '{0}' cannot start in {1}, which is not a folder. Correct its 'directory'.",
          server.name(), directory());
    }
    if (own.pid().filter(pid -> host().processes().family(pid).isEmpty()).isPresent()) {
      throw new UsageException(
          "there is no process {0} on {1}. Give the id of the server's process, which 'jps' or 'ps'"
              + " shows.",
          own.pid().get(), host().name());
    }
    if (host().network().portFinder().isEmpty()
        && own.kind() == OwnServer.Kind.SOURCE
        && !knowsItsPort()) {
      throw new UsageException(
          "hellobench cannot find the port of '{0}' on another host. Describe the server in a suite"
              + " file, with 'source' and 'port'.",
          server.name());
    }
    if (own.runsOnOurJvm()) {
      try (TempFolder temporary = new TempFolder()) {
        host().files().upload(jarIn(temporary.path()));
      }
    }
  }

  /** The command, only to be shown. The jar of a source file does not exist yet. */
  List<String> preview(int port) {
    return switch (own.kind()) {
      case URL -> List.of();
      case COMMAND -> shown(command("", port), port);
      case JAR -> shown(command(own.target().get(0), port), port);
      case SOURCE -> shown(command(COMPILED, port), port);
    };
  }

  RunningServer start(TrialFolder trialFolder) throws IOException, TrialFailure {
    Optional<ServerUrl> url = own.url();
    if (url.isPresent()) {
      return RunningServer.alreadyAt(url.get().origin(), own.pid());
    }
    int port = Ports.choose(server, host(), launcher.address());
    String jar = "";
    if (own.runsOnOurJvm()) {
      Path file = jarIn(trialFolder.folder());
      host().files().upload(file);
      jar = host().files().nameOf(file);
    }
    List<String> command = command(jar, port);
    ProcessBuilder builder = RunningServer.logging(process(command, port), trialFolder);

    ChildProcess process =
        trialFolder
            .on(host())
            .showing(own.environment().isEmpty() ? builder.command() : shown(command, port))
            .startAsGroup("Start the server", builder);
    RunningServer running = RunningServer.after(process, () -> awaitReady(process, port));
    return isServedElsewhere(process, running.address()) ? running.withUnknownProcess() : running;
  }

  /** As after 'docker run', whose own CPU and memory are not those of the container. */
  private boolean isServedElsewhere(ChildProcess process, URI address) {
    return own.kind() == OwnServer.Kind.COMMAND
        && host().platform() == Platform.LINUX
        && portsOf(process).filter(ports -> !ports.contains(address.getPort())).isPresent();
  }

  private Optional<List<Integer>> portsOf(ChildProcess process) {
    return host().network().portFinder().map(finder -> finder.apply(process.handle().pid()));
  }

  private ProcessBuilder process(List<String> command, int port) {
    ProcessBuilder builder = new ProcessBuilder(command);
    if (own.runsOnOurJvm()) {
      Environment.plain(builder);
    }
    host()
        .processes()
        .configure(builder, Optional.of(directory()), environment(port, Secrets::revealNamed));
    return ChildProcesses.endingWithUs(builder);
  }

  private List<String> shown(List<String> command, int port) {
    return Environment.command(
        command, Optional.of(directory()), environment(port, (name, template) -> template));
  }

  private Map<String, String> environment(int port, BinaryOperator<String> fromTemplate) {
    Map<String, String> variables = new TreeMap<>(Map.of("PORT", Integer.toString(port)));
    own.environment()
        .forEach(
            (name, value) -> variables.put(name, fromTemplate.apply(name, filled(value, port))));
    return variables;
  }

  private List<String> command(String jar, int port) {
    List<String> words = new ArrayList<>();
    if (own.runsOnOurJvm()) {
      boolean takesOption = own.kind() == OwnServer.Kind.JAR && !knowsItsPort();
      words.addAll(
          launcher.command(jar, server, takesOption ? List.of("--port", PORT) : List.of()));
    } else {
      // Pinned from the start, when its runtime sizes its pools. Its children inherit the cores.
      Optional<String> cores = launcher.pinning().map(Pinning::serverCores).map(Pinning::list);
      cores.ifPresent(list -> words.addAll(List.of("taskset", "-c", list)));
      words.addAll(
          own.target().size() == 1 ? host().platform().shell(own.target().get(0)) : own.target());
      words.addAll(server.args());
    }
    return words.stream().map(word -> filled(word, port)).toList();
  }

  private String filled(String text, int port) {
    return text.replace(PORT, Integer.toString(port)).replace(HOST, launcher.address().bind());
  }

  private boolean knowsItsPort() {
    return server.port().isPresent()
        || Stream.of(own.target(), server.args(), server.jvmArgs(), own.environment().values())
            .flatMap(Collection::stream)
            .anyMatch(word -> word.contains(PORT));
  }

  private URI awaitReady(ChildProcess process, int port) throws IOException, TrialFailure {
    Message limit = Durations.approximately(own.readyWithin());
    Message tooLate =
        own.readyPath().isPresent()
            ? Message.of(
                "the server had not answered {0} with 2xx after {1}. Check 'ready_path', or raise"
                    + " 'ready_within'.",
                own.readyPath().get(), limit)
            : Message.of(
                "the server had not answered at {0} after {1}. Tell it {port} and {host}, give its"
                    + " 'port', or raise 'ready_within'.",
                launcher.address().at("http", port), limit);
    return RunningServer.poll(
            process,
            POLL,
            own.readyWithin(),
            () -> candidates(process, port).filter(this::isReady).findFirst())
        .orElseThrow(() -> new TrialFailure(tooLate));
  }

  /** The port that we offered, and then the ports on which the server's own processes listen. */
  private Stream<URI> candidates(ChildProcess process, int offered) {
    List<Integer> found = knowsItsPort() ? List.of() : portsOf(process).orElse(List.of());
    return Stream.concat(Stream.of(offered), found.stream())
        .distinct()
        .map(port -> launcher.address().at("http", port));
  }

  private boolean isReady(URI address) {
    String start = own.readyPath().isPresent() ? "HTTP/1\\.[01] 2" : knowsItsPort() ? "" : "HTTP/";
    return ReadinessCheck.answer(address, own.readyPath().map(Secrets::reveal).orElse("/"))
        .filter(answer -> Pattern.compile(start).matcher(answer).lookingAt())
        .isPresent();
  }

  private Path jarIn(Path folder) throws IOException {
    Path given = Path.of(own.target().get(0));
    if (own.kind() == OwnServer.Kind.JAR) {
      return given;
    }
    Path jar = folder.resolve(COMPILED);
    new SourceFile(given).compileTo(jar, launcher.jdk());
    return jar;
  }

  private String directory() {
    return host().files().workFolder(Path.of(own.base()), own.directory());
  }

  private Host host() {
    return launcher.host();
  }
}
