package dev.hellobench.common.http;

import static dev.hellobench.common.http.RefusedRequestException.malformed;

import dev.hellobench.common.endpoint.Status;
import java.nio.ByteBuffer;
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

  private final LineBuffer line = new LineBuffer();
  private final RequestHead head = new RequestHead();
  private Expecting expecting = Expecting.REQUEST_LINE;
  private int headBytes;
  private long bytesToSkip;

  /** Consumes input up to the end of the next request. Returns null if more must arrive first. */
  public @Nullable Request next(ByteBuffer input) throws RefusedRequestException {
    while (input.hasRemaining() && expecting != Expecting.NOTHING) {
      if (bytesToSkip > 0) {
        skip(input);
      } else if (readLine(input)) {
        expecting = afterLine();
        line.clear();
      }
    }
    if (expecting != Expecting.NOTHING) {
      return null;
    }
    expecting = Expecting.REQUEST_LINE;
    headBytes = 0;
    return head.toRequest();
  }

  private Expecting afterLine() throws RefusedRequestException {
    return switch (expecting) {
      case REQUEST_LINE -> afterRequestLine();
      case HEADER -> afterHeader();
      case CHUNK_SIZE -> afterChunkSize();
      case CHUNK_END -> afterChunk();
      case TRAILER -> line.isEmpty() ? Expecting.NOTHING : Expecting.TRAILER;
      case BODY, CHUNK, NOTHING -> throw new IllegalStateException(expecting + " has no lines");
    };
  }

  private Expecting afterRequestLine() throws RefusedRequestException {
    if (line.isEmpty()) {
      return Expecting.REQUEST_LINE; // Some clients send an extra line break after a body.
    }
    head.begin(line);
    return Expecting.HEADER;
  }

  private Expecting afterHeader() throws RefusedRequestException {
    if (!line.isEmpty()) {
      head.addHeader(line);
      return Expecting.HEADER;
    }
    head.finish();
    if (head.isBodyPending()) {
      return Expecting.NOTHING;
    }
    if (head.isChunked()) {
      headBytes = 0;
      return Expecting.CHUNK_SIZE;
    }
    bytesToSkip = head.contentLength();
    return bytesToSkip > 0 ? Expecting.BODY : Expecting.NOTHING;
  }

  private Expecting afterChunkSize() throws RefusedRequestException {
    Matcher size = CHUNK_SIZE_LINE.matcher(line.text(0));
    if (!size.matches()) {
      throw malformed("A chunk starts with its size in hexadecimal");
    }
    bytesToSkip = Long.parseLong(size.group(1), 16);
    headBytes = 0;
    return bytesToSkip > 0 ? Expecting.CHUNK : Expecting.TRAILER;
  }

  private Expecting afterChunk() throws RefusedRequestException {
    if (!line.isEmpty()) {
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

  /** Adds input to the current line. Returns true if the line is now complete. */
  private boolean readLine(ByteBuffer input) throws RefusedRequestException {
    int start = input.position();
    boolean whole = line.readFrom(input);
    headBytes += input.position() - start;
    if (headBytes > MAX_HEAD_BYTES) {
      Status status =
          expecting == Expecting.REQUEST_LINE ? Status.URI_TOO_LONG : Status.HEADERS_TOO_LARGE;
      throw new RefusedRequestException(
          status, "The request line and headers may take " + MAX_HEAD_BYTES + " bytes");
    }
    // Checked after the size limit, so that the error does not depend on how the line was split.
    if (whole && line.hasControlCharacter()) {
      throw malformed("A line holds a stray control character");
    }
    return whole;
  }
}
