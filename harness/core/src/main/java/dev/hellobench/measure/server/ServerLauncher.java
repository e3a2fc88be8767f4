package dev.hellobench.measure.server;

import dev.hellobench.host.Collector;
import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.Platform;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.CommandText;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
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
  private static final int FIRST_TO_WARN_OF_UNSAFE = 24;
  private static final int CORES_FOR_THREE_COMPILERS = 4;
  private static final int PORT_ATTEMPTS = 3;
  private static final Pattern HEAP =
      Pattern.compile("(?:-Xmx|-XX:MaxHeapSize=)([0-9]{1,15})([kKmMgGtT]?)");

  public Host host() {
    return jdk.host();
  }

  /**
   * The flags that make servers comparable, then the user's. Of two for one setting, the later
   * counts.
   */
  public List<String> flags(List<String> userFlags) {
    List<String> flags = new ArrayList<>(List.of("-Xms512m", "-Xmx512m"));
    // Left to itself, the JVM picks Serial on a small machine and G1 on a large one.
    if (Collector.chosenBy(userFlags).isEmpty()) {
      flags.add(Collector.PARALLEL.flag());
    }
    // As on older JDKs. Otherwise tio-boot prints warnings, and Netty handles memory differently.
    if (jdk.version().feature() >= FIRST_TO_WARN_OF_UNSAFE) {
      flags.add("-Dsun.misc.unsafe.memory.access=allow");
    }
    if (pinning.isPresent()) {
      // The JVM sizes its pools when it starts, so it is told of the cores that it will get.
      int cores = pinning.get().serverCores().size();
      flags.add("-XX:ActiveProcessorCount=" + cores);
      // The warm-up has every core, and a second optimising compiler ends it sooner with equal
      // code.
      if (cores < CORES_FOR_THREE_COMPILERS) {
        flags.add("-XX:CICompilerCount=3");
      }
    }
    flags.addAll(userFlags);
    return flags;
  }

  /** The largest heap that the server's flags allow. */
  public long heapBytes(ServerSpec server) {
    MatchResult size =
        flags(userFlags(server)).stream()
            .map(HEAP::matcher)
            .filter(Matcher::matches)
            .reduce((earlier, later) -> later)
            .orElseThrow();
    return Long.parseLong(size.group(1))
        << (size.group(2).isEmpty()
            ? 0
            : 10 * " kmgt".indexOf(size.group(2).toLowerCase(Locale.ROOT)));
  }

  public List<String> command(ServerSpec server, List<String> moreArgs) {
    Path jar = server.model().jar();
    return command(host().files().nameOf(home.resolve(jar), jar), server, moreArgs);
  }

  List<String> command(String jar, ServerSpec server, List<String> moreArgs) {
    List<String> command = new ArrayList<>(List.of(jdk.java()));
    command.addAll(flags(userFlags(server)));
    command.addAll(List.of("-jar", jar));
    command.addAll(server.args());
    command.addAll(moreArgs);
    return command;
  }

  /** A server started from this ends by itself if the harness is killed. */
  public ProcessBuilder process(ServerSpec server, List<String> moreArgs) {
    return ChildProcesses.endingWithUs(
        Environment.plain(new ProcessBuilder(command(server, moreArgs))).directory(home.toFile()));
  }

  /** The command that {@link #start} would give, also for a server that is no Java program. */
  public List<String> commandOn(int port, ServerSpec server) {
    return own(server)
        .map(own -> own.preview(port))
        .or(() -> NativeServer.of(server.model(), home).map(program -> program.command(port)))
        .orElseGet(() -> command(server, listeningOn(port)));
  }

  public RunningServer start(ServerSpec server, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    Optional<OwnLauncher> own = own(server);
    if (own.isPresent()) {
      return own.get().start(trialFolder);
    }
    for (int attempt = 1; ; attempt++) {
      try {
        return startBuiltIn(server, trialFolder);
      } catch (TrialFailure e) {
        // Another program can take a free port before the server has opened it.
        if (attempt == PORT_ATTEMPTS
            || server.port().isPresent()
            || !RunningServer.foundItsPortInUse(trialFolder)) {
          throw e;
        }
      }
    }
  }

  private RunningServer startBuiltIn(ServerSpec server, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    int port = Ports.choose(server, host(), address);
    Optional<NativeServer> program = NativeServer.of(server.model(), home);
    if (program.isPresent()) {
      return program.get().start(port, trialFolder);
    }
    RunningServer running =
        RunningServer.startBuiltIn(
            process(server, listeningOn(port)), trialFolder.on(host()), address);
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

  private List<String> listeningOn(int port) {
    String number = Integer.toString(port);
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
        .or(() -> server.model().baseline().flatMap(kind -> kind.obstacle(scenario, http10)));
  }

  /** Why this machine or this JDK cannot run that server, if it cannot. */
  public Optional<Message> obstacle(ServerModel model) {
    if (model.baseline().isPresent()
        && !(host().equals(Host.local()) && address.equals(Address.LOOPBACK))) {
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
    if (!server.args().isEmpty()) {
      List<String> command =
          new ArrayList<>(List.of(jdk.java(), "-jar", host().files().nameOf(jar), "--dry-run"));
      command.addAll(server.args());
      requireSuccess(
          host(), command, Message.of("the args of server '{0}' are wrong.", server.name()));
    }
  }

  public void requireValidFlags(List<String> userFlags) {
    List<String> command = new ArrayList<>(List.of(jdk.java()));
    command.addAll(flags(userFlags));
    command.add("-version");
    requireSuccess(
        host(),
        command,
        Message.of(
            "Java refuses the flags {0}. Correct or remove them.", CommandText.of(userFlags)));
  }

  private List<String> userFlags(ServerSpec server) {
    return Stream.concat(jvmArgs.stream(), server.jvmArgs().stream()).toList();
  }

  /** If the command fails, reports the problem together with the command's last lines. */
  static void requireSuccess(Host host, List<String> command, Message problem) {
    Optional<CommandOutput> failed = host.run(command).filter(output -> output.exitCode() != 0);
    if (failed.isPresent()) {
      throw new UsageException("{0} {1}", problem, failed.get().lastWords(3));
    }
  }
}
