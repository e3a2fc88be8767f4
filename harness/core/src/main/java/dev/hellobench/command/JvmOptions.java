package dev.hellobench.command;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.Jdks;
import dev.hellobench.host.process.Environment;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the Java that is measured. */
public final class JvmOptions {
  @Option(
      names = "--jdk",
      paramLabel = "HOME",
      description = "The JDK to measure on. Default: the one that runs hellobench.")
  private @Nullable Path jdk;

  @Option(
      names = "--jvm-arg",
      paramLabel = "ARG",
      description = "One more flag for the measured JVM. May be repeated.")
  private List<String> args = new ArrayList<>();

  public Jdk jdk() {
    return jdk(Host.local());
  }

  public Jdk jdk(Host host) {
    return jdk == null ? host.jdks().standard() : Jdks.require(jdk, host);
  }

  public List<String> args() {
    SecretResolver.requireSetIn(args);
    return args;
  }

  /** Java has just said that it picked them up, which holds for the harness alone. */
  public static void tellOfInheritedOnes() {
    Set<String> names = Environment.inheritedJvmOptions().keySet();
    if (!names.isEmpty()) {
      Terminal.tell(
          tr(
              "The options in {0} are kept from the measured JVMs. To pass one on, use --jvm-arg.",
              Messages.listed(List.copyOf(names))));
    }
  }
}
