package dev.hellobench.host;

import dev.hellobench.host.process.CommandOutput;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The machine that the harness runs on. */
record LocalHost() implements Host {
  @Override
  public String name() {
    return "localhost";
  }

  @Override
  public int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Override
  public Jdk jdk() {
    return Jdk.current();
  }

  @Override
  public Optional<CommandOutput> run(List<String> command) {
    return CommandOutput.of(command);
  }

  @Override
  public Optional<String> find(String program) {
    return Programs.onPath(program).map(Path::toString);
  }

  @Override
  public String nameOf(Path file) {
    return file.toAbsolutePath().normalize().toString();
  }

  @Override
  public void supply(Path file) {}

  @Override
  public List<Long> family(long pid) {
    return ProcessHandle.of(pid).stream()
        .flatMap(root -> Stream.concat(Stream.of(root), root.descendants()))
        .map(ProcessHandle::pid)
        .toList();
  }

  @Override
  public Optional<String> executable(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().command());
  }

  @Override
  public Optional<Duration> cpu(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().totalCpuDuration());
  }

  @Override
  public Duration takeLongestPause() {
    return PauseDetector.OF_THIS_MACHINE.takeLongest();
  }
}
