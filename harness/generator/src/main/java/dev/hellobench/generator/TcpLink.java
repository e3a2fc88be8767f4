package dev.hellobench.generator;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.jspecify.annotations.Nullable;

/** A plain socket. */
final class TcpLink implements Link {
  private final SocketChannel channel;
  private final SelectionKey key;
  private @Nullable ByteBuffer unsent;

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
    if (unsent == null) {
      channel.write(bytes);
    }
    if (bytes.hasRemaining()) {
      ByteBuffer earlier = unsent == null ? ByteBuffer.allocate(0) : unsent;
      unsent =
          ByteBuffer.allocate(earlier.remaining() + bytes.remaining())
              .put(earlier)
              .put(bytes)
              .flip();
      key.interestOps(SelectionKey.OP_READ | SelectionKey.OP_WRITE);
    }
  }

  @Override
  public boolean read(ByteBuffer into) throws IOException {
    if (unsent != null) {
      channel.write(unsent);
      if (!unsent.hasRemaining()) {
        unsent = null;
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
