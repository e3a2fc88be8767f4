package dev.hellobench.importer.read;

/** An output gives no result. The message is a cause and a remedy, in the reader's language. */
public final class NoResultException extends Exception {
  private static final long serialVersionUID = 1L;

  private final int line;

  public NoResultException(int line, String reason) {
    super(reason);
    this.line = line;
  }

  int line() {
    return line;
  }
}
