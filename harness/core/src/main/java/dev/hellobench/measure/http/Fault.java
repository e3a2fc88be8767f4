package dev.hellobench.measure.http;

import dev.hellobench.text.Message;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.security.cert.CertificateException;

/** A server did something wrong. The phrase says what: "answered 500, not 200". */
class Fault extends IOException {
  private static final long serialVersionUID = 1L;
  private static final int LONGEST_QUOTE = 70;
  private final Message phrase;

  Fault(Message phrase) {
    super(phrase.english());
    this.phrase = phrase;
  }

  Fault(String template, Object... values) {
    this(Message.of(template, values));
  }

  static void unless(boolean right, String template, Object... values) throws Fault {
    if (!right) {
      throw new Fault(template, values);
    }
  }

  /** Any failure of an exchange, as such a phrase. */
  static Message describe(IOException e) {
    if (e instanceof Fault fault) {
      return fault.phrase;
    }
    if (e instanceof SocketTimeoutException) {
      return Message.of("did not answer in time");
    }
    if (e.getCause() instanceof CertificateException) {
      return Message.of(
          "has a certificate that cannot be verified. For a self-signed one, add --insecure");
    }
    return e instanceof ConnectException
        ? Message.of("refused the connection")
        : Message.of("broke the connection ({0})", String.valueOf(e.getMessage()));
  }

  /** A server's own text, made short and harmless enough to print. */
  static String quote(String text) {
    String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + start.replace("\r", "\\r").replace("\n", "\\n").replaceAll("\\p{Cc}", "?") + "'";
  }
}
