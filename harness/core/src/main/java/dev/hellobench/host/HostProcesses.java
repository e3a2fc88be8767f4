package dev.hellobench.host;

import dev.hellobench.host.process.ChildProcess;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Starts and watches the processes of a host. Start them through {@code ChildProcesses}. The
 * default ways to start suit a host that keeps the input open, and ends whole groups anyway.
 */
public interface HostProcesses {
  /** Makes the builder's command run in that folder, with those variables added. */
  ProcessBuilder configure(
      ProcessBuilder builder, Optional<String> folder, Map<String, String> variables);

  /**
   * Starts a command that gets no input.
   *
   * @param sshOptions such as tunnels, which last as long as the command
   */
  ChildProcess start(ProcessBuilder builder, List<String> sshOptions) throws IOException;

  /** Starts a command that reads what we write to it. */
  default ChildProcess startWithInput(ProcessBuilder builder) throws IOException {
    return start(builder, List.of());
  }

  /** Starts a command whose own children end with it, or with the harness. */
  default ChildProcess startAsGroup(ProcessBuilder builder) throws IOException {
    return start(builder, List.of());
  }

  /** A process and its descendants, parents first. Empty if it is gone. */
  List<Long> family(long pid);

  /** The file that a process was started from. */
  Optional<String> executable(long pid);

  /** On Linux: the text of these files in {@code /proc/PID}, for each process that still lives. */
  String procFiles(List<Long> pids, String... names);

  /** On Linux: the lines of {@code /proc/stat} that give the times of the cores. */
  String coreTimes() throws IOException;

  /** The CPU time of these processes together. Empty if they are gone. */
  Optional<Duration> cpu(List<Long> pids);

  /** By how much a reading of {@link #cpu} may be off. */
  Duration clockStep();

  /**
   * On Linux: a line for each thread of these processes, with the path and the text of its file of
   * that name, joined by a colon.
   */
  String threadFiles(List<Long> pids, String name);

  /** The CPU time of each thread of these processes, by the thread's id. */
  Map<Long, Long> threadMillis(List<Long> pids);

  /** The limit on open files of a process that we start, if it is known. */
  default Optional<Long> mostOpenFiles() {
    return Optional.empty();
  }
}
