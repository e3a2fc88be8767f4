package dev.hellobench.common.http;

import static dev.hellobench.common.http.RefusedRequestException.malformed;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.hellobench.common.endpoint.Status;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the requests in one connection's bytes. TCP is a stream: a read may bring half a request or
 * three of them, so the parser remembers where it stopped. No endpoint takes a body, so bodies are
 * skipped.
 */
public final class RequestParser {
  public static final int MAX_HEAD_BYTES = 8192;

  private static final Pattern CHUNK_SIZE_LINE = Pattern.compile("([0-9a-fA-F]{1,15})[ \t]*(;.*)?");

  private enum Expecting {
    REQUEST_LINE,
    HEADER,
    BODY,
    CHUNK_SIZE,
    CHUNK,
    CHUNK_END,
    TRAILER,
    NOTHING
  }

  private Expecting expecting = Expecting.REQUEST_LINE;
  private @Nullable RequestHead head;
  private byte[] line = new byte[128];
  private int lineLength;
  private int headBytes;
  private long bytesToSkip;

  /** Consumes input up to the end of the next request. Returns null if more must arrive first. */
  public @Nullable Request next(ByteBuffer input) throws RefusedRequestException {
    while (input.hasRemaining() && expecting != Expecting.NOTHING) {
      if (bytesToSkip > 0) {
        skip(input);
      } else if (readLine(input)) {
        expecting = afterLine(takeLine());
      }
    }
    if (expecting != Expecting.NOTHING) {
      return null;
    }
    expecting = Expecting.REQUEST_LINE;
    headBytes = 0;
    return requireNonNull(head).toRequest();
  }

  private Expecting afterLine(String text) throws RefusedRequestException {
    return switch (expecting) {
      case REQUEST_LINE -> afterRequestLine(text);
      case HEADER -> afterHeader(requireNonNull(head), text);
      case CHUNK_SIZE -> afterChunkSize(text);
      case CHUNK_END -> afterChunk(text);
      case TRAILER -> text.isEmpty() ? Expecting.NOTHING : Expecting.TRAILER;
      case BODY, CHUNK, NOTHING -> throw new IllegalStateException(expecting + " has no lines");
    };
  }

  private Expecting afterRequestLine(String text) throws RefusedRequestException {
    if (text.isEmpty()) {
      return Expecting.REQUEST_LINE; // Some clients end a body with a spare line break.
    }
    head = new RequestHead(text);
    return Expecting.HEADER;
  }

  private Expecting afterHeader(RequestHead current, String text) throws RefusedRequestException {
    if (!text.isEmpty()) {
      current.addHeader(text);
      return Expecting.HEADER;
    }
    current.finish();
    if (current.isBodyPending()) {
      return Expecting.NOTHING;
    }
    if (current.isChunked()) {
      headBytes = 0;
      return Expecting.CHUNK_SIZE;
    }
    bytesToSkip = current.contentLength();
    return bytesToSkip > 0 ? Expecting.BODY : Expecting.NOTHING;
  }

  private Expecting afterChunkSize(String text) throws RefusedRequestException {
    Matcher size = CHUNK_SIZE_LINE.matcher(text);
    if (!size.matches()) {
      throw malformed("A chunk starts with its size in hexadecimal");
    }
    bytesToSkip = Long.parseLong(size.group(1), 16);
    headBytes = 0;
    return bytesToSkip > 0 ? Expecting.CHUNK : Expecting.TRAILER;
  }

  private static Expecting afterChunk(String text) throws RefusedRequestException {
    if (!text.isEmpty()) {
      throw malformed("A chunk is longer than its size says");
    }
    return Expecting.CHUNK_SIZE;
  }

  private void skip(ByteBuffer input) {
    int count = (int) Math.min(bytesToSkip, input.remaining());
    input.position(input.position() + count);
    bytesToSkip -= count;
    if (bytesToSkip == 0) {
      expecting = expecting == Expecting.BODY ? Expecting.NOTHING : Expecting.CHUNK_END;
    }
  }

  /** Adds input to the current line, and tells whether that line is now whole. */
  private boolean readLine(ByteBuffer input) throws RefusedRequestException {
    while (input.hasRemaining()) {
      if (++headBytes > MAX_HEAD_BYTES) {
        Status status =
            expecting == Expecting.REQUEST_LINE ? Status.URI_TOO_LONG : Status.HEADERS_TOO_LARGE;
        throw new RefusedRequestException(
            status, "The request line and headers may take " + MAX_HEAD_BYTES + " bytes");
      }
      byte next = input.get();
      if (next == '\n') {
        return true;
      }
      if (lineLength == line.length) {
        line = Arrays.copyOf(line, 2 * lineLength);
      }
      line[lineLength++] = next;
    }
    return false;
  }

  private String takeLine() throws RefusedRequestException {
    int length = lineLength > 0 && line[lineLength - 1] == '\r' ? lineLength - 1 : lineLength;
    lineLength = 0;
    String text = new String(line, 0, length, ISO_8859_1);
    if (text.indexOf('\r') >= 0 || text.indexOf('\0') >= 0) {
      throw malformed("A line holds a stray control character");
    }
    return text;
  }
}
