package dev.hellobench.generator;

import java.io.IOException;
import java.nio.ByteBuffer;

/** The bytes of one read. A thread's connections share it, so an open connection costs little. */
final class Inbox {
  static final int CAPACITY = 64 * 1024;

  // Sockets fill a direct buffer fastest, and Java scans an array fastest.
  private final ByteBuffer buffer = ByteBuffer.allocateDirect(CAPACITY);
  private final byte[] bytes = new byte[CAPACITY];
  private int length;

  /** Replaces the content. False once the server has ended the stream. */
  boolean fillFrom(Link link) throws IOException {
    boolean open = link.read(buffer.clear());
    length = buffer.position();
    buffer.get(0, bytes, 0, length);
    return open;
  }

  byte[] bytes() {
    return bytes;
  }

  int length() {
    return length;
  }
}
