package dev.hellobench.common.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * Closes the socket of a client that neither sends nor reads. That ends the blocked call that waits
 * for it. {@link Socket#setSoTimeout} is not used: it does not cover writes, and it turns each read
 * into three system calls.
 */
final class IdleSocketCloser {
  private final Set<WatchedSocket> clients = ConcurrentHashMap.newKeySet();
  private final long timeoutNanos;

  private IdleSocketCloser(Duration timeout) {
    timeoutNanos = timeout.toNanos();
  }

  static IdleSocketCloser start(Duration timeout) {
    IdleSocketCloser closer = new IdleSocketCloser(timeout);
    Thread thread = new Thread(closer::closeIdleSocketsForever, "idle-watch");
    thread.setDaemon(true);
    thread.start();
    return closer;
  }

  WatchedSocket watch(Socket socket) throws IOException {
    WatchedSocket watched = new WatchedSocket(socket);
    clients.add(watched);
    return watched;
  }

  private void closeIdleSocketsForever() {
    while (true) {
      LockSupport.parkNanos(timeoutNanos / 10);
      long cutoffNanos = System.nanoTime() - timeoutNanos;
      clients.forEach(client -> client.closeIfWaitingSince(cutoffNanos));
    }
  }

  /** One client's input and output. It is watched until it is closed. */
  final class WatchedSocket implements AutoCloseable {
    private static final long NOT_WAITING = Long.MIN_VALUE;

    private final Socket socket;
    private final InputStream in;
    private final OutputStream out;
    private volatile long waitingSinceNanos = NOT_WAITING;

    private WatchedSocket(Socket socket) throws IOException {
      this.socket = socket;
      this.in = socket.getInputStream();
      this.out = socket.getOutputStream();
    }

    int read(byte[] into) throws IOException {
      waitingSinceNanos = System.nanoTime();
      int count = in.read(into);
      waitingSinceNanos = NOT_WAITING;
      return count;
    }

    void send(ResponseBuffer output) throws IOException {
      waitingSinceNanos = System.nanoTime();
      output.sendTo(out);
      waitingSinceNanos = NOT_WAITING;
    }

    private void closeIfWaitingSince(long cutoffNanos) {
      long sinceNanos = waitingSinceNanos;
      if (sinceNanos != NOT_WAITING && sinceNanos - cutoffNanos < 0) {
        try {
          socket.close();
        } catch (IOException e) {
          // The file descriptor is released anyway.
        }
      }
    }

    @Override
    public void close() {
      clients.remove(this);
    }
  }
}
