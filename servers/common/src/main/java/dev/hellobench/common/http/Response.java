package dev.hellobench.common.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Status;
import java.util.Arrays;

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

    public boolean keepsOpen() {
      return this == KEEP_OPEN || this == KEEP_OPEN_AND_SAY_SO;
    }
  }

  /** Head and body in one piece: sent apart, the body can wait 40 ms for a delayed ACK. */
  public byte[] toBytes() {
    Status status = answer.status();
    String allow =
        status == Status.METHOD_NOT_ALLOWED ? "Allow: " + Endpoints.ALLOWED_METHODS + "\r\n" : "";
    String text =
        "HTTP/1.1 "
            + status.code()
            + " "
            + status.reason()
            + "\r\nContent-Type: "
            + answer.contentType()
            + "\r\nContent-Length: "
            + answer.body().length
            + "\r\nDate: "
            + HttpDate.now()
            + "\r\n"
            + allow
            + then.header
            + "\r\n";
    byte[] head = text.getBytes(ISO_8859_1);
    if (!withBody) {
      return head;
    }
    byte[] whole = Arrays.copyOf(head, head.length + answer.body().length);
    System.arraycopy(answer.body(), 0, whole, head.length, answer.body().length);
    return whole;
  }
}
