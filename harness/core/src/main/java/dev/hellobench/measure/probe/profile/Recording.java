package dev.hellobench.measure.probe.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;

/**
 * What a profiler has sampled. The frames of a stack stand outermost first, between semicolons.
 *
 * @param running how many samples each stack has
 * @param allocatedBytes an estimate for each stack
 * @param allocationWeights the bytes that each of those samples stands for
 */
public record Recording(
    Map<String, Long> running, Map<String, Long> allocatedBytes, List<Long> allocationWeights) {
  static final String EXECUTION = "jdk.ExecutionSample";
  static final String ALLOCATION = "jdk.ObjectAllocationSample";

  // Each profiler has its own event for an allocation, and its own field for the bytes.
  private static final Map<String, String> WEIGHT_FIELDS =
      Map.of(ALLOCATION, "weight", "jdk.ObjectAllocationInNewTLAB", "tlabSize");

  // These get a new name in each JVM.
  private static final Pattern GENERATED = Pattern.compile("\\$\\$Lambda|LambdaForm\\$");

  static Recording read(Path file, Instant from, Instant until) throws IOException {
    Recording recording = new Recording(new HashMap<>(), new HashMap<>(), new ArrayList<>());
    try (RecordingFile events = new RecordingFile(file)) {
      while (events.hasMoreEvents()) {
        RecordedEvent event = events.readEvent();
        if (event.getStartTime().isAfter(from)
            && event.getStartTime().isBefore(until)
            && event.getStackTrace() != null) {
          recording.add(event);
        }
      }
    }
    return recording;
  }

  public long runningSamples() {
    return running.values().stream().mapToLong(Long::longValue).sum();
  }

  private void add(RecordedEvent event) {
    String type = event.getEventType().getName();
    String weightField = WEIGHT_FIELDS.get(type);
    if (type.equals(EXECUTION)) {
      running.merge(folded(event.getStackTrace(), event.getThread("sampledThread")), 1L, Long::sum);
    } else if (weightField != null) {
      allocatedBytes.merge(
          folded(event.getStackTrace(), event.getThread()), event.getLong(weightField), Long::sum);
      allocationWeights.add(event.getLong(weightField));
    }
  }

  /** Without Java frames, the thread's name stands for the stack, as in [GC Thread]. */
  private static String folded(RecordedStackTrace stack, @Nullable RecordedThread thread) {
    Deque<String> frames = new ArrayDeque<>();
    for (RecordedFrame frame : stack.getFrames()) {
      RecordedMethod method = frame.getMethod();
      if (method != null && isWrittenInJava(method)) {
        frames.addFirst(method.getType().getName() + "." + method.getName());
      }
    }
    if (frames.isEmpty() && thread != null && thread.getOSName() != null) {
      return "[" + thread.getOSName().replaceFirst("[-#.;].*", "") + "]";
    }
    if (stack.isTruncated() || frames.isEmpty()) {
      frames.addFirst("...");
    }
    return String.join(";", frames);
  }

  /** async-profiler gives native functions a return type without a name. */
  private static boolean isWrittenInJava(RecordedMethod method) {
    return !method.isHidden()
        && !method.getDescriptor().endsWith(")L;")
        && !GENERATED.matcher(method.getType().getName()).find();
  }
}
