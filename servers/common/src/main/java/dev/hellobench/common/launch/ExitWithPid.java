package dev.hellobench.common.launch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Exits when another process ends, so that a killed harness leaves nothing running. */
public final class ExitWithPid {
  private static final Duration POLL = Duration.ofMillis(500);
  private static final boolean LINUX = System.getProperty("os.name", "").startsWith("Linux");

  // The harness uses the variable, so the commands that it records contain no outdated PID.
  @Option(
      names = "--exit-with-pid",
      defaultValue = "${env:HELLOBENCH_EXIT_WITH_PID}",
      showDefaultValue = CommandLine.Help.Visibility.NEVER,
      paramLabel = "PID",
      description = "Exit when the process with this PID ends.")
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

  // ProcessHandle.onExit() is too slow: it may check another process only every 5 seconds.
  private static void exitAfter(Optional<ProcessHandle> owner) {
    while (owner.filter(ExitWithPid::isAlive).isPresent()) {
      LockSupport.parkNanos(POLL.toNanos());
    }
    System.exit(0);
  }

  // On Linux, isAlive() opens a file, so it returns false when we run out of file descriptors.
  private static boolean isAlive(ProcessHandle process) {
    Path entry = Path.of("/proc", Long.toString(process.pid()));
    // An ended process stays in /proc until its parent collects it, but it has no "cwd" entry.
    return (LINUX && Files.exists(entry))
        ? !Files.notExists(entry.resolve("cwd"))
        : process.isAlive();
  }
}
