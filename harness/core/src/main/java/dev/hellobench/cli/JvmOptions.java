package dev.hellobench.cli;

import static dev.hellobench.language.Words.tr;

import dev.hellobench.language.Words;
import dev.hellobench.machine.Jdks;
import dev.hellobench.process.Environment;
import dev.hellobench.process.Host;
import dev.hellobench.process.Jdk;
import dev.hellobench.suite.Revealing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the Java that is measured. */
final class JvmOptions {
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

  Jdk jdk() {
    return jdk(Host.local());
  }

  Jdk jdk(Host host) {
    return jdk == null ? host.jdk() : Jdks.require(jdk, host);
  }

  List<String> args() {
    Revealing.requireSetIn(args);
    return args;
  }

  /** Java has just said that it picked them up, which holds for the harness alone. */
  static void tellOfInheritedOnes() {
    Set<String> names = Environment.inheritedJvmOptions().keySet();
    if (!names.isEmpty()) {
      Lines.tell(
          tr(
              "The options in {0} are kept from the measured JVMs. To pass one on, use --jvm-arg.",
              Words.listed(List.copyOf(names))));
    }
  }
}
