package dev.hellobench.common.launch;

/** A problem at start-up that the user can fix. The message gives the cause and the remedy. */
public final class CannotStartException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CannotStartException(String message) {
    super(message);
  }
}
