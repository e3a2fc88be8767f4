package dev.hellobench.generator;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Queue;

/** A plain socket. */
final class TcpLink implements Link {
  private final SocketChannel channel;
  private final SelectionKey key;
  private final Queue<ByteBuffer> unsent = new ArrayDeque<>(0);

  TcpLink(SocketChannel channel, SelectionKey key) {
    this.channel = channel;
    this.key = key;
  }

  @Override
  public void onReady(Runnable handler) {
    key.attach(handler);
  }

  @Override
  public boolean establish() throws IOException {
    boolean connected = channel.finishConnect();
    if (connected && key.interestOps() == SelectionKey.OP_CONNECT) {
      key.interestOps(SelectionKey.OP_READ);
    }
    return connected;
  }

  @Override
  public void write(ByteBuffer bytes) throws IOException {
    if (unsent.isEmpty()) {
      channel.write(bytes);
    }
    if (bytes.hasRemaining()) {
      unsent.add(bytes.slice());
      key.interestOps(SelectionKey.OP_READ | SelectionKey.OP_WRITE);
    }
  }

  /** The same for a buffer whose content will change. */
  void writeCopying(ByteBuffer bytes) throws IOException {
    if (unsent.isEmpty()) {
      channel.write(bytes);
    }
    if (bytes.hasRemaining()) {
      write(ByteBuffer.allocate(bytes.remaining()).put(bytes).flip());
    }
  }

  boolean isFull() {
    return !unsent.isEmpty();
  }

  @Override
  public boolean read(ByteBuffer into) throws IOException {
    while (!unsent.isEmpty()) {
      channel.write(unsent.element());
      if (unsent.element().hasRemaining()) {
        break;
      }
      unsent.remove();
      if (unsent.isEmpty()) {
        key.interestOps(SelectionKey.OP_READ);
      }
    }
    return channel.read(into) >= 0;
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      // The file descriptor is released anyway.
    }
  }
}
