package dev.hellobench.common.http;

import dev.hellobench.common.endpoint.Router;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;

/** HTTP with blocking calls: the thread waits for the request, for any sleep, and for the write. */
public final class BlockingHttp implements SocketHandler {
  private static final int READ_BYTES = 2048;
  private static final Duration DRAIN_LIMIT = Duration.ofSeconds(1);

  private final Router router;
  private final boolean keepAlive;
  private final Duration idleTimeout;

  public BlockingHttp(Router router, boolean keepAlive, Duration idleTimeout) {
    this.router = router;
    this.keepAlive = keepAlive;
    this.idleTimeout = idleTimeout;
  }

  @Override
  public void converse(Socket client) throws IOException, InterruptedException {
    client.setTcpNoDelay(true);
    client.setSoTimeout((int) idleTimeout.toMillis());
    InputStream in = client.getInputStream();
    OutputStream out = client.getOutputStream();
    Responder responder = new Responder(router, keepAlive);
    byte[] bytes = new byte[READ_BYTES];
    ByteBuffer input = ByteBuffer.wrap(bytes);

    for (int count = in.read(bytes); count >= 0; count = in.read(bytes)) {
      input.clear().limit(count);
      for (Response next = responder.next(input); next != null; next = responder.next(input)) {
        if (next.answer().isDelayed()) {
          Thread.sleep(next.answer().delay().toMillis());
        }
        out.write(next.toBytes());
        if (next.then() == Response.Then.DRAIN_AND_CLOSE) {
          drain(client, bytes);
        }
        if (!next.then().keepsOpen()) {
          return;
        }
      }
    }
  }

  private static void drain(Socket client, byte[] scratch) throws IOException {
    client.shutdownOutput();
    client.setSoTimeout((int) DRAIN_LIMIT.toMillis());
    long deadline = System.nanoTime() + DRAIN_LIMIT.toNanos();
    int count = 0;
    while (count >= 0 && System.nanoTime() - deadline < 0) {
      count = client.getInputStream().read(scratch);
    }
  }
}
