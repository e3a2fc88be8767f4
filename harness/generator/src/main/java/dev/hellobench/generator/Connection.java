package dev.hellobench.generator;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One simulated client. It has at most one batch of requests in progress. If it has lost its link,
 * it connects again when it has something to send.
 *
 * <pre>
 * free --send--> connecting --> waiting --last response, failure or timeout--> free
 * </pre>
 *
 * <p>If a response says that the server will close the connection, the rest of the batch is sent on
 * a new one.
 */
final class Connection {
  private final Worker worker;
  private final ClientSettings client;
  private final WorkerStats stats;
  private final List<ResponseReader> readers;
  private final Runnable onReady = this::onReady;

  private @Nullable Link link;
  private @Nullable Link closingLink;
  private boolean established;
  private boolean wasEstablished;
  private int kind;
  private ResponseReader reader;
  private int pendingResponses;
  private long dueNanos;
  private long sentNanos;
  private long receivedNanos = Long.MIN_VALUE;
  private long freeSinceNanos;
  private long firstSentNanos = Long.MAX_VALUE;
  private boolean served;

  Connection(Worker worker, ClientSettings client, WorkerStats stats, LineView line) {
    this.worker = worker;
    this.client = client;
    this.stats = stats;
    this.readers =
        client.requests().stream()
            .map(request -> new ResponseReader(request.expectedBody(), request.isHead(), line))
            .toList();
    this.reader = readers.get(0);
  }

  /** Connects before the load starts. If that fails, the first request tries again. */
  void connectEarly() {
    try {
      connect();
    } catch (IOException e) {
      dropLink();
    }
  }

  boolean isConnecting() {
    return link != null && !established;
  }

  boolean isEstablished() {
    return established;
  }

  /** Whether it has not got through to the server yet, and is not trying to. */
  boolean neverConnected() {
    return link == null && !wasEstablished;
  }

  boolean isBusy() {
    return pendingResponses > 0;
  }

  /** Whether part of a pending response has arrived since that time. */
  boolean isReceivingSince(long nanos) {
    return isBusy() && receivedNanos > Math.max(sentNanos, nanos);
  }

  /** {@code requestKind} is the place of the request in the mix. */
  void send(int requestKind, long due, long now) {
    kind = requestKind;
    reader = readers.get(kind);
    stats.sent(client.pipeline(), worker.sendLag().of(due, freeSinceNanos, now), now);
    pendingResponses = client.pipeline();
    dueNanos = due;
    sentNanos = now;
    firstSentNanos = Math.min(firstSentNanos, now);
    try {
      if (link == null) {
        connect();
      } else if (established) {
        worker.request(kind).writeTo(link, pendingResponses);
      }
    } catch (IOException e) {
      fail(e);
    }
  }

  void tick(long now) {
    closeOldLink(); // The server may be waiting for us to close.
    enforceTimeout(now);
  }

  /** Records what this client is still waiting for when the load is over. */
  void recordUnanswered(long now) {
    if (isBusy()) {
      stats.unanswered(now - dueNanos, pendingResponses);
      worker.breakdown().record(kind, dueNanos, false, now, pendingResponses);
    }
    if (!served && firstSentNanos <= now) {
      stats.neverServed((isBusy() ? now : freeSinceNanos) - firstSentNanos);
    }
  }

  void close() {
    dropLink();
    closeOldLink();
  }

  /** Fails the current batch if it has timed out. Returns true if it did. */
  private boolean enforceTimeout(long now) {
    if (!isBusy() || now - sentNanos < client.timeout().toNanos()) {
      return false;
    }
    if (established) {
      fail(ErrorKind.TIMEOUT, "no answer within the timeout");
    } else {
      fail(ErrorKind.CONNECT, "no connection within the timeout");
    }
    return true;
  }

  private void connect() throws IOException {
    Link opened = worker.open();
    opened.onReady(onReady);
    link = opened;
    establish(opened); // On loopback, it is already connected.
  }

  private void establish(Link connecting) throws IOException {
    established = connecting.establish();
    if (established) {
      wasEstablished = true;
      stats.connected();
      if (isBusy()) {
        worker.request(kind).writeTo(connecting, pendingResponses);
      }
    }
  }

