package dev.hellobench.host;

import dev.hellobench.host.machine.Machine;
import dev.hellobench.host.process.CommandOutput;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A machine on which we run programs: this one, or one that the user named. Two hosts are equal if
 * they are reached in the same way.
 */
public interface Host {
  static Host local() {
    return LocalHost.INSTANCE;
  }

  /** The name that the user gave it. Empty for this machine, which messages need not name. */
  Optional<String> givenName();

  default String name() {
    return givenName().orElse("localhost");
  }

  Platform platform();

  int cores();

  Machine describe();

  /** The memory that new programs can take without swapping, in bytes. */
  long availableMemory();

  HostFiles files();

  HostProcesses processes();

  HostNetwork network();

  HostJdks jdks();

  /** Runs a short command to its end. Empty if it cannot be started or does not end. */
  Optional<CommandOutput> run(List<String> command);

  /** What the command printed, if it succeeded. */
  default Optional<String> outputOf(List<String> command) {
    return run(command).filter(output -> output.exitCode() == 0).map(CommandOutput::text);
  }

  /** How far its clock is ahead of ours. */
  Duration clockAhead() throws IOException;

  /** The longest time since the last call for which it slept or was stopped. */
  Duration takeLongestPause();

  /** How often the connection to it has broken. */
  default int timesLost() {
    return 0;
  }

  default void disconnect() {}
}
