package dev.hellobench.host;

import dev.hellobench.text.Message;
import java.io.IOException;

/** An I/O error in our own words, which can be stored and then shown in any language. */
public class HostException extends IOException {
  private static final long serialVersionUID = 1L;
  private final Message reason;

  public HostException(Message reason) {
    super(reason.text());
    this.reason = reason;
  }

  /** A value for a message: our own words if the error has them, or else those of the system. */
  public static Object reasonOf(Exception e) {
    return e instanceof HostException ours ? ours.reason : String.valueOf(e.getMessage());
  }

  public Message reason() {
    return reason;
  }
}
