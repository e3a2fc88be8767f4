package dev.hellobench.common.http;

import dev.hellobench.common.endpoint.Answer;

/** An answer for one client, and what happens to the connection afterwards. */
public record Response(Answer answer, boolean withBody, Then then) {

  /** What happens to the connection after the response. */
  public enum Then {
    KEEP_OPEN(""),
    /** HTTP/1.0 clients assume a close unless they are told otherwise. */
    KEEP_OPEN_ANNOUNCED("Connection: keep-alive\r\n"),
    CLOSE("Connection: close\r\n"),
    /**
     * Reads the remaining input first. Closing with unread bytes resets the connection, and the
     * client may lose the response.
     */
    DRAIN_AND_CLOSE("Connection: close\r\n"),
    /** The textbook mistake: close without telling the client. */
    CLOSE_UNANNOUNCED("");

    private final String header;

    Then(String header) {
      this.header = header;
    }

    String header() {
      return header;
    }

    public boolean keepsOpen() {
      return this == KEEP_OPEN || this == KEEP_OPEN_ANNOUNCED;
    }
  }

  /** Head and body in one array. In two writes, the body can wait 40 ms for a delayed ACK. */
  public byte[] toBytes() {
    ResponseBuffer output = new ResponseBuffer();
    output.add(this);
    return output.toBytes();
  }
}
