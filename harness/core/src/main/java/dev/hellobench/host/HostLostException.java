package dev.hellobench.host;

import dev.hellobench.text.Message;

/** The connection to another machine broke. */
public final class HostLostException extends HostException {
  private static final long serialVersionUID = 1L;

  public HostLostException(String host) {
    super(reason(host));
  }

  public static Message reason(String host) {
    return Message.of("the connection to {0} was lost. Check that machine and the network.", host);
  }
}
