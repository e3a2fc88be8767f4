package dev.hellobench.host;

import java.io.IOException;

/** The connection to another machine broke. The message is a reason for a trial to fail. */
public final class HostLostException extends IOException {
  private static final long serialVersionUID = 1L;

  public HostLostException(String host) {
    super(reason(host));
  }

  public static String reason(String host) {
    return "the connection to " + host + " was lost. Check that machine and the network.";
  }
}
