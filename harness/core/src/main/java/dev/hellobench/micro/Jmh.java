package dev.hellobench.micro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.Environment;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The jar of the benchmarks, and how it is started. JMH is never on the harness's class path.
 *
 * @param home the hellobench folder
 * @param flags for JMH's JVM, which passes them on to each fork
 */
public record Jmh(Path home, Jdk jdk, List<String> flags, MicroTiming timing) {
  private static final Path JAR = Path.of("harness", "micro", "target", "micro.jar");
  private static final String PROFILER = "dev.hellobench.micro.ProcessProfiler";

  /** The version that the build wrote down. */
  public static String version() throws IOException {
    try (InputStream in = requireNonNull(Jmh.class.getResourceAsStream("/jmh-version.txt"))) {
      return new String(in.readAllBytes(), UTF_8).strip();
    }
  }

  public void requireBuilt() {
    if (!Files.isRegularFile(home.resolve(JAR))) {
      throw new UsageException(
          "the microbenchmarks are not built: {0} is missing. Run 'mvn verify' in {1}.",
          home.resolve(JAR), home);
    }
  }

  /** Why this JDK cannot run that benchmark, if it cannot. */
  public Optional<Message> obstacle(MicroBenchmark benchmark) {
    return jdk.version().obstacleTo(benchmark.minimumJava());
  }

  public List<String> command(MicroBenchmark benchmark) {
    String iteration = timing.iteration().toMillis() + "ms";
    List<String> command = new ArrayList<>(List.of(jdk.java()));
    command.addAll(flags);
    // JMH takes a pattern. The $ keeps out other methods whose names begin alike.
    command.addAll(List.of("-jar", JAR.toString(), benchmark.method() + "$"));
    command.addAll(List.of("-f", Integer.toString(timing.forks())));
    command.addAll(List.of("-wi", Integer.toString(timing.warmUpIterations()), "-w", iteration));
    command.addAll(List.of("-i", Integer.toString(timing.iterations()), "-r", iteration));
    command.addAll(List.of("-foe", "true", "-prof", PROFILER)); // foe: fail on error
    return command;
  }

  /** JMH started from this writes its results to that file, and ends if the harness is killed. */
  ProcessBuilder process(MicroBenchmark benchmark, Path json) {
    ProcessBuilder builder =
        Environment.plain(new ProcessBuilder(command(benchmark))).directory(home.toFile());
    builder.environment().put("HELLOBENCH_JMH_JSON", json.toAbsolutePath().toString());
    return ChildProcesses.endingWithUs(builder);
  }
}
