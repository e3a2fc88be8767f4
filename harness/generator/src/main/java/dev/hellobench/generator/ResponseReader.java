package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Parses the HTTP/1.x responses on one connection. They may arrive in pieces of any size. It stores
 * no body, and allocates memory only when a line is split between two reads.
 */
final class ResponseReader {
  private static final int MAX_LINE_BYTES = 64 * 1024;
  private static final int UNKNOWN = -1;

  private enum Part {
    STATUS_LINE,
    HEADER,
    BODY,
    BODY_UNTIL_CLOSE,
    CHUNK_SIZE,
    CHUNK,
    CHUNK_END,
    TRAILER,
    COMPLETE
  }

  private final byte @Nullable [] expectedBody;
  private final boolean isHeadRequest;
  private final LineView line;

  private Part part = Part.STATUS_LINE;
  private @Nullable ByteArrayOutputStream lineStart;
  private int status;
  private boolean keepsAlive;
  private boolean chunked;
  private long remainingBytes;
  private long bodyBytes;
  private boolean bodyDiffers;

  /** All readers of one thread share {@code line}. */
  ResponseReader(Optional<byte[]> expectedBody, boolean isHeadRequest, LineView line) {
    this.isHeadRequest = isHeadRequest;
    this.expectedBody = expectedBody.orElse(null);
    this.line = line;
  }

  /** Reads at most one response. Returns the position after the last byte that it used. */
  int read(byte[] bytes, int from, int to) throws MalformedResponseException {
    int position = from;
    while (position < to && part != Part.COMPLETE) {
      position =
          part == Part.BODY || part == Part.CHUNK || part == Part.BODY_UNTIL_CLOSE
              ? readBody(bytes, position, to)
              : readLine(bytes, position, to);
    }
    return position;
  }

  /** Call this when the server closes the connection. That ends a response without a length. */
  void endOfStream() {
    if (part == Part.BODY_UNTIL_CLOSE) {
      part = Part.COMPLETE;
    }
  }

  boolean isComplete() {
    return part == Part.COMPLETE;
  }

  int status() {
    return status;
  }

  boolean keepsAlive() {
    return keepsAlive;
  }

  boolean hasExpectedBody() {
    return expectedBody == null || (!bodyDiffers && bodyBytes == expectedBody.length);
  }

  void reset() {
    part = Part.STATUS_LINE;
    lineStart = null;
  }

  private int readBody(byte[] bytes, int from, int to) {
    int count = (int) Math.min(to - from, remainingBytes);
    if (expectedBody != null && !bodyDiffers) {
      int offset = (int) bodyBytes;
      bodyDiffers =
          count > expectedBody.length - offset
              || !Arrays.equals(bytes, from, from + count, expectedBody, offset, offset + count);
    }
    bodyBytes += count;
    remainingBytes -= count;
    if (remainingBytes == 0) {
      part = part == Part.CHUNK ? Part.CHUNK_END : Part.COMPLETE;
    }
    return from + count;
  }

  private int readLine(byte[] bytes, int from, int to) throws MalformedResponseException {
    int end = from;
    while (end < to && bytes[end] != '\n') {
      end++;
    }
    int earlierBytes = lineStart == null ? 0 : lineStart.size();
    require(earlierBytes + end - from <= MAX_LINE_BYTES, "a line of over 64 KB");
    if (end < to && lineStart == null) {
      parseLine(line.of(bytes, from, end));
      return end + 1;
    }
    ByteArrayOutputStream joined = lineStart == null ? new ByteArrayOutputStream() : lineStart;
    joined.write(bytes, from, end - from);
    if (end == to) {
      lineStart = joined;
      return to;
    }
    lineStart = null;
    parseLine(line.of(joined.toByteArray(), 0, joined.size()));
    return end + 1;
  }

