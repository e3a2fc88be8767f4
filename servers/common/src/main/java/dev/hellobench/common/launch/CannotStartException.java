package dev.hellobench.common.launch;

/** A reason not to start that the user can remove. The message names the cause and the remedy. */
public final class CannotStartException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CannotStartException(String message) {
    super(message);
  }
}
