package dev.hellobench.host;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.sun.management.OperatingSystemMXBean;
import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.HeldFiles;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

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
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    long available =
        Oshi.ask(info -> info.getHardware().getMemory().getAvailable())
            .orElseGet(system::getFreeMemorySize);
    return Math.min(system.getTotalMemorySize(), available);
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

    /** On Windows, jcmd garbles a path that is not ASCII, as a user's own folders may be. */
    @Override
    public String outputFor(Path ours) {
      String name = ours.toAbsolutePath().toString();
      if (Platform.current() != Platform.WINDOWS || US_ASCII.newEncoder().canEncode(name)) {
        return name;
      }
      return Path.of(
              Objects.toString(System.getenv("SystemRoot"), "C:\\Windows"),
              "Temp",
              "hellobench-" + UUID.randomUUID())
          .toString();
    }

    @Override
    public void collect(String output, Path ours) throws IOException {
      Path written = Path.of(output);
      if (!written.equals(ours.toAbsolutePath()) && Files.exists(written)) {
        HeldFiles.copy(written, ours);
        HeldFiles.remove(written);
      }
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
