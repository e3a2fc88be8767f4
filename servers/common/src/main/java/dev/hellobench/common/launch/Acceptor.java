package dev.hellobench.common.launch;

import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;

/** Waits for the next client. If the file descriptors run out, it pauses and tries again. */
public final class Acceptor<C> {
  private static final Duration PAUSE = Duration.ofMillis(100);

  private interface Listener<T> {
    T accept() throws IOException;
  }

  private final Listener<C> listener;
  private boolean hasWarned;

  private Acceptor(Listener<C> listener) {
    this.listener = listener;
  }

  /** Listens for clients that will be served with blocking streams. */
  public static Acceptor<Socket> ofSockets(ServerOptions options) throws IOException {
    ServerSocket listener = new ServerSocket();
    listener.bind(options.address(), ServerOptions.BACKLOG);
    options.announce("http", listener.getLocalPort());
    return new Acceptor<>(listener::accept);
  }

  /** Listens for clients that will be served through a selector. */
  public static Acceptor<SocketChannel> ofChannels(ServerOptions options) throws IOException {
    ServerSocketChannel listener = ServerSocketChannel.open();
    listener.bind(options.address(), ServerOptions.BACKLOG);
    options.announce("http", listener.socket().getLocalPort());
    return new Acceptor<>(listener::accept);
  }

  public C accept() throws InterruptedException {
    while (true) {
      try {
        return listener.accept();
      } catch (IOException e) {
        if (!hasWarned) {
          System.err.println("Cannot accept clients for now: " + e.getMessage());
          hasWarned = true;
        }
        Thread.sleep(PAUSE.toMillis());
      }
    }
  }
}
