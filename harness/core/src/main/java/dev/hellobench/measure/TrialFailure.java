package dev.hellobench.measure;

/** Ends one trial without a figure. The run goes on. */
public final class TrialFailure extends Exception {
  private static final long serialVersionUID = 1L;

  private final String reason;

  public TrialFailure(String reason) {
    super(reason);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}
