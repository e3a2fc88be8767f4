package dev.hellobench.common.http;

import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * Closes the sockets of silent clients, which ends the reads that wait for them. {@link
 * Socket#setSoTimeout} would do that too, but it turns each read into three system calls.
 */
final class IdleWatch {
  private final Set<Reader> readers = ConcurrentHashMap.newKeySet();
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

  Reader readerOf(Socket client) throws IOException {
    Reader reader = new Reader(client);
    readers.add(reader);
    return reader;
  }

  private void sweepForEver() {
    while (true) {
      LockSupport.parkNanos(timeoutNanos / 10);
      long cutoffNanos = System.nanoTime() - timeoutNanos;
      readers.forEach(reader -> reader.hangUpIfWaitingSince(cutoffNanos));
    }
  }

  /** One client's input. It is watched until it is closed. */
  final class Reader implements AutoCloseable {
    private static final long NOT_WAITING = Long.MIN_VALUE;

    private final Socket client;
    private final InputStream in;
    private volatile long waitingSinceNanos = NOT_WAITING;

    private Reader(Socket client) throws IOException {
      this.client = client;
      this.in = client.getInputStream();
    }

    int read(byte[] into) throws IOException {
      waitingSinceNanos = System.nanoTime();
      int count = in.read(into);
      waitingSinceNanos = NOT_WAITING;
      return count;
    }

    private void hangUpIfWaitingSince(long cutoffNanos) {
      long sinceNanos = waitingSinceNanos;
      if (sinceNanos != NOT_WAITING && sinceNanos - cutoffNanos < 0) {
        try {
          client.close();
        } catch (IOException e) {
          // The descriptor is released all the same.
        }
      }
    }

    @Override
    public void close() {
      readers.remove(this);
    }
  }
}
