package dev.hellobench.contract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.model.Durations;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One connection, with every byte under our control. An HTTP library would hide what we check: it
 * sends no broken request, and it quietly reconnects.
 */
public final class Wire implements Closeable {
  static final String BARE_LINE_FEED = "ended a line with \\n alone, where HTTP needs \\r\\n";

  private static final Pattern STATUS_LINE = Pattern.compile("HTTP/1\\.([01]) ([0-9]{3})( .*)?");
  private static final int MAX_ANSWER_BYTES = 16 << 20;

  private final Socket socket;
  private final InputStream in;
  private final Duration timeout;
  private long answerStartNanos;
  private int answerBytes;
  private boolean forgiving;

  /** What came after the part of an answer that was read. */
  record Rest(int bytes, boolean closed) {}

  Wire(Socket socket, Duration timeout) throws IOException {
    this.socket = socket;
    this.in = new BufferedInputStream(socket.getInputStream());
    this.timeout = timeout;
  }

  /** From now on it takes a line that ends with a bare LF, as the load tools do. */
  Wire forgiving() {
    forgiving = true;
    return this;
  }

  public Wire send(String bytes) throws IOException {
    socket.getOutputStream().write(bytes.getBytes(ISO_8859_1));
    return this;
  }

  public Reply receive() throws IOException {
    Reply head = receiveHead();
    if (head.hasNoBody()) {
      return head;
    }
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    if (head.header("Transfer-Encoding").isPresent()) {
      readChunks(body);
    } else if (head.header("Content-Length").isPresent()) {
      readExactly(length(head.header("Content-Length").get(), 10), body);
    } else {
      return head.withBody(receiveRest());
    }
    return head.withBody(body.toString(UTF_8));
  }

  /** The status line and headers alone, as for a HEAD request. */
  public Reply receiveHead() throws IOException {
    answerStartNanos = System.nanoTime();
    answerBytes = 0;
    String first = readLine();
    Matcher status = STATUS_LINE.matcher(first);
    Fault.unless(
        status.matches(),
        "sent " + Fault.quote(first) + " where a line like 'HTTP/1.1 200 OK' belongs");
    Map<String, String> headers = new HashMap<>();
    for (String line = readLine(); !line.isEmpty(); line = readLine()) {
      int colon = line.indexOf(':');
      Fault.unless(
          colon > 0, "sent " + Fault.quote(line) + " where a header or an empty line belongs");
      headers.put(
          line.substring(0, colon).toLowerCase(Locale.ROOT), line.substring(colon + 1).strip());
    }
    return new Reply(status.group(1).equals("0"), Integer.parseInt(status.group(2)), headers, "");
  }

  /** All that the server sends until it closes the connection. */
  public String receiveRest() throws IOException {
    answerStartNanos = System.nanoTime();
    ByteArrayOutputStream rest = new ByteArrayOutputStream();
    for (int next = read(); next >= 0; next = read()) {
      rest.write(next);
    }
    return rest.toString(UTF_8);
  }

  /** Whether a byte arrives within that time. It stays to be read. */
  boolean speaksWithin(Duration limit) throws IOException {
    socket.setSoTimeout((int) limit.toMillis());
    try {
      in.mark(1);
      boolean spoke = in.read() >= 0;
      in.reset();
      return spoke;
    } catch (SocketTimeoutException silent) {
      return false;
    } finally {
      socket.setSoTimeout((int) timeout.toMillis());
    }
  }

  /**
   * Counts bytes until the server closes, or has sent those that it owes and is quiet that long.
   */
  Rest drain(int owedBytes, Duration quiet) throws IOException {
    answerStartNanos = System.nanoTime();
    int count = 0;
    try {
      for (int next = 0; next >= 0; count += next < 0 ? 0 : 1) {
        if (count == owedBytes) {
          socket.setSoTimeout((int) quiet.toMillis());
        }
        next = read();
      }
      return new Rest(count, true);
    } catch (SocketTimeoutException silent) {
      socket.setSoTimeout((int) timeout.toMillis());
      return new Rest(count, false);
    } catch (SocketException reset) {
      return new Rest(count, true);
    }
  }

  /** Tells the server that no further request will come. */
  void hangUp() throws IOException {
    socket.shutdownOutput();
  }

  /** Vanishes, as a client does that crashes. */
  public void reset() throws IOException {
    socket.setSoLinger(true, 0);
    socket.close();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  private void readChunks(ByteArrayOutputStream body) throws IOException {
    for (int size = chunkSize(); size > 0; size = chunkSize()) {
      readExactly(size, body);
      readLine();
    }
    String trailer = readLine();
    while (!trailer.isEmpty()) {
      trailer = readLine();
    }
  }

  private int chunkSize() throws IOException {
    return length(readLine().replaceFirst("\\s*;.*", ""), 16);
  }

  static int length(String text, int radix) throws Fault {
    Fault.unless(
        text.matches(radix == 10 ? "[0-9]{1,9}" : "\\p{XDigit}{1,7}"),
        "gave " + Fault.quote(text) + " as a length");
    return Integer.parseInt(text, radix);
  }

  private void readExactly(int length, ByteArrayOutputStream body) throws IOException {
    for (int count = 0; count < length; count++) {
      int next = read();
      if (next < 0) {
        throw new Fault("announced " + length + " bytes, and closed the connection after " + count);
      }
      body.write(next);
    }
  }

  private String readLine() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = read(); next != '\n'; next = read()) {
      Fault.unless(
          next >= 0,
          answerBytes == 0
              ? "closed the connection without an answer"
              : "closed the connection in the middle of an answer");
      line.write(next);
    }
    String text = line.toString(ISO_8859_1);
    if (text.endsWith("\r")) {
      return text.substring(0, text.length() - 1);
    }
    Fault.unless(forgiving, BARE_LINE_FEED);
    return text;
  }

  /** One byte. A server that drips or floods cannot keep us here. */
  private int read() throws IOException {
    Fault.unless(
        Durations.since(answerStartNanos).compareTo(timeout) < 0,
        "did not finish its answer in time");
    int next = in.read();
    Fault.unless(next < 0 || ++answerBytes <= MAX_ANSWER_BYTES, "sent an answer of over 16 MB");
    return next;
  }
}
