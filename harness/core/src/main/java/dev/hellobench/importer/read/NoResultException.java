package dev.hellobench.importer.read;

import dev.hellobench.text.Message;

/** An output gives no result. The reason has the cause and the remedy. */
public final class NoResultException extends Exception {
  private static final long serialVersionUID = 1L;

  private final int line;
  private final Message reason;

  public NoResultException(int line, Message reason) {
    super(reason.english());
    this.reason = reason;
    this.line = line;
  }

  Message reason() {
    return reason;
  }

  int line() {
    return line;
  }
}
