package dev.hellobench.generator;

import java.io.IOException;
import java.nio.ByteBuffer;

/** The bytes of one read. All connections of a thread share it, which saves memory. */
final class ReadBuffer {
  static final int CAPACITY = 64 * 1024;

  // A socket reads fastest into a direct buffer, but Java scans an array fastest.
  private final ByteBuffer buffer = ByteBuffer.allocateDirect(CAPACITY);
  private final byte[] bytes = new byte[CAPACITY];
  private int length;

  /** Replaces the content with a new read. Returns false at the end of the stream. */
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
