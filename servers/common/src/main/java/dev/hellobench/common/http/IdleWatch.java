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
 * Closes the sockets of clients that neither send nor read, which ends the calls that wait for
 * them. {@link Socket#setSoTimeout} covers no write, and turns each read into three system calls.
 */
final class IdleWatch {
  private final Set<Client> clients = ConcurrentHashMap.newKeySet();
  private final long timeoutNanos;

  private IdleWatch(Duration timeout) {
    timeoutNanos = timeout.toNanos();
  }

  static IdleWatch start(Duration timeout) {
    IdleWatch watch = new IdleWatch(timeout);
    Thread sweeper = new Thread(watch::sweepForEver, "idle-watch");
    sweeper.setDaemon(true);
    sweeper.start();
    return watch;
  }

  Client watch(Socket socket) throws IOException {
    Client watched = new Client(socket);
    clients.add(watched);
    return watched;
  }

  private void sweepForEver() {
    while (true) {
      LockSupport.parkNanos(timeoutNanos / 10);
      long cutoffNanos = System.nanoTime() - timeoutNanos;
      clients.forEach(client -> client.hangUpIfWaitingSince(cutoffNanos));
    }
  }

  /** One client's input and output. It is watched until it is closed. */
  final class Client implements AutoCloseable {
    private static final long NOT_WAITING = Long.MIN_VALUE;

    private final Socket socket;
    private final InputStream in;
    private final OutputStream out;
    private volatile long waitingSinceNanos = NOT_WAITING;

    private Client(Socket socket) throws IOException {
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

    void send(Outbox outbox) throws IOException {
      waitingSinceNanos = System.nanoTime();
      outbox.sendTo(out);
      waitingSinceNanos = NOT_WAITING;
    }

    private void hangUpIfWaitingSince(long cutoffNanos) {
      long sinceNanos = waitingSinceNanos;
      if (sinceNanos != NOT_WAITING && sinceNanos - cutoffNanos < 0) {
        try {
          socket.close();
        } catch (IOException e) {
          // The descriptor is released all the same.
        }
      }
    }

    @Override
    public void close() {
      clients.remove(this);
    }
  }
}
