package dev.hellobench.text;

/** A mistake that the user can put right. The message names the cause and the remedy. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UsageException(String message) {
    super(message);
  }
}
