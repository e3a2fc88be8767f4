package dev.hellobench.common.http;

import dev.hellobench.common.endpoint.Answer;

/** An answer as one client is to get it, and what becomes of the connection afterwards. */
public record Response(Answer answer, boolean withBody, Then then) {

  /** What follows a response. */
  public enum Then {
    KEEP_OPEN(""),
    /** HTTP/1.0 clients assume a close unless they are told otherwise. */
    KEEP_OPEN_AND_SAY_SO("Connection: keep-alive\r\n"),
    CLOSE("Connection: close\r\n"),
    /** Closing over unread bytes resets the connection, and the client may lose the response. */
    DRAIN_AND_CLOSE("Connection: close\r\n"),
    /** The textbook mistake: the client is left to find out. */
    CLOSE_UNANNOUNCED("");

    private final String header;

    Then(String header) {
      this.header = header;
    }

    String header() {
      return header;
    }

    public boolean keepsOpen() {
      return this == KEEP_OPEN || this == KEEP_OPEN_AND_SAY_SO;
    }
  }

  /** Head and body in one piece: sent apart, the body can wait 40 ms for a delayed ACK. */
  public byte[] toBytes() {
    Outbox outbox = new Outbox();
    outbox.add(this);
    return outbox.toBytes();
  }
}
