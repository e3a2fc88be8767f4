package dev.hellobench.host;

import com.sun.management.OperatingSystemMXBean;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.process.CommandOutput;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import oshi.SystemInfo;

/** The machine that the harness runs on. */
record LocalHost(
    Optional<String> givenName,
    Platform platform,
    HostFiles files,
    HostProcesses processes,
    HostNetwork network,
    HostJdks jdks)
    implements Host {
  static final Host INSTANCE =
      new LocalHost(
          Optional.empty(),
          Platform.current(),
          new LocalFiles(),
          new LocalProcesses(),
          new LocalNetwork(),
          new LocalJdks());

  @Override
  public int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Override
  public Machine describe() {
    return Machine.ofThisMachine();
  }

  /** In a container, Java gives its limit as the total, and the system's own figure is too high. */
  @Override
  public long availableMemory() {
    long total =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    return Math.min(total, new SystemInfo().getHardware().getMemory().getAvailable());
  }

  @Override
  public Optional<CommandOutput> run(List<String> command) {
    return CommandOutput.of(command);
  }

  @Override
  public Duration clockAhead() {
    return Duration.ZERO;
  }

  @Override
  public Duration takeLongestPause() {
    return PauseDetector.OF_THIS_MACHINE.takeLongest();
  }

  /** The files of this machine. Nothing is copied, and commands run in the trial's folder. */
  private static final class LocalFiles implements HostFiles {

    @Override
    public String nameOf(Path file) {
      return file.toAbsolutePath().normalize().toString();
    }

    /** A relative path keeps the user's folders out of a stored run. */
    @Override
    public String nameOf(Path file, Path relative) {
      return relative.toString();
    }

    @Override
    public String outputFor(Path ours) {
      return ours.toAbsolutePath().toString();
    }

    @Override
    public Optional<Path> program(String name) {
      return Programs.onPath(name);
    }

    @Override
    public String workFolder(Path base, Optional<String> directory) {
      return base.resolve(directory.orElse("")).toString();
    }

    @Override
    public Optional<Path> directPath(String name) {
      return Optional.of(Path.of(name));
    }
  }
}
