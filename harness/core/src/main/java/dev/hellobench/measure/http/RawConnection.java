package dev.hellobench.measure.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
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
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One connection, with every byte under our control. An HTTP library would hide what we check: it
 * sends no broken request, and it quietly reconnects.
 */
public final class RawConnection implements Closeable {
  static final Message BARE_LINE_FEED =
      Message.of("ended a line with \\n alone, where HTTP needs \\r\\n");

  private static final Pattern STATUS_LINE = Pattern.compile("HTTP/1\\.([01]) ([0-9]{3})( .*)?");
  private static final int MAX_HEAD_BYTES = 1 << 20;

  /** Far more than any expected body. The rest is read and dropped. */
  private static final int KEPT_BODY_BYTES = 1 << 20;

  private static final int READ_BYTES = 64 << 10;

  private final Socket socket;
  private final InputStream in;
  private final Duration timeout;
  private long answerStartNanos;
  private long headStartNanos;
  private int headBytes;
  private boolean forgiving;

  /** What came after the part of an answer that was read. */
  record Rest(long bytes, boolean closed) {}

  RawConnection(Socket socket, Duration timeout) throws IOException {
    this.socket = socket;
    this.in = new BufferedInputStream(socket.getInputStream());
    this.timeout = timeout;
  }

  /** From now on it takes a line that ends with a bare LF, as the load tools do. */
  RawConnection forgiving() {
    forgiving = true;
    return this;
  }

  public RawConnection send(String bytes) throws IOException {
    socket.getOutputStream().write(bytes.getBytes(ISO_8859_1));
    return this;
  }

  /** The next answer, with at most the first megabyte of its body. */
  public Reply receive() throws IOException {
    return receiveBody(receiveHead());
  }

  /** The next answer to such a request. */
  Reply receive(Request request) throws IOException {
    return request.asksForHeadAlone() ? receiveHead() : receive();
  }

  /** Sends again on a connection that should still be open. Empty if no answer comes. */
  Optional<Reply> followUp(String bytes, Request request) {
    try {
      return Optional.of(send(bytes).receive(request));
    } catch (IOException closed) {
      return Optional.empty();
    }
  }

  /** The status line and headers alone, as for a HEAD request. Interim answers are passed over. */
  Reply receiveHead() throws IOException {
    answerStartNanos = System.nanoTime();
    headBytes = 0;
    Reply head = readHead(false);
    while (head.isInterim()) {
      head = readHead(true);
    }
    return head;
  }

  /** Completes the answer that began with that head. */
  Reply receiveBody(Reply head) throws IOException {
    if (head.hasNoBody()) {
      return head;
    }
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    if (head.header("Transfer-Encoding").isPresent()) {
      readChunks(body);
    } else if (head.header("Content-Length").isPresent()) {
      readExactly(length(head.header("Content-Length").get(), 10), body);
    } else {
      readUpTo(Long.MAX_VALUE, body);
    }
    return head.withBody(body.toString(UTF_8));
  }

  /** The time since the first byte of the last answer, not counting its interim answers. */
  Duration sinceAnswerBegan() {
    return Durations.since(headStartNanos);
  }

  private Reply readHead(boolean followsInterim) throws IOException {
    hasMore();
    headStartNanos = System.nanoTime();
    String first = readLine();
    Matcher status = STATUS_LINE.matcher(first);
    if (!status.matches()) {
      throw new Fault("sent {0} where a line like 'HTTP/1.1 200 OK' belongs", Fault.quote(first));
    }
    Map<String, String> headers = new HashMap<>();
    for (String line = readLine(); !line.isEmpty(); line = readLine()) {
      int colon = line.indexOf(':');
      Fault.unless(
          colon > 0, "sent {0} where a header or an empty line belongs", Fault.quote(line));
      headers.put(
          line.substring(0, colon).toLowerCase(Locale.ROOT), line.substring(colon + 1).strip());
    }
    boolean http10 = status.group(1).equals("0");
    return new Reply(http10, Integer.parseInt(status.group(2)), headers, "", followsInterim);
  }

