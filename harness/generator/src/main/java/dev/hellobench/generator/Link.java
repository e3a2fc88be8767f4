package dev.hellobench.generator;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A stream of bytes to the server, plain or encrypted. No method blocks. */
sealed interface Link permits TcpLink, TlsLink {

  /** Names what the selector is to call when this link can go on. */
  void onReady(Runnable handler);

  /** Takes connecting as far as it goes now, and tells whether it is done. */
  boolean establish() throws IOException;

  /** Takes all of these bytes. Those that the socket has no room for go out in a later read. */
  void write(ByteBuffer bytes) throws IOException;

  /** Adds what has arrived to the buffer. False once the server has ended the stream. */
  boolean read(ByteBuffer into) throws IOException;

  void close();
}
