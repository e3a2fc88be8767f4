package dev.hellobench.gate;

import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.host.process.ServerLog;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.nio.file.Path;

/** A build or a measurement failed, so there are no figures to judge. */
public final class GateException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient GateProblem problem;

  public GateException(GateProblem.Kind kind, Message reason, Path log) throws IOException {
    super(reason.english());
    this.problem = new GateProblem(kind, reason, ServerLog.excerpt(log));
  }

  GateProblem problem() {
    return problem;
  }
}
