package dev.hellobench.gate;

import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.nio.file.Path;

/** Ends a build or a match before it has a verdict of the usual kind. */
public final class GateException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient GateProblem setback;

  public GateException(GateProblem.Kind kind, Message reason, Path log) throws IOException {
    super(reason.english());
    this.setback = new GateProblem(kind, reason, CommandOutput.tail(log));
  }

  GateProblem setback() {
    return setback;
  }
}
