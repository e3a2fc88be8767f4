package dev.hellobench.measure.probe.profile;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.probe.ServerUse;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A profiler in a server's JVM. It runs from the start: starting it later would send warm code back
 * to the compiler.
 */
public abstract sealed class StackSampler implements AutoCloseable
    permits AsyncProfiler, FlightRecorder {
  private static final Duration LIMIT = Duration.ofSeconds(30);

  /** The best one for this system, which samples both CPU time and allocation. */
  public static StackSampler best() throws IOException {
    Optional<URL> library = AsyncProfiler.libraryForThisSystem();
    return library.isPresent()
        ? new AsyncProfiler(library.get())
        : new FlightRecorder(/* withAllocations= */ true);
  }

  public abstract List<String> jvmFlags();

  public abstract int oldestJava();

  /** The CPU time that so many samples stand for, in a server that used that much. */
  public abstract Duration sampledCpu(long samples, Optional<ServerUse> use) throws TrialFailure;

  abstract Path file(TrialFolder trialFolder);

  /** The words for jcmd that stop it, and leave the recording in that file. */
  abstract List<String> stopCommand(Path file);

  /** Stops it in that process, and reads what it has sampled since that time. */
  public Recording since(Instant from, Jdk jdk, long pid, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    Instant until = Instant.now();
    Optional<String> jcmd = jdk.program("jcmd");
    if (jcmd.isEmpty()) {
      throw new TrialFailure("this Java has no jcmd to fetch the recording. Use a full JDK.");
    }
    Path file = file(trialFolder).toAbsolutePath();
    List<String> command = new ArrayList<>(List.of(jcmd.get(), Long.toString(pid)));
    String output = jdk.host().files().outputFor(file);
    command.addAll(stopCommand(Path.of(output)));
    try (ChildProcess saving = trialFolder.start("Save the recording", command, "jfr")) {
      boolean saved = saving.endsWithin(LIMIT);
      jdk.host().files().collect(output, file);
      if (!saved || !Files.isRegularFile(file)) {
        throw new TrialFailure(
            "jcmd could not save the recording. See jfr.txt in the profile's folder.");
      }
    }
    return Recording.read(file, from, until);
  }

  /** jcmd splits its arguments again, at spaces. */
  static String quoted(Path file) {
    String quote = file.toString().contains("'") ? "\"" : "'";
    return quote + file + quote;
  }

  @Override
  public void close() {}
}
