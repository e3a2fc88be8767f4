package dev.hellobench.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** The files of a host, and copying between it and this machine. */
public interface HostFiles {

  /** Copies a file or folder of ours to the host, unless it is there already. */
  default void upload(Path file) throws IOException {}

  /** The host's path for a file or folder that was {@link #upload uploaded}. */
  String nameOf(Path file);

  /**
   * The same for a command that starts in the hellobench folder.
   *
   * @param relative the file's path from that folder
   */
  default String nameOf(Path file, Path relative) {
    return nameOf(file);
  }

  /** Puts a small file of the trial's folder where the host's commands run. */
  default void put(Path file) throws IOException {}

  /** The reverse, for text. A file that was not written there is not written here. */
  default void fetch(Path file) throws IOException {}

  /** The path to give a program that does not run in the trial's folder, for our file. */
  String outputFor(Path ours) throws IOException;

  /** Brings what has been written to that {@link #outputFor output} into our file. */
  default void collect(String output, Path ours) throws IOException {}

  /** Removes the host's copy of that output. */
  default void discard(String output) {}

  /** Finds a program on the PATH. The result is the word that starts it on this host. */
  Optional<Path> program(String name);

  /**
   * The folder that a suite file's {@code directory} means on this host.
   *
   * @param base the folder of the suite file
   */
  String workFolder(Path base, Optional<String> directory);

  /** A path by which the harness can open a file of the host directly, if there is one. */
  default Optional<Path> directPath(String name) {
    return Optional.empty();
  }
}
