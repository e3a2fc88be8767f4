package dev.hellobench.host;

import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.machine.Machines;
import dev.hellobench.host.process.CommandOutput;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The machine that the harness runs on. */
record LocalHost() implements Host {
  @Override
  public Optional<String> givenName() {
    return Optional.empty();
  }

  @Override
  public Platform platform() {
    return Platform.current();
  }

  @Override
  public int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Override
  public Machine describe() {
    return Machines.describe();
  }

  @Override
  public HostFiles files() {
    return new LocalFiles();
  }

  @Override
  public HostProcesses processes() {
    return new LocalProcesses();
  }

  @Override
  public HostNetwork network() {
    return new LocalNetwork();
  }

  @Override
  public HostJdks jdks() {
    return new LocalJdks();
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
}
