package dev.hellobench.run;

import java.io.IOException;
import java.nio.file.Path;

/** The disk is full. The current trial is not stored, because that may have made it fail. */
final class DiskFullException extends IOException {
  private static final long serialVersionUID = 1L;

  DiskFullException(Path folder) {
    super(folder + ": the disk is full");
  }
}
