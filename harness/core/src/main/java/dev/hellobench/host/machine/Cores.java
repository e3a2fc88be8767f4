package dev.hellobench.host.machine;

import dev.hellobench.host.Platform;
import dev.hellobench.host.Programs;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TrialFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Gives server and load tool separate cores. That needs Linux, taskset and at least two cores. */
public final class Cores {
  private static final Duration MOVE_LIMIT = Duration.ofSeconds(10);
  private static final int MOVE_ATTEMPTS = 5;

  private Cores() {}

  /** Half of the cores that we may use for each side, or empty where pinning cannot be done. */
  public static Optional<Pinning> split() {
    if (Platform.current() != Platform.LINUX || Programs.onPath("taskset").isEmpty()) {
      return Optional.empty();
    }
    List<Integer> allowed =
        SystemFiles.lines(Path.of("/proc/self/status")).stream()
            .filter(line -> line.startsWith("Cpus_allowed_list:"))
            .flatMap(line -> parseList(line.substring(line.indexOf(':') + 1)).stream())
            .toList();
    // availableProcessors() follows a container's CPU quota, which the list of cores does not show.
    return split(allowed, Runtime.getRuntime().availableProcessors(), Cores::firstSibling)
        .filter(pinning -> canPinTo(pinning.toolCores()));
  }

  /** Hardware threads of one physical core slow each other, so they go to the same side. */
  static Optional<Pinning> split(
      List<Integer> allowed, int quota, Function<Integer, Integer> physicalCore) {
    List<Integer> usable =
        allowed.stream().sorted(Comparator.comparing(physicalCore)).limit(quota).toList();
    if (usable.size() < 2) {
      return Optional.empty();
    }
    int cut = usable.size() / 2;
    if (cut > 1
        && physicalCore.apply(usable.get(cut - 1)).equals(physicalCore.apply(usable.get(cut)))) {
      cut--;
    }
    return Optional.of(new Pinning(usable.subList(0, cut), usable.subList(cut, usable.size())));
  }

  /** The words that make a command run on those cores. */
  public static List<String> prefix(List<Integer> cores) {
    return List.of(taskset(), "-c", Pinning.list(cores));
  }

  /** Moves every thread of a running process to those cores. Returns whether that worked. */
  public static boolean move(String purpose, long pid, List<Integer> cores, TrialFolder trialFolder)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(taskset(), "-a", "-p", "-c", Pinning.list(cores), Long.toString(pid))
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    // taskset gives up if one of the threads ends while it is at work.
    for (int attempt = 0; attempt < MOVE_ATTEMPTS; attempt++) {
      try (ChildProcess taskset = trialFolder.start(purpose, builder)) {
        if (taskset.endsWithin(MOVE_LIMIT) && taskset.exitCode() == 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Reads the kernel's notation: 0-3,8. */
  static List<Integer> parseList(String text) {
    List<Integer> cores = new ArrayList<>();
    for (String part : text.strip().split(",", -1)) {
      String[] ends = part.split("-", -1);
      IntStream.rangeClosed(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
          .forEach(cores::add);
    }
    return cores;
  }

  private static int firstSibling(int core) {
    Path siblings =
        Path.of("/sys/devices/system/cpu/cpu" + core + "/topology/thread_siblings_list");
    return SystemFiles.firstLine(siblings).map(line -> parseList(line).get(0)).orElse(core);
  }

  private static boolean canPinTo(List<Integer> cores) {
    return CommandOutput.ofSuccess(taskset(), "-c", Pinning.list(cores), "true").isPresent();
  }

  private static String taskset() {
    return Programs.onPath("taskset").map(Path::toString).orElse("taskset");
  }
}
