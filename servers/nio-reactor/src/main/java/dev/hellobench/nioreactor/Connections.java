package dev.hellobench.nioreactor;

import dev.hellobench.common.endpoint.Router;
import dev.hellobench.common.http.Responder;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** One event loop's share of the clients. Other threads may call {@link #handOver} alone. */
final class Connections {
  private final Queue<SocketChannel> newcomers = new ConcurrentLinkedQueue<>();
  private final Selector selector;
  private final Timers timers;
  private final Router router;
  private final Duration idleTimeout;

  Connections(Selector selector, Timers timers, Router router, Duration idleTimeout) {
    this.selector = selector;
    this.timers = timers;
    this.router = router;
    this.idleTimeout = idleTimeout;
    closeIdleOnes();
  }

  void handOver(SocketChannel client) {
    newcomers.add(client);
    selector.wakeup();
  }

  void registerNewcomers() {
    for (SocketChannel client = newcomers.poll(); client != null; client = newcomers.poll()) {
      try {
        client.configureBlocking(false);
        client.setOption(StandardSocketOptions.TCP_NODELAY, true);
        SelectionKey key = client.register(selector, SelectionKey.OP_READ);
        key.attach(new Connection(key, new Responder(router, /* allowsKeepAlive= */ true), timers));
      } catch (IOException goneAlready) {
        Connection.close(client);
      }
    }
  }

  // One sweep now and then is far cheaper than a timer that every request has to push back.
  private void closeIdleOnes() {
    long cutoffNanos = System.nanoTime() - idleTimeout.toNanos();
    for (SelectionKey key : selector.keys()) {
      ((Connection) key.attachment()).closeIfIdleSince(cutoffNanos);
    }
    timers.schedule(idleTimeout.dividedBy(10), this::closeIdleOnes);
  }
}
