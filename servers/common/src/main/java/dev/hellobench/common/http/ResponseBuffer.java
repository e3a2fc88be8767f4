package dev.hellobench.common.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Status;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/**
 * The bytes that still have to be sent to one client. The write is the most expensive step of a
 * small request. So the responses to one read are collected here and sent with one write.
 */
public final class ResponseBuffer {
  private static final Map<Status, byte[]> HEAD_PREFIXES = headPrefixes();
  private static final byte[] CONTENT_LENGTH = ascii("\r\nContent-Length: ");
  private static final byte[] ALLOW = ascii("Allow: " + Endpoints.ALLOWED_METHODS + "\r\n");
  private static final int MAX_HEAD_BYTES_WITHOUT_TYPE = 200;

  private byte[] bytes = new byte[256];
  private ByteBuffer view = ByteBuffer.wrap(bytes);
  private byte[] dateHeader = HttpDate.header();
  private int sent;
  private int length;

  public void add(Response response) {
    Answer answer = response.answer();
    if (length == 0) {
      dateHeader = HttpDate.header(); // Read the clock once per write.
    }
    ensureCapacity(
        MAX_HEAD_BYTES_WITHOUT_TYPE + answer.contentType().length() + answer.body().length);
    put(requireNonNull(HEAD_PREFIXES.get(answer.status())));
    put(answer.contentType());
    put(CONTENT_LENGTH);
    put(answer.body().length);
    put(dateHeader);
    if (answer.status() == Status.METHOD_NOT_ALLOWED) {
      put(ALLOW);
    }
    put(response.then().header());
    put("\r\n");
    if (response.withBody()) {
      put(answer.body());
    }
  }

  /** Blocks until all is sent. */
  public void sendTo(OutputStream out) throws IOException {
    if (length > 0) {
      out.write(bytes, 0, length);
      length = 0;
    }
  }

  /** Sends as much as the channel accepts without blocking. Returns true if that was everything. */
  public boolean trySendTo(WritableByteChannel channel) throws IOException {
    if (sent < length) {
      sent += channel.write(view.limit(length).position(sent));
    }
    if (sent == length) {
      sent = 0;
      length = 0;
    }
    return length == 0;
  }

  byte[] toBytes() {
    return Arrays.copyOfRange(bytes, sent, length);
  }

  private void ensureCapacity(int more) {
    if (length + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (length + more));
      view = ByteBuffer.wrap(bytes);
    }
  }

  private void put(byte[] piece) {
    System.arraycopy(piece, 0, bytes, length, piece.length);
    length += piece.length;
  }

  private void put(String text) {
    for (int i = 0; i < text.length(); i++) {
      bytes[length + i] = (byte) text.charAt(i);
    }
    length += text.length();
  }

  private void put(int number) {
    if (number >= 10) {
      put(number / 10);
    }
    bytes[length++] = (byte) ('0' + number % 10);
  }

  private static Map<Status, byte[]> headPrefixes() {
    Map<Status, byte[]> headPrefixes = new EnumMap<>(Status.class);
    for (Status status : Status.values()) {
      headPrefixes.put(
          status,
          ascii("HTTP/1.1 " + status.code() + " " + status.reason() + "\r\nContent-Type: "));
    }
    return headPrefixes;
  }

  private static byte[] ascii(String text) {
    return text.getBytes(ISO_8859_1);
  }
}
