package dev.hellobench.generator;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLException;

/** TLS over a socket. Between reads, it stores only the start of an incomplete TLS record. */
final class TlsLink implements Link {
  private static final byte[] NOTHING = {};

  private final TcpLink tcp;
  private final SSLEngine engine;
  private final ByteBuffer scratch;
  private final Queue<ByteBuffer> unencrypted = new ArrayDeque<>(1);
  private byte[] incomplete = NOTHING;

  /**
   * {@code scratch} must fit a TLS record, and be no larger than the buffer given to {@link #read}.
   */
  TlsLink(TcpLink tcp, SSLEngine engine, ByteBuffer scratch) {
    this.tcp = tcp;
    this.engine = engine;
    this.scratch = scratch;
  }

  @Override
  public void onReady(Runnable handler) {
    tcp.onReady(handler);
  }

  @Override
  public boolean establish() throws IOException {
    if (!tcp.establish()) {
      return false;
    }
    if (!read(ByteBuffer.allocate(scratch.capacity()))) {
      engine.wrap(ByteBuffer.wrap(NOTHING), scratch.clear()); // Throws the handshake's error.
      throw new EOFException("the server closed the connection during the TLS handshake");
    }
    return engine.getHandshakeStatus() == SSLEngineResult.HandshakeStatus.NOT_HANDSHAKING;
  }

  @Override
  public void write(ByteBuffer bytes) throws IOException {
    unencrypted.add(bytes.slice());
    encryptWhatFits();
  }

  /** A large body is encrypted only as the socket takes it, or each link would hold a copy. */
  private void encryptWhatFits() throws IOException {
    while (!unencrypted.isEmpty() && !tcp.isFull()) {
      sendRecord(unencrypted.element());
      if (!unencrypted.element().hasRemaining()) {
        unencrypted.remove();
      }
    }
  }

  private void sendRecord(ByteBuffer bytes) throws IOException {
    if (engine.wrap(bytes, scratch.clear()).getStatus() != SSLEngineResult.Status.OK) {
      throw new SSLException("the TLS session has ended");
    }
    tcp.writeCopying(scratch.flip());
  }

  @Override
  public boolean read(ByteBuffer into) throws IOException {
    boolean open = tcp.read(scratch.clear().put(incomplete));
    decrypt(into);
    // The handshake may have to send data before it can process the records that have arrived.
    while (!engine.isInboundDone()
        && engine.getHandshakeStatus() == SSLEngineResult.HandshakeStatus.NEED_WRAP) {
      sendRecord(ByteBuffer.wrap(NOTHING));
      scratch.clear().put(incomplete);
      decrypt(into);
    }
    if (!open || engine.isInboundDone()) {
      return false;
    }
    encryptWhatFits();
    return true;
  }

  /** Decrypts the whole records in the scratch buffer, and keeps the rest. */
  private void decrypt(ByteBuffer into) throws SSLException {
    scratch.flip();
    while (scratch.hasRemaining() && engine.unwrap(scratch, into).bytesConsumed() > 0) {
      for (Runnable task = engine.getDelegatedTask();
          task != null;
          task = engine.getDelegatedTask()) {
        task.run();
      }
    }
    incomplete = scratch.hasRemaining() ? new byte[scratch.remaining()] : NOTHING;
    scratch.get(incomplete);
  }

  @Override
  public void close() {
    tcp.close();
  }
}
