package dev.hellobench.generator;

import java.io.IOException;

/** The end of a response cannot be found, so its connection cannot be used again. */
final class MalformedResponseException extends IOException {
  private static final long serialVersionUID = 1L;

  private final ErrorKind kind;

  MalformedResponseException(ErrorKind kind, String message) {
    super(message);
    this.kind = kind;
  }

  ErrorKind kind() {
    return kind;
  }
}
