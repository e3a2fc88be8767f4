package dev.hellobench.host;

import dev.hellobench.host.process.CommandOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A machine on which we run programs: this one, or one that the user named. */
public sealed interface Host permits LocalHost, SshHost {
  static Host local() {
    return new LocalHost();
  }

  default boolean isLocal() {
    return this instanceof LocalHost;
  }

  String name();

  int cores();

  /** The Java that it has without being told of one. */
  Jdk jdk();

  /** Runs a short command to its end. Empty if it cannot be started or does not end. */
  Optional<CommandOutput> run(List<String> command);

  /** What the command printed, if it succeeded. */
  default Optional<String> outputOf(List<String> command) {
    return run(command).filter(output -> output.exitCode() == 0).map(CommandOutput::text);
  }

  /** Finds a program as a shell there would. */
  Optional<String> find(String program);

  /** What a file or folder of ours is called there, once it has been {@link #supply supplied}. */
  String nameOf(Path file);

  /** Copies a file or folder there, unless it is there already. */
  void supply(Path file) throws IOException;

  /** Puts a small file where commands run. Here they run in the trial's folder, which has it. */
  default void put(Path file) throws IOException {}

  /** The reverse, for text. A file that was not written there is not written here. */
  default void fetch(Path file) throws IOException {}

  /** A process and its descendants, parents first. Empty if it is gone. */
  List<Long> family(long pid);

  /** The file that a process was started from. */
  Optional<String> executable(long pid);

  Optional<Duration> cpu(long pid);

  /** The longest time since the last call for which it slept or was stopped. */
  Duration takeLongestPause();

  /** How often the connection to it has broken. */
  default int timesLost() {
    return 0;
  }
}
