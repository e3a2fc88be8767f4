package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.Platform;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.CommandText;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Starts servers, all in the same way, on the host that the JDK is on.
 *
 * @param home the hellobench folder, which holds their jars
 * @param jvmArgs the user's flags for every server
 */
public record ServerLauncher(
    Path home, Jdk jdk, List<String> jvmArgs, Optional<Pinning> pinning, Address address) {

  private static final Duration FLAGS_LIMIT = Duration.ofSeconds(30);

  /** Within its trial's folder: where a built-in server runs, and its JVM writes its files. */
  public static final String WORK_FOLDER = "server";

  public Host host() {
    return jdk.host();
  }

  public List<String> flags(List<String> userFlags) {
    return JvmFlags.of(jdk, pinning, userFlags);
  }

  /** The largest heap that the server's flags allow. */
  public long heapBytes(ServerSpec server) {
    return JvmFlags.maxHeap(userFlags(server)).bytes();
  }

  private List<String> command(ServerSpec server, List<String> moreArgs) {
    String jar = host().files().nameOf(home.resolve(server.model().jar()));
    Optional<String> main = server.model().textbookClass();
    if (main.isEmpty()) {
      return command(List.of("-jar", jar), server, moreArgs);
    }
    // The port comes first.
    return command(
        Stream.concat(Stream.of("-cp", jar, main.get()), moreArgs.stream()).toList(),
        server,
        List.of());
  }

  /** {@code program} names the jar, or the class path and the main class. */
  List<String> command(List<String> program, ServerSpec server, List<String> moreArgs) {
    List<String> given =
        server.own().isEmpty() ? withFullPaths(userFlags(server)) : userFlags(server);
    return Stream.of(List.of(jdk.java()), flags(given), program, server.args(), moreArgs)
        .flatMap(List::stream)
        .toList();
  }

  /** With paths from the hellobench folder, which keeps the user's folders out of a stored run. */
  private List<String> shown(List<String> command) {
    String prefix = home.toAbsolutePath().normalize() + File.separator;
    return Stream.concat(
            command.stream().limit(1),
            command.stream()
                .skip(1)
                .map(word -> word.replaceFirst("^(-javaagent:)?" + Pattern.quote(prefix), "$1")))
        .toList();
  }

  /** A server started from this ends by itself if the harness is killed. */
  public ProcessBuilder process(ServerSpec server, List<String> moreArgs) {
    return ChildProcesses.endingWithUs(
        Environment.plain(new ProcessBuilder(command(server, moreArgs))));
  }

  /** The command that {@link #start} would give, also for a server that is no Java program. */
  public List<String> commandOn(int port, ServerSpec server) {
    return own(server)
        .map(own -> own.preview(port))
        .or(() -> NativeServer.of(server.model(), home).map(program -> program.command(port)))
        .orElseGet(() -> shown(command(server, listeningOn(port, server))));
  }

  public RunningServer start(ServerSpec server, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    return start(server, Optional.empty(), trialFolder);
  }

  /** A user's server is asked for that {@code page}, to see if it is ready. */
  public RunningServer start(ServerSpec planned, Optional<String> page, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    ServerSpec server =
        planned.runsOnOurJvm()
            ? planned.withJvmArgsFirst(GcLogFile.flagsAtStart(jdk, trialFolder))
            : planned;
    Optional<OwnLauncher> own = own(server);
    if (own.isPresent()) {
      return own.get().start(page, trialFolder);
    }
    return Ports.start(
        server.port(),
        host(),
        address,
        trialFolder,
        port -> startBuiltIn(server, port, trialFolder));
  }

  private RunningServer startBuiltIn(ServerSpec server, int port, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    Optional<NativeServer> program = NativeServer.of(server.model(), home);
    if (program.isPresent()) {
      return program.get().start(port, trialFolder);
    }
    ProcessBuilder builder =
        process(server, listeningOn(port, server))
            .directory(Files.createDirectories(trialFolder.folder().resolve(WORK_FOLDER)).toFile());
    RunningServer running =
        RunningServer.startBuiltIn(
            builder,
            trialFolder.on(host()).showing(shown(builder.command())),
            address,
            /* endsWithUs= */ server.model().textbookClass().isEmpty());
    // Between two machines there may be a firewall.
    if (!host().equals(Host.local()) && !ReadinessCheck.connects(running.address())) {
      running.close();
      throw new TrialFailure(
          "the server runs, but {0} cannot be reached from here. Open the port in the firewall, or"
              + " give another --server-address.",
          running.address());
    }
    return running;
  }

  private List<String> listeningOn(int port, ServerSpec server) {
    String number = Integer.toString(port);
    if (server.model().textbookClass().isPresent()) {
      return List.of(number);
    }
    return address.equals(Address.LOOPBACK)
        ? List.of("--port", number)
        : List.of("--port", number, "--host", address.bind());
  }

  private Optional<OwnLauncher> own(ServerSpec server) {
    return server.own().map(own -> new OwnLauncher(this, server, own));
  }

  /** Why the server cannot take this load here, if it cannot: a sentence that follows its name. */
  public Optional<Message> obstacle(ServerSpec server, Scenario scenario, boolean http10) {
    if (scenario.pipeline() > 1 && server.closesAfterEachAnswer()) {
      return Optional.of(
          Message.of("closes the connection after each answer, so requests cannot be pipelined."));
    }
    if (scenario.hold().isPresent() && !server.runsOnOurJvm()) {
      return Optional.of(
          Message.of(
              "brings its own runtime, so its heap cannot be told from its other memory. Give its"
                  + " jar instead."));
    }
    if (scenario.serverArgs().isPresent() && !server.takesArgs()) {
      return Optional.of(
          Message.of(
              "cannot be given the options of {0}. Give its jar, or its command as a list of"
                  + " words.",
              scenario.name()));
    }
    if (server.own().isPresent()) {
      return Optional.empty();
    }
    return obstacle(server.model())
        .or(() -> server.model().obstacle(scenario, http10, server.under(scenario).args()));
  }

  /** Why this machine or this JDK cannot run that server, if it cannot. */
  public Optional<Message> obstacle(ServerModel model) {
    boolean isHere = host().equals(Host.local()) && address.equals(Address.LOOPBACK);
    if (model.textbookClass().isPresent() && !isHere) {
      return Optional.of(
          Message.of("is a textbook server, which can be measured only on this machine."));
    }
    if (model.baseline().isPresent() && !isHere) {
      return Optional.of(Message.of("is a baseline, which can be measured only on this machine."));
    }
    Optional<NativeServer> program = NativeServer.of(model, home);
    if (program.isPresent()) {
      return Platform.current() == Platform.LINUX
          ? program.get().obstacle()
          : Optional.of(Message.of("can be measured only on Linux."));
    }
    if (model.baseline().isPresent() && !Files.isRegularFile(home.resolve(model.jar()))) {
      return Optional.of(
          Message.of("is optional, and not built. Run: mvn package -Pbaselines -DskipTests"));
    }
    return jdk.version().obstacleTo(model.minimumJava());
  }

  /** The version of a server that is installed on the system, such as nginx. */
  public Optional<String> version(ServerModel model) {
    return NativeServer.of(model, home).flatMap(NativeServer::version);
  }

  public void requireBuilt(ServerModel model) {
    NativeServer.of(model, home).ifPresent(NativeServer::build);
    if (model.runsInJvm() && !Files.isRegularFile(home.resolve(model.jar()))) {
      throw new UsageException(
          "{0} is not built: {1} is missing. Run 'mvn verify' in {2}.",
          model.name(), home.resolve(model.jar()), home);
    }
  }

  /** Reports now the mistakes that would make every trial of the server fail. */
  public void requireStartable(ServerSpec server) {
    if (server.port().isPresent() && !host().network().isFree(server.port().get())) {
      throw new UsageException(
          "cannot start {0}: {1}", server.name(), Ports.inUse(server.port().get()));
    }
    if (!server.jvmArgs().isEmpty()) {
      requireValidFlags(ServerJar.withPort(userFlags(server), 0));
    }
    try {
      Optional<OwnLauncher> own = own(server);
      if (own.isPresent()) {
        own.get().requireStartable();
      } else {
        requireBuiltInStartable(server);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private void requireBuiltInStartable(ServerSpec server) throws IOException {
    requireBuilt(server.model());
    Path jar = home.resolve(server.model().jar());
    host().files().upload(jar);
    if (!server.args().isEmpty() && server.model().textbookClass().isEmpty()) {
      List<String> command =
          new ArrayList<>(List.of(jdk.java(), "-jar", host().files().nameOf(jar), "--dry-run"));
      command.addAll(server.args());
      requireSuccess(
          host(), command, Message.of("the args of server '{0}' are wrong.", server.name()));
    }
  }

  public void requireValidFlags(List<String> userFlags) {
    List<String> command = new ArrayList<>(List.of(jdk.java()));
    command.addAll(flags(withFullPaths(userFlags)));
    command.add("-version");
    Message problem =
        Message.of(
            "Java refuses the flags {0}. Correct or remove them.", CommandText.of(userFlags));
    if (!host().equals(Host.local())) {
      requireSuccess(host(), command, problem);
      return;
    }
    // A flag such as -Xlog makes a file even now.
    try (TempFolder folder = new TempFolder()) {
      requireSuccess(
          CommandOutput.of(
              Environment.plain(new ProcessBuilder(command)).directory(folder.path().toFile()),
              FLAGS_LIMIT),
          problem);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private List<String> withFullPaths(List<String> flags) {
    return host().equals(Host.local())
        ? JvmFlags.withInputsFrom(List.of(Path.of("").toAbsolutePath(), home), flags)
        : flags;
  }

  private List<String> userFlags(ServerSpec server) {
    return Stream.concat(jvmArgs.stream(), server.jvmArgs().stream()).toList();
  }

  /** If the command fails, reports the problem together with the command's last lines. */
  static void requireSuccess(Host host, List<String> command, Message problem) {
    requireSuccess(host.run(command), problem);
  }

  private static void requireSuccess(Optional<CommandOutput> ended, Message problem) {
    Optional<CommandOutput> failed = ended.filter(output -> output.exitCode() != 0);
    if (failed.isPresent()) {
      throw new UsageException("{0} {1}", problem, failed.get().lastWords(3));
    }
  }
}
