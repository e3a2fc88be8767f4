package dev.hellobench.measure.probe.profile;

import dev.hellobench.host.Platform;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.probe.ServerUse;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/**
 * async-profiler, for Linux and macOS. Unlike the Flight Recorder, it also sees the collector, and
 * the time that a method spends in native code and in the kernel.
 */
final class AsyncProfiler extends StackSampler {
  private static final int FIRST_TO_SAMPLE_ALLOCATION = 11;

  // The recording has the JVM's flags and properties, which may be secret, so it is not kept.
  private final TempFolder folder = new TempFolder();
  private final Path library = folder.path().resolve("libasyncProfiler.so");
  private final Path recording = folder.path().resolve("profile.jfr");

  AsyncProfiler(URL packedLibrary) throws IOException {
    FileUtils.copyURLToFile(packedLibrary, library.toFile());
  }

  static Optional<URL> libraryForThisSystem() {
    String processor =
        System.getProperty("os.arch", "").replace("amd64", "x64").replace("aarch64", "arm64");
    String system =
        Platform.current() == Platform.MACOS
            ? "macos"
            : Platform.current().name().toLowerCase(Locale.ROOT) + "-" + processor;
    return Optional.ofNullable(
        AsyncProfiler.class.getResource("/" + system + "/libasyncProfiler.so"));
  }

  /**
   * The event itimer needs no rights, so it also works in a container. cstack=vm also finds the
   * caller of the JVM's built-in routines, such as SHA-256.
   */
  @Override
  public List<String> jvmFlags() {
    return List.of(
        "-agentpath:"
            + library
            + "=start,event=itimer,interval=1ms,alloc=128k,cstack=vm,file="
            + recording);
  }

  @Override
  public int oldestJava() {
    return FIRST_TO_SAMPLE_ALLOCATION;
  }

  @Override
  public Duration sampledCpu(long samples, Optional<ServerUse> use) throws TrialFailure {
    return use.orElseThrow(
            () -> new TrialFailure("a server could not be measured under the profiler."))
        .cpu();
  }

  @Override
  Path file(TrialFolder trialFolder) {
    return recording;
  }

  @Override
  List<String> stopCommand(Path file) {
    return List.of("JVMTI.agent_load", quoted(library), "stop");
  }

  @Override
  public void close() {
    folder.close();
  }
}
