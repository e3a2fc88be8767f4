package dev.hellobench.gate;

import dev.hellobench.command.Home;
import dev.hellobench.command.JvmOptions;
import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.stats.Sides;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what a gate's two sides are. */
final class SideOptions {
  @Option(
      names = "--baseline",
      required = true,
      paramLabel = "A",
      description = "The old version: a jar, a built checkout or a git ref.")
  private String baseline = "";

  @Option(
      names = "--candidate",
      required = true,
      paramLabel = "B",
      description = "The new version: a jar, a built checkout or a git ref.")
  private String candidate = "";

  @Option(
      names = "--server-arg",
      paramLabel = "ARG",
      description = "An option for both servers. May be repeated. {port} stands for the port.")
  private List<String> serverArgs = new ArrayList<>();

  @Option(
      names = "--baseline-arg",
      paramLabel = "ARG",
      description = "An option for the baseline's server only.")
  private List<String> baselineArgs = new ArrayList<>();

  @Option(
      names = "--candidate-arg",
      paramLabel = "ARG",
      description = "An option for the candidate's server only.")
  private List<String> candidateArgs = new ArrayList<>();

  @Mixin private final JvmOptions jvm = new JvmOptions();

  @Option(
      names = "--baseline-jvm-arg",
      paramLabel = "ARG",
      description = "A JVM flag for the baseline only.")
  private List<String> baselineFlags = new ArrayList<>();

  @Option(
      names = "--candidate-jvm-arg",
      paramLabel = "ARG",
      description = "A JVM flag for the candidate only.")
  private List<String> candidateFlags = new ArrayList<>();

  @Option(
      names = "--baseline-jdk",
      paramLabel = "HOME",
      description = "The JDK that runs the baseline.")
  private @Nullable Path baselineJdk;

  @Option(
      names = "--candidate-jdk",
      paramLabel = "HOME",
      description = "The JDK that runs the candidate.")
  private @Nullable Path candidateJdk;

  Sides<GateRequest.Entry> entries(Plan plan, Optional<Pinning> pinning) {
    Optional<ServerSpec> described = soleJar(plan);
    Optional<OwnServer> own = described.flatMap(ServerSpec::own);
    List<String> args =
        serverArgs.isEmpty() ? described.map(ServerSpec::args).orElse(List.of()) : serverArgs;
    List<String> flags =
        joined(
            joined(plan.jvmArgs(), described.map(ServerSpec::jvmArgs).orElse(List.of())),
            jvm.args());
    Sides<GateRequest.Entry> entries =
        new Sides<>(
            new GateRequest.Entry(
                baseline,
                launcher(baselineJdk, pinning),
                joined(args, baselineArgs),
                joined(flags, baselineFlags),
                own),
            new GateRequest.Entry(
                candidate,
                launcher(candidateJdk, pinning),
                joined(args, candidateArgs),
                joined(flags, candidateFlags),
                own));
    entries
        .both()
        .filter(entry -> !entry.jvmArgs().isEmpty())
        .forEach(
            entry -> entry.launcher().requireValidFlags(ServerJar.withPort(entry.jvmArgs(), 0)));
    return entries;
  }

  /** If the suite has one jar among its servers, both sides are started as that one would be. */
  private static Optional<ServerSpec> soleJar(Plan plan) {
    List<ServerSpec> jars =
        plan.servers().stream()
            .filter(
                server -> server.own().filter(own -> own.kind() == OwnServer.Kind.JAR).isPresent())
            .toList();
    if (jars.size() != 1) {
      return Optional.empty();
    }
    if (jars.get(0).port().isPresent()) {
      throw new UsageException(
          "the gate runs two copies of '{0}' at once, so it cannot have a fixed port. Remove"
              + " 'port', and write {port} in the argument that sets it.",
          jars.get(0).name());
    }
    return Optional.of(jars.get(0));
  }

  private ServerLauncher launcher(@Nullable Path jdk, Optional<Pinning> pinning) {
    return new ServerLauncher(
        Home.find().path(),
        jdk == null ? jvm.jdk() : Jdk.require(jdk, Host.local()),
        List.of(),
        pinning,
        Address.LOOPBACK);
  }

  private static List<String> joined(List<String> common, List<String> own) {
    return Stream.concat(common.stream(), own.stream()).toList();
  }
}
