package dev.hellobench.tioboot;

import com.litongjava.tio.core.ChannelContext;
import com.litongjava.tio.server.DefaultServerAioListener;
import java.io.IOException;
import java.net.StandardSocketOptions;

/** Prepares each connection that tio-boot accepts. */
final class ConnectionListener extends DefaultServerAioListener {
  private final FileDescriptorGuard guard = new FileDescriptorGuard();

  @Override
  public void onAfterConnected(
      ChannelContext connection, boolean isConnected, boolean isReconnect) {
    // tio-boot has no setting for this. Without it, the second answer to pipelined requests waits
    // until the client acknowledges the first, which takes 40 ms.
    try {
      connection.asynchronousSocketChannel.setOption(StandardSocketOptions.TCP_NODELAY, true);
    } catch (IOException clientIsGone) {
      // The first read fails too, and tio-boot then closes the connection.
    }
    guard.acceptOrClose(connection);
  }
}
