package dev.hellobench.generator;

import java.io.IOException;

/** An answer whose end cannot be found, so that its connection is of no further use. */
final class MalformedAnswerException extends IOException {
  private static final long serialVersionUID = 1L;

  private final ErrorKind kind;

  MalformedAnswerException(ErrorKind kind, String message) {
    super(message);
    this.kind = kind;
  }

  ErrorKind kind() {
    return kind;
  }
}
