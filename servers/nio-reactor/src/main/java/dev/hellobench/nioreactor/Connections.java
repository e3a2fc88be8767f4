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

/** The connections of one event loop. Other threads may call only {@link #handOver}. */
final class Connections {
  private final Queue<SocketChannel> newClients = new ConcurrentLinkedQueue<>();
  private final Selector selector;
  private final Timers timers;
  private final Router router;
  private final Duration idleTimeout;

  Connections(Selector selector, Timers timers, Router router, Duration idleTimeout) {
    this.selector = selector;
    this.timers = timers;
    this.router = router;
    this.idleTimeout = idleTimeout;
    closeIdleConnections();
  }

  void handOver(SocketChannel client) {
    newClients.add(client);
    selector.wakeup();
  }

  void registerNewClients() {
    for (SocketChannel client = newClients.poll(); client != null; client = newClients.poll()) {
      try {
        client.configureBlocking(false);
        client.setOption(StandardSocketOptions.TCP_NODELAY, true);
        SelectionKey key = client.register(selector, SelectionKey.OP_READ);
        key.attach(new Connection(key, new Responder(router, /* allowsKeepAlive= */ true), timers));
      } catch (IOException clientIsGone) {
        Connection.close(client);
      }
    }
  }

  // A regular check of all connections is much cheaper than resetting a timer on every request.
  private void closeIdleConnections() {
    long cutoffNanos = System.nanoTime() - idleTimeout.toNanos();
    for (SelectionKey key : selector.keys()) {
      ((Connection) key.attachment()).closeIfIdleSince(cutoffNanos);
    }
    timers.schedule(idleTimeout.dividedBy(10), this::closeIdleConnections);
  }
}
