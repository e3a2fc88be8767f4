package dev.hellobench.gate;

import dev.hellobench.model.Setback;
import dev.hellobench.process.Output;
import java.io.IOException;
import java.nio.file.Path;

/** Ends a build or a match before it has a verdict of the usual kind. */
final class Mishap extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Setback setback;

  Mishap(Setback.Kind kind, String reason, Path log) throws IOException {
    super(reason);
    this.setback = new Setback(kind, reason, Output.tail(log));
  }

  Setback setback() {
    return setback;
  }
}
