package dev.hellobench.measure.http;

import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.security.cert.CertificateException;

/** A server did something wrong. The message says what, as a phrase: "answered 500, not 200". */
public final class Fault extends IOException {
  private static final long serialVersionUID = 1L;
  private static final int LONGEST_QUOTE = 70;

  Fault(String what) {
    super(what);
  }

  static void unless(boolean right, String what) throws Fault {
    if (!right) {
      throw new Fault(what);
    }
  }

  /** Any failure of an exchange, as such a phrase. */
  static String describe(IOException e) {
    if (e instanceof Fault) {
      return String.valueOf(e.getMessage());
    }
    if (e instanceof SocketTimeoutException) {
      return "did not answer in time";
    }
    if (e.getCause() instanceof CertificateException) {
      return "has a certificate that cannot be verified. For a self-signed one, add --insecure";
    }
    return e instanceof ConnectException
        ? "refused the connection"
        : "broke the connection (" + e.getMessage() + ")";
  }

  /** A server's own text, made short and harmless enough to print. */
  static String quote(String text) {
    String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + start.replace("\r", "\\r").replace("\n", "\\n").replaceAll("\\p{Cc}", "?") + "'";
  }
}
