package dev.hellobench.measure;

import dev.hellobench.text.Message;

/** Ends one trial without a figure. The run goes on. */
public class TrialFailure extends Exception {
  private static final long serialVersionUID = 1L;
  private final Message reason;

  public TrialFailure(Message reason) {
    super(reason.english());
    this.reason = reason;
  }

  public TrialFailure(String template, Object... values) {
    this(Message.of(template, values));
  }

  public Message reason() {
    return reason;
  }
}
