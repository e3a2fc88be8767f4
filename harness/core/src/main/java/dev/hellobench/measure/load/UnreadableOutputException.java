package dev.hellobench.measure.load;

/** A tool's output holds no result: the tool gave up, or the text is cut off or something else. */
public final class UnreadableOutputException extends Exception {
  private static final long serialVersionUID = 1L;

  public UnreadableOutputException(String message) {
    super(message);
  }
}
