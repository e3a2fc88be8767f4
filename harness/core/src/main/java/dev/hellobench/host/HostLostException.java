package dev.hellobench.host;

import dev.hellobench.text.Message;
import java.io.IOException;

/** The connection to another machine broke. */
public final class HostLostException extends IOException {
  private static final long serialVersionUID = 1L;

  private final String host;

  public HostLostException(String host) {
    super(reason(host).english());
    this.host = host;
  }

  public Message reason() {
    return reason(host);
  }

  public static Message reason(String host) {
    return Message.of("the connection to {0} was lost. Check that machine and the network.", host);
  }
}
