package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** Requests that wait in the server, each on its own connection, so that its memory can be read. */
final class HeldRequests implements Closeable {
  // A pace that a server's listen backlog can take.
  private static final int BATCH = 40;
  private static final int STATUS_END = "HTTP/1.1 200".length();
  private static final Duration PAUSE = Duration.ofMillis(10);

  private final Selector selector = Selector.open();
  private final ByteBuffer tlsScratch = ByteBuffer.allocate(ReadBuffer.CAPACITY / 2);
  private final ReadBuffer readBuffer = new ReadBuffer();
  private final List<Link> links = new ArrayList<>();
  private final Set<Link> waiting = new HashSet<>();
  private final Destination destination;
  private final RequestBytes request;
  private final Duration timeout;
  private String firstError = "";

  HeldRequests(ClientSettings client, String url) throws IOException {
    destination = new Destination(LoadSpec.of(url, Duration.ZERO, Optional.empty()), client);
    request = destination.requests().get(0);
    timeout = client.timeout();
  }

  /** Returns when that many have been sent, or one has ended, or no connection comes in time. */
  void growTo(int count) throws IOException {
    long deadline = System.nanoTime() + timeout.toNanos();
    do {
      int before = waiting.size();
      while (firstError.isEmpty() && links.size() < Math.min(count, before + BATCH)) {
        open();
      }
      LockSupport.parkNanos(PAUSE.toNanos());
      selector.selectNow(key -> ((Runnable) requireNonNull(key.attachment())).run());
      if (waiting.size() > before) {
        deadline = System.nanoTime() + timeout.toNanos();
      } else if (System.nanoTime() - deadline > 0) {
        note("no connection within the timeout");
      }
    } while (firstError.isEmpty() && waiting.size() < count);
  }

  private void open() {
    try {
      Link link = destination.open(selector, tlsScratch);
      links.add(link);
      link.onReady(() -> onReady(link));
      onReady(link); // On loopback, it is already connected.
    } catch (IOException e) {
      note(Objects.toString(e.getMessage(), e.toString()));
    }
  }

  private void onReady(Link link) {
    try {
      if (!waiting.contains(link)) {
        if (link.establish()) {
          request.writeTo(link, 1);
          waiting.add(link);
        }
      } else if (!readBuffer.fillFrom(link) || readBuffer.length() > 0) {
        String status =
            new String(
                readBuffer.bytes(), 0, Math.min(readBuffer.length(), STATUS_END), ISO_8859_1);
        throw new EOFException(
            status.isEmpty() ? "a connection was closed" : status.replaceAll("[^ -~]", "?"));
      }
    } catch (IOException e) {
      note(Objects.toString(e.getMessage(), e.toString()));
      waiting.remove(link);
      link.close();
    }
  }

  private void note(String error) {
    firstError = firstError.isEmpty() ? error : firstError;
  }

  int waiting() {
    return waiting.size();
  }

  /** Empty if all that were sent still wait. For an answer, it is the start of the status line. */
  String firstError() {
    return firstError;
  }

  @Override
  public void close() throws IOException {
    links.forEach(Link::close);
    selector.close();
  }
}