  private void onReady() {
    Link ready = link;
    try {
      if (ready != null && established) {
        receive(ready);
      } else if (ready != null) {
        establish(ready);
      }
    } catch (IOException e) {
      fail(e);
    }
  }

  private void receive(Link from) throws IOException {
    ReadBuffer readBuffer = worker.readBuffer();
    boolean open = readBuffer.fillFrom(from);
    long now = worker.now();
    if (enforceTimeout(now)) {
      return;
    }
    if (readBuffer.length() > 0) {
      receivedNanos = now;
    }
    int position = 0;
    boolean reusable = true;
    while (isBusy() && reusable) {
      position = reader.read(readBuffer.bytes(), position, readBuffer.length());
      if (!open) {
        reader.endOfStream();
      }
      if (!reader.isComplete()) {
        break;
      }
      reusable = client.keepAlive() && reader.keepsAlive();
      countResponse(pendingResponses == 1 && position < readBuffer.length(), now);
    }
    if (position < readBuffer.length() || (reusable && !open)) {
      fail(ErrorKind.RESET, "the server closed the connection before it had answered");
    } else if (!reusable) {
      reconnectIfNeeded(from, open);
    }
  }

  /** A server ignores all requests after it announces a close (RFC 9112, section 9.6). */
  private void reconnectIfNeeded(Link finished, boolean open) throws IOException {
    if (open) {
      closeAfterServer(finished);
    } else {
      dropLink();
    }
    if (isBusy()) {
      connect();
    }
  }

  private void countResponse(boolean hasExtraBytes, long now) {
    long latencyNanos = now - dueNanos;
    boolean ok = false;
    if (!client.requests().get(kind).isExpectedStatus(reader.status())) {
      stats.wrongStatus(reader.status(), latencyNanos, now);
    } else if (hasExtraBytes && !client.allowsExtraBytes()) {
      stats.wrongResponse(
          ErrorKind.BODY, "extra bytes after the end of the response", latencyNanos, now);
    } else if (!reader.hasExpectedBody()) {
      stats.wrongResponse(
          ErrorKind.BODY, "a body that differs from the expected one", latencyNanos, now);
    } else {
      stats.succeeded(latencyNanos, now);
      ok = true;
    }
    worker.breakdown().record(kind, dueNanos, ok, now, 1);
    served = true;
    reader.reset();
    if (--pendingResponses == 0) {
      freeSinceNanos = now;
      worker.release(this);
    }
  }

  private void fail(IOException cause) {
    ErrorKind error = established ? ErrorKind.RESET : ErrorKind.CONNECT;
    fail(
        cause instanceof MalformedResponseException malformed ? malformed.kind() : error,
        Objects.toString(cause.getMessage(), cause.toString()));
  }

  /** Closes the link. This is an error only if a response was pending. */
  private void fail(ErrorKind error, String reason) {
    dropLink();
    if (isBusy()) {
      freeSinceNanos = worker.now();
      stats.lost(error, reason, pendingResponses, freeSinceNanos - dueNanos, freeSinceNanos);
      worker.breakdown().record(kind, dueNanos, false, freeSinceNanos, pendingResponses);
      pendingResponses = 0;
      if (error == ErrorKind.CONNECT) {
        worker.releaseLater(this);
      } else {
        worker.release(this);
      }
    }
  }

  /**
   * Lets the server close first, without blocking. The side that closes first keeps the socket in
   * TIME_WAIT. If that were our side, the machine would run out of ports within seconds.
   */
  private void closeAfterServer(Link finished) {
    closeOldLink();
    closingLink = finished;
    finished.onReady(this::closeOldLink);
    forgetLink();
  }

  private void closeOldLink() {
    if (closingLink != null) {
      closingLink.close();
      closingLink = null;
    }
  }

  private void dropLink() {
    if (link != null) {
      link.close();
    }
    forgetLink();
  }

  private void forgetLink() {
    link = null;
    established = false;
    reader.reset();
  }
}
