package dev.hellobench.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.CommandOutput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A real process under test, with its two streams kept apart. */
public final class Execution implements AutoCloseable {
  public static final Path HOME = Path.of("../..").toAbsolutePath().normalize();
  public static final Duration PATIENCE = Duration.ofMinutes(2);
  static final Path JAR = HOME.resolve("harness/core/target/hellobench.jar");

  private final Path out = Files.createTempFile("hellobench-test", ".out");
  private final Path err = Files.createTempFile("hellobench-test", ".err");
  private final Path lock = Path.of(out + ".lock");
  private final ChildProcess child;

  /** All that a finished process leaves. */
  public record Ended(int exitCode, String out, String err) {}

  /** In English, whatever the language of the system. */
  public Execution(ProcessBuilder builder) throws IOException {
    this(builder, "en");
  }

  /** With that value of HELLOBENCH_LANG. An empty one leaves the choice to the locale. */
  public Execution(ProcessBuilder builder, String language) throws IOException {
    builder.environment().put("HELLOBENCH_LANG", language);
    // Tests run side by side. What a test has set itself is left alone.
    if (isInherited(builder, "HELLOBENCH_LOCK")) {
      builder.environment().put("HELLOBENCH_LOCK", lock.toString());
    }
    // With one of these set, every JVM prints an extra line.
    Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .filter(name -> isInherited(builder, name))
        .forEach(builder.environment()::remove);
    child =
        new ChildProcesses()
            .start(builder.redirectOutput(out.toFile()).redirectError(err.toFile()));
  }

  private static boolean isInherited(ProcessBuilder builder, String variable) {
    return Objects.equals(builder.environment().get(variable), System.getenv(variable));
  }

  public static ProcessBuilder hellobench(Path directory, String... args) {
    return hellobench(ClassArchive.FLAGS, directory, args);
  }

  /** With these flags in place of the class archive, which a benchmark must not have. */
  public static ProcessBuilder hellobench(List<String> jvmFlags, Path directory, String... args) {
    List<String> command =
        new ArrayList<>(
            List.of(Jdk.current().java(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(jvmFlags);
    command.addAll(List.of("-jar", JAR.toString()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).directory(directory.toFile());
  }

  public static Ended run(ProcessBuilder builder) throws IOException {
    try (Execution execution = new Execution(builder)) {
      return execution.awaitEnd();
    }
  }

  public Ended awaitEnd() throws IOException {
    assertThat(child.endsWithin(PATIENCE)).as("the process ends").isTrue();
    return new Ended(child.exitCode(), out(), err());
  }

  /** Waits until it has said that on standard error. */
  public void awaitSaying(String words) throws IOException {
    await()
        .pollInterval(Duration.ofMillis(20))
        .atMost(PATIENCE)
        .until(() -> err().contains(words) || !child.isAlive());
    assertThat(err()).contains(words);
  }

  /** One that nobody has collected yet counts as alive, but has no command any more. */
  public static void assertAllEndWithin(Duration limit, List<ProcessHandle> processes) {
    await()
        .atMost(limit)
        .untilAsserted(
            () ->
                assertThat(
                        processes.stream()
                            .filter(ProcessHandle::isAlive)
                            .flatMap(each -> each.info().commandLine().stream()))
                    .isEmpty());
  }

  public String out() throws IOException {
    return CommandOutput.read(out).replace("\r\n", "\n");
  }

  /** As a terminal with that code page shows it. */
  public String out(Charset codePage) throws IOException {
    return new String(Files.readAllBytes(out), codePage).replace("\r\n", "\n");
  }

  public String err() throws IOException {
    return CommandOutput.read(err).replace("\r\n", "\n");
  }

  public ProcessHandle handle() {
    return child.handle();
  }

  @Override
  public void close() {
    child.close();
    out.toFile().delete();
    err.toFile().delete();
    lock.toFile().delete();
  }
}
