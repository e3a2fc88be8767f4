package dev.hellobench.run;

import java.io.IOException;
import java.nio.file.Path;

/**
 * The run's folder takes no more. The trial that met this is not stored, as it may have failed of
 * it.
 */
final class DiskFullException extends IOException {
  private static final long serialVersionUID = 1L;

  DiskFullException(Path folder) {
    super(folder + ": the disk is full");
  }
}
