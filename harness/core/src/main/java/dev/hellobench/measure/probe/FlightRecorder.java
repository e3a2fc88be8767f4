package dev.hellobench.measure.probe;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordingFile;

/** Samples a server's stacks with the JDK's Flight Recorder. */
public record FlightRecorder(Jdk jdk, TrialFolder trialFolder) {
  /** The time between two samples of the running threads. */
  public static final Duration PERIOD = Duration.ofMillis(2);

  /** The first Java that takes the recorder's settings on its command line. */
  public static final int OLDEST_JAVA = 17;

  private static final String EXECUTION = "jdk.ExecutionSample";
  private static final String ALLOCATION = "jdk.ObjectAllocationSample";
  private static final Duration LIMIT = Duration.ofSeconds(30);

  /**
   * What was sampled. The frames of a stack stand outermost first, between semicolons.
   *
   * @param running how many samples each stack has
   * @param allocatedBytes an estimate for each stack
   * @param allocationWeights the bytes that each of those samples stands for
   */
  public record Recording(
      Map<String, Long> running, Map<String, Long> allocatedBytes, List<Long> allocationWeights) {}

  /**
   * It records from the start, since starting it later would send warm code back to the compiler.
   * It takes stacks alone: the usual settings would also store the environment variables.
   */
  public static List<String> jvmFlags(boolean withAllocations) {
    String running =
        ",+%1$s#enabled=true,+%1$s#period=%2$sms".formatted(EXECUTION, PERIOD.toMillis());
    String allocating =
        ",+%1$s#enabled=true,+%1$s#stackTrace=true,+%1$s#throttle=1000/s".formatted(ALLOCATION);
    return List.of(
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:+DebugNonSafepoints",
        "-XX:FlightRecorderOptions=stackdepth=256",
        "-XX:StartFlightRecording=name=hellobench,settings=none"
            + running
            + (withAllocations ? allocating : ""));
  }

  /** Saves the recording of that process, and reads what was sampled since that time. */
  public Recording since(Instant from, long pid) throws IOException, TrialFailure {
    Instant until = Instant.now();
    Path recording = trialFolder.folder().resolve("profile.jfr").toAbsolutePath();
    save(pid, recording);
    Map<String, Long> running = new HashMap<>();
    Map<String, Long> allocated = new HashMap<>();
    List<Long> weights = new ArrayList<>();
    try (RecordingFile events = new RecordingFile(recording)) {
      while (events.hasMoreEvents()) {
        RecordedEvent event = events.readEvent();
        if (event.getStackTrace() == null
            || event.getStartTime().isBefore(from)
            || event.getStartTime().isAfter(until)) {
          continue;
        }
        if (event.getEventType().getName().equals(EXECUTION)) {
          running.merge(folded(event.getStackTrace()), 1L, Long::sum);
        } else if (event.getEventType().getName().equals(ALLOCATION)) {
          allocated.merge(folded(event.getStackTrace()), event.getLong("weight"), Long::sum);
          weights.add(event.getLong("weight"));
        }
      }
    }
    return new Recording(running, allocated, weights);
  }

  private void save(long pid, Path recording) throws IOException, TrialFailure {
    Optional<String> jcmd = jdk.program("jcmd");
    if (jcmd.isEmpty()) {
      throw new TrialFailure("this Java has no jcmd to fetch the recording. Use a full JDK.");
    }
    // jcmd splits its arguments again, at spaces.
    String quote = recording.toString().contains("'") ? "\"" : "'";
    String file = "filename=" + quote + recording + quote;
    List<String> command =
        List.of(jcmd.get(), Long.toString(pid), "JFR.stop", "name=hellobench", file);
    try (ChildProcess saving = trialFolder.start("Save the flight recording", command, "jfr")) {
      if (!saving.endsWithin(LIMIT) || !Files.isRegularFile(recording)) {
        throw new TrialFailure(
            "jcmd could not save the recording. See jfr.txt in the profile's folder.");
      }
    }
  }

  private static String folded(RecordedStackTrace stack) {
    Deque<String> frames = new ArrayDeque<>();
    for (RecordedFrame frame : stack.getFrames()) {
      if (frame.getMethod() != null && !frame.getMethod().isHidden()) {
        frames.addFirst(frame.getMethod().getType().getName() + "." + frame.getMethod().getName());
      }
    }
    if (stack.isTruncated() || frames.isEmpty()) {
      frames.addFirst("...");
    }
    return String.join(";", frames);
  }
}
