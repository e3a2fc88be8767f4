package dev.hellobench.ingest;

/** An output gives no result. The message is a cause and a remedy, in the reader's language. */
final class NoResultException extends Exception {
  private static final long serialVersionUID = 1L;

  private final int line;

  NoResultException(int line, String reason) {
    super(reason);
    this.line = line;
  }

  int line() {
    return line;
  }
}
