package dev.hellobench.measure.probe.profile;

import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.probe.ServerUse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The JDK's own profiler. It works on every system, but sees only running Java code. */
public final class FlightRecorder extends StackSampler {
  private static final Duration PERIOD = Duration.ofMillis(2);
  private static final int FIRST_WITH_SETTINGS_AS_FLAGS = 17;

  private final boolean withAllocations;

  public FlightRecorder(boolean withAllocations) {
    this.withAllocations = withAllocations;
  }

  /** It takes stacks alone: the usual settings would also store the environment variables. */
  @Override
  public List<String> jvmFlags() {
    String running =
        ",+%1$s#enabled=true,+%1$s#period=%2$sms".formatted(Recording.EXECUTION, PERIOD.toMillis());
    String allocating =
        ",+%1$s#enabled=true,+%1$s#stackTrace=true,+%1$s#throttle=1000/s"
            .formatted(Recording.ALLOCATION);
    return List.of(
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:+DebugNonSafepoints",
        "-XX:FlightRecorderOptions=stackdepth=256",
        "-XX:StartFlightRecording=name=hellobench,settings=none"
            + running
            + (withAllocations ? allocating : ""));
  }

  @Override
  public int oldestJava() {
    return FIRST_WITH_SETTINGS_AS_FLAGS;
  }

  /** It also samples threads that wait for a core, so its periods can add up to too much. */
  @Override
  public Duration sampledCpu(long samples, Optional<ServerUse> use) {
    Duration periods = PERIOD.multipliedBy(samples);
    return Collections.min(List.of(periods, use.map(ServerUse::userCpu).orElse(periods)));
  }

  @Override
  Path file(TrialFolder trialFolder) {
    return trialFolder.folder().resolve("profile.jfr");
  }

  @Override
  List<String> stopCommand(Path file) {
    return List.of("JFR.stop", "name=hellobench", "filename=" + quoted(file));
  }
}
