package dev.hellobench.measure.load;

import dev.hellobench.text.Message;

/** A tool's output holds no result: the tool gave up, or the text is cut off or something else. */
public final class UnreadableOutputException extends Exception {
  private static final long serialVersionUID = 1L;

  private final Message reason;

  public UnreadableOutputException(Message reason) {
    super(reason.english());
    this.reason = reason;
  }

  public UnreadableOutputException(String template, Object... values) {
    this(Message.of(template, values));
  }

  public Message reason() {
    return reason;
  }
}
