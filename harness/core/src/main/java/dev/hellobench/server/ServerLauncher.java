package dev.hellobench.server;

import dev.hellobench.model.Contender;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.Platform;
import dev.hellobench.model.ServerModel;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.model.UsageException;
import dev.hellobench.process.Children;
import dev.hellobench.process.CommandText;
import dev.hellobench.process.Jdk;
import dev.hellobench.process.Output;
import dev.hellobench.process.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Starts the built-in servers and baselines, all in the same way.
 *
 * @param home the hellobench folder, which holds their jars
 * @param jvmArgs the user's flags for every server
 */
public record ServerLauncher(Path home, Jdk jdk, List<String> jvmArgs, Optional<Pinning> pinning) {

  public List<String> flags(List<String> userFlags) {
    return JvmFlags.with(userFlags, jdk.version(), pinning);
  }

  public List<String> command(Contender server, List<String> moreArgs) {
    return command(server.model().jar(), server, moreArgs);
  }

  List<String> command(Path jar, Contender server, List<String> moreArgs) {
    List<String> command = new ArrayList<>(List.of(jdk.java()));
    command.addAll(flags(userFlags(server)));
    command.addAll(List.of("-jar", jar.toString()));
    command.addAll(server.args());
    command.addAll(moreArgs);
    return command;
  }

  /** A server started from this ends by itself if the harness is killed. */
  public ProcessBuilder process(Contender server, List<String> moreArgs) {
    return Children.endingWithUs(
        new ProcessBuilder(command(server, moreArgs)).directory(home.toFile()));
  }

  /** The command that {@link #start} would give, also for a server that is no Java program. */
  public List<String> commandOn(int port, Contender server) {
    return NativeServer.of(server.model(), home)
        .map(program -> program.command(port))
        .orElseGet(() -> command(server, List.of("--port", Integer.toString(port))));
  }

  public RunningServer start(Contender server, Workbench bench) throws IOException, TrialFailure {
    int port = server.port().isPresent() ? server.port().get() : Ports.free();
    Optional<NativeServer> program = NativeServer.of(server.model(), home);
    return program.isPresent()
        ? program.get().start(port, bench)
        : startInHome(process(server, List.of("--port", Integer.toString(port))), bench);
  }

  static RunningServer startInHome(ProcessBuilder builder, Workbench bench)
      throws IOException, TrialFailure {
    Path log = bench.folder().resolve(RunningServer.LOG);
    builder.redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().put("HELLOBENCH_NAME_TRANSPORT", "true");
    return RunningServer.onceListening(
        bench.start("Start the server, from the hellobench folder", builder), log);
  }

  /** Why this machine or this JDK cannot run that server, if it cannot. */
  public Optional<String> obstacle(ServerModel model) {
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
    requireBuilt(server.model());
    server
        .port()
        .filter(port -> !Ports.isFree(port))
        .ifPresent(
            port -> {
              throw new UsageException(
                  "cannot start "
                      + server.name()
                      + ": port "
                      + port
                      + " is already in use. Stop the program that holds it, or choose another"
                      + " port.");
            });
    if (!server.jvmArgs().isEmpty()) {
      requireValidFlags(userFlags(server));
    }
    if (!server.args().isEmpty()) {
      List<String> command =
          new ArrayList<>(
              List.of(
                  jdk.java(), "-jar", home.resolve(server.model().jar()).toString(), "--dry-run"));
      command.addAll(server.args());
      requireSuccess(command, "the args of server '" + server.name() + "' are wrong. ");
    }
  }

  public void requireValidFlags(List<String> userFlags) {
    List<String> command = new ArrayList<>(List.of(jdk.java()));
    command.addAll(flags(userFlags));
    command.add("-version");
    requireSuccess(
        command,
        "Java refuses the flags " + CommandText.of(userFlags) + ". Correct or remove them. ");
  }

  private List<String> userFlags(Contender server) {
    return Stream.concat(jvmArgs.stream(), server.jvmArgs().stream()).toList();
  }

  static void requireSuccess(List<String> command, String complaint) {
    Output.of(command)
        .filter(output -> output.exitCode() != 0)
        .ifPresent(
            output -> {
              throw new UsageException(
                  complaint + String.join(" ", Output.lastLines(output.text(), 3)));
            });
  }
}
