package dev.hellobench.gate;

import dev.hellobench.command.Home;
import dev.hellobench.command.JvmOptions;
import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.stats.Sides;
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

  Sides<GateRequest.Entry> entries(Optional<Pinning> pinning) {
    return new Sides<>(
        new GateRequest.Entry(
            baseline,
            launcher(baselineJdk, baselineFlags, pinning),
            joined(serverArgs, baselineArgs)),
        new GateRequest.Entry(
            candidate,
            launcher(candidateJdk, candidateFlags, pinning),
            joined(serverArgs, candidateArgs)));
  }

  private ServerLauncher launcher(
      @Nullable Path jdk, List<String> ownFlags, Optional<Pinning> pinning) {
    List<String> flags = joined(jvm.args(), ownFlags);
    ServerLauncher launcher =
        new ServerLauncher(
            Home.find().path(),
            jdk == null ? jvm.jdk() : Jdk.require(jdk, Host.local()),
            flags,
            pinning,
            Address.LOOPBACK);
    if (!flags.isEmpty()) {
      launcher.requireValidFlags(ServerJar.withPort(flags, 0));
    }
    return launcher;
  }

  private static List<String> joined(List<String> common, List<String> own) {
    return Stream.concat(common.stream(), own.stream()).toList();
  }
}
