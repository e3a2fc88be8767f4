package dev.hellobench.generator;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A stream of bytes to the server, plain or encrypted. No method blocks. */
sealed interface Link permits TcpLink, TlsLink {

  /** Sets the handler that the selector calls when this link is ready. */
  void onReady(Runnable handler);

  /** Continues to connect. Returns true when the link is ready for requests. */
  boolean establish() throws IOException;

  /**
   * Sends these bytes. Those that do not fit in the socket are sent by a later {@link #read}. They
   * are not copied, so the buffer's content must not change.
   */
  void write(ByteBuffer bytes) throws IOException;

  /** Adds the bytes that have arrived to the buffer. Returns false at the end of the stream. */
  boolean read(ByteBuffer into) throws IOException;

  void close();
}
