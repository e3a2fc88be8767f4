package dev.hellobench.command;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.Environment;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the Java that is measured. */
public final class JvmOptions {
  @Option(
      names = "--jdk",
      paramLabel = "HOME",
      description = "The folder of the JDK to measure. Default: the JDK that runs hellobench.")
  private @Nullable String jdk;

  @Option(
      names = "--jvm-arg",
      paramLabel = "ARG",
      description = "An extra flag for the measured JVM. Can be repeated.")
  private List<String> args = new ArrayList<>();

  public Optional<String> jdkFolder() {
    return Optional.ofNullable(jdk);
  }

  public Jdk jdk() {
    return jdk(jdkFolder(), Host.local());
  }

  /** The JDK in that folder, or else the host's default JDK. */
  public static Jdk jdk(Optional<String> folder, Host host) {
    return folder.map(name -> Jdk.require(Path.of(name), host)).orElseGet(host.jdks()::standard);
  }

  public List<String> args() {
    SecretResolver.requireSetIn(args);
    return args;
  }

  /** Java prints "Picked up ..." for these options, but only the harness gets them. */
  public static void tellOfInheritedOnes() {
    Set<String> names = Environment.inheritedJvmOptions().map(Map::keySet).orElse(Set.of());
    if (!names.isEmpty()) {
      Terminal.tell(
          tr(
              "The measured JVMs do not get the options in {0}. To pass one on, use --jvm-arg.",
              Messages.listed(List.copyOf(names))));
    }
  }
}
