package dev.hellobench.measure.probe;

import java.io.IOException;
import java.util.Optional;

/** Watches a server during the measured window. Closing it ends whatever it started. */
public interface Probe<T> extends AutoCloseable {

  /** Returns once the first sample is taken. */
  void start() throws IOException;

  /** What happened since the start. Empty if this probe could not see it. */
  Optional<T> finish() throws IOException;

  @Override
  default void close() {}
}
