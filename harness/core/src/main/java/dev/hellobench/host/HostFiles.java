package dev.hellobench.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** The files of a host, and copying between it and this machine. */
public interface HostFiles {
  /** A file that a program on the host writes for us. */
  interface Output extends AutoCloseable {
    /** The path to give that program. */
    String name();

    /** Brings what has been written so far into our own file. */
    default void collect() throws IOException {}

    @Override
    default void close() {}
  }

  /** Copies a file or folder of ours to the host, unless it is there already. */
  void upload(Path file) throws IOException;

  /** The host's path for a file or folder that was {@link #upload uploaded}. */
  String nameOf(Path file);

  /**
   * The same for a command that starts in the hellobench folder.
   *
   * @param relative the file's path from that folder
   */
  String nameOf(Path file, Path relative);

  /** Puts a small file of the trial's folder where the host's commands run. */
  void put(Path file) throws IOException;

  /** The reverse, for text. A file that was not written there is not written here. */
  void fetch(Path file) throws IOException;

  /** For a program that does not run in the trial's folder, and whose output goes into ours. */
  Output outputFor(Path ours) throws IOException;

  /** Finds a program on the PATH. The result is the word that starts it on this host. */
  Optional<Path> program(String name);

  /**
   * The folder that a suite file's {@code directory} means on this host.
   *
   * @param base the folder of the suite file
   */
  String workFolder(Path base, Optional<String> directory);

  /** A path by which the harness can open a file of the host directly, if there is one. */
  Optional<Path> directPath(String name);
}
