package dev.hellobench.common.launch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Ends this process once another is gone, so that a killed harness leaves nothing running. */
public final class ExitWithPid {
  private static final Duration POLL = Duration.ofMillis(500);

  // The harness uses the variable, so that the commands it records still work once it is gone.
  @Option(
      names = "--exit-with-pid",
      defaultValue = "${env:HELLOBENCH_EXIT_WITH_PID}",
      showDefaultValue = CommandLine.Help.Visibility.NEVER,
      paramLabel = "PID",
      description = "Exit once that process is gone.")
  private @Nullable Long given;

  public void watchIfGiven() {
    if (given != null) {
      watch(given);
    }
  }

  public static void watch(long pid) {
    Optional<ProcessHandle> owner = ProcessHandle.of(pid);
    Thread watcher = new Thread(() -> exitAfter(owner), "exit-with-pid");
    watcher.setDaemon(true);
    watcher.start();
  }

  // ProcessHandle.onExit() also polls for a process that is not our child, but as rarely as every 5
  // s.
  private static void exitAfter(Optional<ProcessHandle> owner) {
    while (owner.filter(ExitWithPid::isAlive).isPresent()) {
      LockSupport.parkNanos(POLL.toNanos());
    }
    System.exit(0);
  }

  // On Linux, isAlive() opens a file, and so is false whenever we are out of file descriptors.
  private static boolean isAlive(ProcessHandle process) {
    Path entry = Path.of("/proc", Long.toString(process.pid()));
    // One that has ended is listed until its parent collects it, but has no directory any more.
    return Files.exists(entry) ? !Files.notExists(entry.resolve("cwd")) : process.isAlive();
  }
}
