package dev.hellobench.server;

import dev.hellobench.model.Contender;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.Platform;
import dev.hellobench.model.ServerModel;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.model.UsageException;
import dev.hellobench.process.Children;
import dev.hellobench.process.CommandText;
import dev.hellobench.process.Environment;
import dev.hellobench.process.Host;
import dev.hellobench.process.Jdk;
import dev.hellobench.process.Output;
import dev.hellobench.process.Workbench;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Starts servers, all in the same way, on the host that the JDK is on.
 *
 * @param home the hellobench folder, which holds their jars
 * @param jvmArgs the user's flags for every server
 */
public record ServerLauncher(
    Path home, Jdk jdk, List<String> jvmArgs, Optional<Pinning> pinning, Address address) {

  /** For servers on loopback. */
  public ServerLauncher(Path home, Jdk jdk, List<String> jvmArgs, Optional<Pinning> pinning) {
    this(home, jdk, jvmArgs, pinning, Address.LOOPBACK);
  }

  public Host host() {
    return jdk.host();
  }

  public List<String> flags(List<String> userFlags) {
    return JvmFlags.with(userFlags, jdk.version(), pinning);
  }

  public List<String> command(Contender server, List<String> moreArgs) {
    Path jar = server.model().jar();
    return command(
        host().isLocal() ? jar.toString() : host().nameOf(home.resolve(jar)), server, moreArgs);
  }

  List<String> command(String jar, Contender server, List<String> moreArgs) {
    List<String> command = new ArrayList<>(List.of(jdk.java()));
    command.addAll(flags(userFlags(server)));
    command.addAll(List.of("-jar", jar));
    command.addAll(server.args());
    command.addAll(moreArgs);
    return command;
  }

  /** A server started from this ends by itself if the harness is killed. */
  public ProcessBuilder process(Contender server, List<String> moreArgs) {
    return Children.endingWithUs(
        Environment.plain(new ProcessBuilder(command(server, moreArgs))).directory(home.toFile()));
  }

  /** The command that {@link #start} would give, also for a server that is no Java program. */
  public List<String> commandOn(int port, Contender server) {
    return own(server)
        .map(own -> own.preview(port))
        .or(() -> NativeServer.of(server.model(), home).map(program -> program.command(port)))
        .orElseGet(() -> command(server, listeningOn(port)));
  }

  public RunningServer start(Contender server, Workbench bench) throws IOException, TrialFailure {
    Optional<OwnLauncher> own = own(server);
    if (own.isPresent()) {
      return own.get().start(bench);
    }
    int port = new PortChoice(host(), address).portFor(server);
    Optional<NativeServer> program = NativeServer.of(server.model(), home);
    if (program.isPresent()) {
      return program.get().start(port, bench);
    }
    RunningServer running =
        startInHome(process(server, listeningOn(port)), bench.on(host()), address);
    if (!host().isLocal() && !Knock.connects(running.address())) {
      running.close();
      throw new TrialFailure(
          "the server runs, but "
              + running.address()
              + " cannot be reached from here. Open the port in the firewall, or give another"
              + " --server-address.");
    }
    return running;
  }

  private List<String> listeningOn(int port) {
    String number = Integer.toString(port);
    return address.equals(Address.LOOPBACK)
        ? List.of("--port", number)
        : List.of("--port", number, "--host", address.bind());
  }

  private Optional<OwnLauncher> own(Contender server) {
    return server.own().map(own -> new OwnLauncher(this, server, own));
  }

  static RunningServer startInHome(ProcessBuilder builder, Workbench bench, Address address)
      throws IOException, TrialFailure {
    Path log = bench.folder().resolve(RunningServer.LOG);
    RunningServer.logging(builder, bench);
    builder.environment().put("HELLOBENCH_NAME_TRANSPORT", "true");
    if (!bench.host().isLocal()) {
      builder.command().addAll(0, List.of("env", "HELLOBENCH_NAME_TRANSPORT=true"));
    }
    String purpose =
        bench.host().isLocal()
            ? "Start the server, from the hellobench folder"
            : "Start the server";
    return RunningServer.onceListening(bench.start(purpose, builder), log, address);
  }

  /** Why this machine or this JDK cannot run that server, if it cannot. */
  public Optional<String> obstacle(ServerModel model) {
    if (model.baseline().isPresent() && !(host().isLocal() && address.equals(Address.LOOPBACK))) {
      return Optional.of("is a baseline, and is measured on one machine alone.");
    }
    Optional<NativeServer> program = NativeServer.of(model, home);
    if (program.isPresent()) {
      return Platform.current() == Platform.LINUX
          ? program.get().obstacle()
          : Optional.of("is measured on Linux alone.");
    }
    if (model.baseline().isPresent() && !Files.isRegularFile(home.resolve(model.jar()))) {
      return Optional.of("is optional, and not built. Run: mvn package -Pbaselines -DskipTests");
    }
    return jdk.version().obstacleTo(model.minimumJava());
  }

  /** That of a server which comes from the system, and not from our build. */
  public Optional<String> version(ServerModel model) {
    return NativeServer.of(model, home).flatMap(NativeServer::version);
  }

  public void requireBuilt(ServerModel model) {
    NativeServer.of(model, home).ifPresent(NativeServer::build);
    if (model.runsInJvm() && !Files.isRegularFile(home.resolve(model.jar()))) {
      throw new UsageException(
          model.name()
              + " is not built: "
              + home.resolve(model.jar())
              + " is missing. Run 'mvn verify' in "
              + home
              + ".");
    }
  }

  /** Refuses now what would otherwise fail each of the server's trials. */
  public void requireStartable(Contender server) {
    if (server.port().isPresent() && !Ports.isFree(host(), server.port().get())) {
      throw new UsageException(
          "cannot start " + server.name() + ": " + PortChoice.inUse(server.port().get()));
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

  private void requireBuiltInStartable(Contender server) throws IOException {
    requireBuilt(server.model());
    Path jar = home.resolve(server.model().jar());
    host().supply(jar);
    if (!server.args().isEmpty()) {
      List<String> command =
          new ArrayList<>(List.of(jdk.java(), "-jar", host().nameOf(jar), "--dry-run"));
      command.addAll(server.args());
      requireSuccess(host(), command, "the args of server '" + server.name() + "' are wrong. ");
    }
  }

  public void requireValidFlags(List<String> userFlags) {
    List<String> command = new ArrayList<>(List.of(jdk.java()));
    command.addAll(flags(userFlags));
    command.add("-version");
    requireSuccess(
        host(),
        command,
        "Java refuses the flags " + CommandText.of(userFlags) + ". Correct or remove them. ");
  }

  private List<String> userFlags(Contender server) {
    return Stream.concat(jvmArgs.stream(), server.jvmArgs().stream()).toList();
  }

  static void requireSuccess(Host host, List<String> command, String complaint) {
    host.run(command)
        .filter(output -> output.exitCode() != 0)
        .ifPresent(
            output -> {
              throw new UsageException(
                  complaint + String.join(" ", Output.lastLines(output.text(), 3)));
            });
  }
}