  private void parseLine(LineView text) throws MalformedResponseException {
    switch (part) {
      case STATUS_LINE -> parseStatusLine(text);
      case HEADER -> parseHeader(text);
      case CHUNK_SIZE -> {
        remainingBytes = text.number(0, 16);
        require(remainingBytes >= 0, "a chunk without a size");
        part = remainingBytes == 0 ? Part.TRAILER : Part.CHUNK;
      }
      case CHUNK_END -> {
        require(text.isEmpty(), "a chunk that is longer than its size");
        part = Part.CHUNK_SIZE;
      }
      case TRAILER -> part = text.isEmpty() ? Part.COMPLETE : Part.TRAILER;
      case BODY, BODY_UNTIL_CLOSE, CHUNK, COMPLETE -> throw new IllegalStateException(part.name());
    }
  }

  private void parseStatusLine(LineView text) throws MalformedResponseException {
    keepsAlive = text.startsWith(Tokens.HTTP_1_1);
    long code = text.number(Tokens.HTTP_1_1.length, 10);
    require(
        (keepsAlive || text.startsWith(Tokens.HTTP_1_0)) && code >= 100 && code <= 999,
        "an answer that is not HTTP/1.x");
    status = (int) code;
    chunked = false;
    remainingBytes = UNKNOWN;
    bodyBytes = 0;
    bodyDiffers = false;
    part = Part.HEADER;
  }

  private void parseHeader(LineView text) throws MalformedResponseException {
    if (text.isEmpty()) {
      part = partAfterHead();
    } else if (text.startsWith(Tokens.CONTENT_LENGTH)) {
      long length = text.number(Tokens.CONTENT_LENGTH.length, 10);
      require(length >= 0 && text.endsAfterNumber(), "a Content-Length that is not a number");
      require(
          remainingBytes == UNKNOWN || remainingBytes == length,
          "two Content-Length headers that disagree");
      remainingBytes = length;
    } else if (text.startsWith(Tokens.CONNECTION)) {
      keepsAlive = !text.contains(Tokens.CLOSE) && (keepsAlive || text.contains(Tokens.KEEP_ALIVE));
    } else if (text.startsWith(Tokens.TRANSFER_ENCODING)) {
      chunked = text.contains(Tokens.CHUNKED);
    }
  }

  private Part partAfterHead() throws MalformedResponseException {
    if (status < 200) {
      return Part.STATUS_LINE; // A 1xx response. The final one follows.
    }
    if (isHeadRequest || status == 204 || status == 304) {
      return Part.COMPLETE;
    }
    if (chunked) {
      require(remainingBytes == UNKNOWN, "both a Content-Length and chunks");
      return Part.CHUNK_SIZE;
    }
    if (remainingBytes == UNKNOWN) {
      keepsAlive = false;
      remainingBytes = Long.MAX_VALUE;
      return Part.BODY_UNTIL_CLOSE;
    }
    return remainingBytes == 0 ? Part.COMPLETE : Part.BODY;
  }

  private void require(boolean condition, String problem) throws MalformedResponseException {
    if (!condition) {
      boolean inHead = part == Part.STATUS_LINE || part == Part.HEADER;
      throw new MalformedResponseException(inHead ? ErrorKind.STATUS : ErrorKind.BODY, problem);
    }
  }

  /** The text that the parser looks for, in lower case. */
  private static final class Tokens {
    static final byte[] HTTP_1_0 = "http/1.0 ".getBytes(US_ASCII);
    static final byte[] HTTP_1_1 = "http/1.1 ".getBytes(US_ASCII);
    static final byte[] CONTENT_LENGTH = "content-length:".getBytes(US_ASCII);
    static final byte[] CONNECTION = "connection:".getBytes(US_ASCII);
    static final byte[] TRANSFER_ENCODING = "transfer-encoding:".getBytes(US_ASCII);
    static final byte[] CLOSE = "close".getBytes(US_ASCII);
    static final byte[] KEEP_ALIVE = "keep-alive".getBytes(US_ASCII);
    static final byte[] CHUNKED = "chunked".getBytes(US_ASCII);
  }
}
