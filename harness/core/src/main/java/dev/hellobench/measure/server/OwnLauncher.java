package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.source.CompiledServer;
import dev.hellobench.secret.Secrets;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Starts a user's own server, which does not report when it is ready and may choose its port. */
record OwnLauncher(ServerLauncher launcher, ServerSpec server, OwnServer own) {
  private static final String PORT = ServerJar.PORT;
  private static final String HOST = "{host}";
  private static final String COMPILED = "server.jar";
  private static final Pattern REFUSES_OPTION = Pattern.compile("(?i)--port|usage|用法|\\A\\s*\\z");
  // The jars that have run only without --port. They are not offered it again.
  private static final Set<List<String>> TAKE_NO_PORT = ConcurrentHashMap.newKeySet();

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
        programIn(temporary.path());
      }
    }
  }

  /** The command, only to be shown. The jar of a source file does not exist yet. */
  List<String> preview(int port) {
    return switch (own.kind()) {
      case URL -> List.of();
      case COMMAND -> shown(command(List.of(), false, port), port);
      case JAR ->
          shown(command(List.of("-jar", own.target().get(0)), offersPortOption(), port), port);
      case SOURCE -> shown(command(List.of("-cp", COMPILED, "MAIN_CLASS"), false, port), port);
    };
  }

  RunningServer start(Optional<String> page, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    Optional<ServerUrl> url = own.url();
    if (url.isPresent()) {
      return RunningServer.alreadyAt(url.get().origin(), own.pid());
    }
    boolean withOption = offersPortOption();
    try {
      return start(withOption, page, trialFolder);
    } catch (OwnReadiness.NoAnswer e) {
      throw e;
    } catch (TrialFailure first) {
      if (!withOption || trialFolder.children().isCancelled()) {
        throw first;
      }
      return startWithoutOption(first, page, trialFolder);
    }
  }

  /** If this fails too, the failure that is reported is the one that says more. */
  private RunningServer startWithoutOption(
      TrialFailure first, Optional<String> page, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    Path log = RunningServer.logIn(trialFolder);
    String firstLog = CommandOutput.read(log);
    try {
      RunningServer running = start(false, page, trialFolder);
      TAKE_NO_PORT.add(own.target());
      return running;
    } catch (TrialFailure second) {
      if (second instanceof OwnReadiness.NoAnswer || REFUSES_OPTION.matcher(firstLog).find()) {
        throw second;
      }
      Files.writeString(log, firstLog);
      throw first;
    }
  }

  private boolean offersPortOption() {
    return own.kind() == OwnServer.Kind.JAR
        && !knowsItsPort()
        && !TAKE_NO_PORT.contains(own.target());
  }

  private RunningServer start(boolean withOption, Optional<String> page, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    return Ports.start(
        server.port(),
        host(),
        launcher.address(),
        trialFolder,
        port -> startOn(port, withOption, page, trialFolder));
  }

  private RunningServer startOn(
      int port, boolean withOption, Optional<String> page, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    List<String> command =
        command(own.runsOnOurJvm() ? programIn(trialFolder.folder()) : List.of(), withOption, port);
    ProcessBuilder builder = RunningServer.logging(process(command, port), trialFolder);

    ChildProcess process =
        trialFolder
            .on(host())
            .showing(own.environment().isEmpty() ? builder.command() : shown(command, port))
            .startAsGroup("Start the server", builder);
    OwnReadiness readiness =
        new OwnReadiness(
            own, launcher, process, RunningServer.logIn(trialFolder), port, knowsItsPort());
    RunningServer running = RunningServer.after(process, () -> readiness.await(page));
    if (isServedElsewhere(process, running.address())) {
      return running.withUnknownProcess();
    }
    return running.address().getPort() == port ? running : running.onItsOwnPort();
  }

  /** As after 'docker run', whose own CPU and memory are not those of the container. */
  private boolean isServedElsewhere(ChildProcess process, URI address) {
    return own.kind() == OwnServer.Kind.COMMAND
        && host().platform() == Platform.LINUX
        && host()
            .network()
            .portFinder()
            .map(finder -> finder.apply(process.handle().pid()))
            .filter(ports -> !ports.contains(address.getPort()))
            .isPresent();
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

  private List<String> command(List<String> program, boolean withOption, int port) {
    List<String> words = new ArrayList<>();
    if (own.runsOnOurJvm()) {
      words.addAll(
          launcher.command(program, server, withOption ? List.of("--port", PORT) : List.of()));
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

  /** The words of the java command that name the code. A source is compiled into that folder. */
  private List<String> programIn(Path folder) throws IOException {
    Path given = Path.of(own.target().get(0));
    if (own.kind() == OwnServer.Kind.JAR) {
      return List.of("-jar", uploaded(given));
    }
    CompiledServer compiled = CompiledServer.of(given, launcher.jdk());
    Path jar = folder.resolve(COMPILED);
    compiled.writeJar(jar);
    List<String> classPath = new ArrayList<>(List.of(uploaded(jar)));
    for (Path library : compiled.libraries()) {
      classPath.add(uploaded(library));
    }
    if (host().equals(Host.local())) {
      compiled.resourceFolders().forEach(each -> classPath.add(each.toString()));
    }
    String separator = host().platform() == Platform.WINDOWS ? ";" : ":";
    // Otherwise jcmd would put a file into the user's folder, to ask for the listener.
    return List.of(
        "-XX:+StartAttachListener", "-cp", String.join(separator, classPath), compiled.mainClass());
  }

  private String uploaded(Path file) throws IOException {
    host().files().upload(file);
    return host().files().nameOf(file);
  }

  private String directory() {
    return host().files().workFolder(Path.of(own.base()), own.directory());
  }

  private Host host() {
    return launcher.host();
  }
}
