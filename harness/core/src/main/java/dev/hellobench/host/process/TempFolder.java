package dev.hellobench.host.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder that only this user can enter, and that is gone once it is closed. */
public final class TempFolder implements AutoCloseable {
  private final Path path;

  public TempFolder() throws IOException {
    path = Files.createTempDirectory("hellobench");
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() {
    HeldFiles.remove(path);
  }
}