  /** All that the server sends until it closes the connection. */
  public String receiveRest() throws IOException {
    answerStartNanos = System.nanoTime();
    ByteArrayOutputStream rest = new ByteArrayOutputStream();
    readUpTo(Long.MAX_VALUE, rest);
    return rest.toString(UTF_8);
  }

  /** Whether a byte arrives within that time. It stays to be read. */
  boolean speaksWithin(Duration limit) throws IOException {
    socket.setSoTimeout((int) limit.toMillis());
    try {
      return hasMore();
    } catch (SocketTimeoutException silent) {
      return false;
    } finally {
      socket.setSoTimeout((int) timeout.toMillis());
    }
  }

  /**
   * Counts bytes until the server closes, or has sent those that it owes and is quiet that long.
   */
  Rest drain(long owedBytes, Duration quiet) throws IOException {
    answerStartNanos = System.nanoTime();
    byte[] dropped = new byte[READ_BYTES];
    long count = 0;
    try {
      for (int got = 0; got >= 0; count += Math.max(0, got)) {
        if (count >= owedBytes) {
          socket.setSoTimeout((int) quiet.toMillis());
        }
        requireTimeLeft();
        got = in.read(dropped);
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

  /** Disconnects like a client that crashes. */
  public void reset() throws IOException {
    socket.setSoLinger(true, 0);
    socket.close();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  private void readChunks(ByteArrayOutputStream body) throws IOException {
    for (long size = chunkSize(); size > 0; size = chunkSize()) {
      readExactly(size, body);
      readLine();
    }
    while (!readLine().isEmpty()) {
      // Trailers are not kept.
    }
  }

  private long chunkSize() throws IOException {
    headBytes = 1; // The limit is not on the sum of all chunks' sizes.
    return length(readLine().replaceFirst("\\s*;.*", ""), 16);
  }

  static long length(String text, int radix) throws Fault {
    String digits = radix == 10 ? "[0-9]{1,18}" : "\\p{XDigit}{1,15}";
    Fault.unless(text.matches(digits), "gave {0} as a length", Fault.quote(text));
    return Long.parseLong(text, radix);
  }

  private void readExactly(long length, ByteArrayOutputStream body) throws IOException {
    long count = readUpTo(length, body);
    if (count < length) {
      throw new Fault("announced {0} bytes, and closed the connection after {1}", length, count);
    }
  }

  /** Reads that many bytes, or up to the close, and returns their number. */
  private long readUpTo(long length, ByteArrayOutputStream body) throws IOException {
    byte[] piece = new byte[(int) Math.min(READ_BYTES, length)];
    long count = 0;
    while (count < length) {
      requireTimeLeft();
      int got = in.read(piece, 0, (int) Math.min(piece.length, length - count));
      if (got < 0) {
        break;
      }
      body.write(piece, 0, Math.min(got, KEPT_BODY_BYTES - body.size()));
      count += got;
    }
    return count;
  }

  private String readLine() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = read(); next != '\n'; next = read()) {
      Fault.unless(
          next >= 0,
          headBytes == 0
              ? "closed the connection without an answer"
              : "closed the connection in the middle of an answer");
      line.write(next);
    }
    String text = line.toString(ISO_8859_1);
    if (text.endsWith("\r")) {
      return text.substring(0, text.length() - 1);
    }
    if (!forgiving) {
      throw new Fault(BARE_LINE_FEED);
    }
    return text;
  }

  /** One byte of a line. */
  private int read() throws IOException {
    requireTimeLeft();
    int next = in.read();
    Fault.unless(next < 0 || ++headBytes <= MAX_HEAD_BYTES, "sent over 1 MB of headers");
    return next;
  }

  /** Waits for a byte, which stays to be read. False once the server has closed. */
  private boolean hasMore() throws IOException {
    in.mark(1);
    boolean more = in.read() >= 0;
    in.reset();
    return more;
  }

  /** Stops a server that sends very slowly, or never stops sending. */
  private void requireTimeLeft() throws Fault {
    Fault.unless(
        Durations.since(answerStartNanos).compareTo(timeout) < 0,
        "did not finish its answer in time");
  }
}
