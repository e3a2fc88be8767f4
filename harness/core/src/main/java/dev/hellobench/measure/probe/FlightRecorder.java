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
  /**
   * It records from the start, since starting it later would send warm code back to the compiler.
   * It takes stacks alone: the usual settings would also store the environment variables.
   */
  public static final List<String> JVM_FLAGS =
      List.of(
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:+DebugNonSafepoints",
          "-XX:FlightRecorderOptions=stackdepth=256",
          "-XX:StartFlightRecording=name=hellobench,settings=none,+jdk.ExecutionSample#enabled=true,+jdk.ExecutionSample#period=2ms");

  private static final Duration LIMIT = Duration.ofSeconds(30);

  /** Saves the recording, and counts the stacks that were sampled in that time. */
  public Map<String, Long> stacksBetween(Instant from, Instant until, long pid)
      throws IOException, TrialFailure {
    Path recording = trialFolder.folder().resolve("profile.jfr").toAbsolutePath();
    save(pid, recording);
    Map<String, Long> stacks = new HashMap<>();
    try (RecordingFile events = new RecordingFile(recording)) {
      while (events.hasMoreEvents()) {
        RecordedEvent event = events.readEvent();
        if (event.getEventType().getName().equals("jdk.ExecutionSample")
            && event.getStackTrace() != null
            && event.getStartTime().isAfter(from)
            && event.getStartTime().isBefore(until)) {
          stacks.merge(folded(event.getStackTrace()), 1L, Long::sum);
        }
      }
    }
    return stacks;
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
