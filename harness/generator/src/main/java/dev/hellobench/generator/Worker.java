package dev.hellobench.generator;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** One thread's selector loop, with its share of the connections and of the rate. */
class Worker implements Closeable {
  private static final long MAX_CONNECTING_NANOS = Duration.ofSeconds(2).toNanos();
  private static final int CONNECTS_AT_ONCE = 40;
  private static final long PAUSE_BETWEEN_CONNECTS_NANOS = Duration.ofMillis(10).toNanos();
  private static final long TICK_MILLIS = 50;
  private static final long NANOS_IN_MILLI = 1_000_000;

  // A selector's timeout is only this precise, so the worker polls for the last part of a wait.
  private static final long POLLING_MILLIS =
      System.getProperty("os.name", "").startsWith("Windows") ? 17 : 2;

  private static final int BACKLOG_SAMPLES = 100_000;
  private static final Consumer<SelectionKey> HANDLE =
      key -> ((Runnable) requireNonNull(key.attachment())).run();

  private final ClientSettings client;
  private final Destination destination;
  private final Schedule schedule;
  private final WorkerStats stats;
  private final long endNanos;
  private final Selector selector = Selector.open();
  private final List<RequestBytes> requests;
  private final Mix mix;
  private final Breakdown breakdown;

  private final int mostConnections;
  private final LineView line = new LineView();
  private final ByteBuffer tlsScratch = ByteBuffer.allocate(ReadBuffer.CAPACITY / 2);
  private final ReadBuffer readBuffer = new ReadBuffer();
  private final SendLag sendLag = new SendLag();
  private final List<Connection> connections = new ArrayList<>();
  private final Deque<Connection> free = new ArrayDeque<>();
  // Those that a spike has added. They are used last, and the latest first, so that none is used
  // just as the server closes it for being idle.
  private final Set<Connection> spares = new HashSet<>();
  private final Deque<Connection> freeSpares = new ArrayDeque<>();
  private final List<Connection> waitingToRetry = new ArrayList<>();
  private final Consumer<SelectionKey> handleAndSend = HANDLE.andThen(key -> sendWhatIsDue());

  private long startNanos = System.nanoTime();
  private long nextTickNanos;
  private long turnEndNanos;

  Worker(
      ClientSettings client, LoadSpec load, Destination destination, int thread, Timeline timeline)
      throws IOException {
    this.client = client;
    this.destination = destination;
    this.schedule = new Schedule(client, load, thread);
    this.endNanos = load.duration().toNanos();
    this.stats = new WorkerStats(timeline, endNanos);
    this.requests = destination.requests();
    this.mix = new Mix(client.requests());
    this.breakdown = new Breakdown(client, load);

    this.mostConnections =
        load.phased()
            ? Math.max(1, client.shareOf(client.maxInFlight(), thread))
            : client.connectionsOf(thread);
    while (connections.size() < Math.min(mostConnections, client.connectionsOf(thread))) {
      free.add(newConnection());
    }
  }

  private Connection newConnection() {
    Connection connection = new Connection(this, client, stats, line);
    connections.add(connection);
    return connection;
  }

  /** Opens keep-alive connections before the load starts, so that connecting is not measured. */
  void connect() throws IOException {
    if (!client.keepAlive()) {
      return;
    }
    openMissing(Long.MAX_VALUE);
    long deadline = now() + MAX_CONNECTING_NANOS;
    while (now() < deadline
        && (connections.stream().anyMatch(Connection::isConnecting) || someWereRefused())) {
      selector.select(HANDLE, TICK_MILLIS);
      if (someWereRefused()) {
        openMissing(deadline);
      }
    }
  }

  /** If none got through, the server is down, and trying again would not help. */
  private boolean someWereRefused() {
    return connections.stream().anyMatch(Connection::isEstablished)
        && connections.stream().anyMatch(Connection::neverConnected);
  }

  /** A client edition of Windows queues 200 connections for a server, and refuses any more. */
  private void openMissing(long deadline) throws IOException {
    int batch = Math.max(1, CONNECTS_AT_ONCE / client.threads());
    List<Connection> missing = connections.stream().filter(Connection::neverConnected).toList();
    for (int index = 0; index < missing.size() && now() < deadline; index++) {
      if (index > 0 && index % batch == 0) {
        LockSupport.parkNanos(PAUSE_BETWEEN_CONNECTS_NANOS);
        selector.selectNow(HANDLE);
      }
      missing.get(index).connectEarly();
    }
  }

  /**
   * Runs the load until that time, and waits for the responses. The connections stay open.
   *
   * @param start the value of {@link System#nanoTime} that stands for the start of the load
   */
  void runUntil(long start, long untilNanos) throws IOException {
    startNanos = start;
    turnEndNanos = untilNanos;
    schedule.endTurnAt(untilNanos);
    selector.selectNow(HANDLE); // The server may have closed idle connections since the last turn.
    while (now() < untilNanos) {
      selectOnce();
    }
    long deadline = untilNanos + client.drain().toNanos();
    while (now() < deadline && hasPendingRequests()) {
      selectOnce();
    }
    if (untilNanos >= endNanos) {
      finish();
    }
  }

  private void finish() throws IOException {
    // A large body can take longer than the drain. Keep reading while its bytes still arrive.
    while (isReceiving()) {
      while (now() < nextTickNanos) {
        selector.select(HANDLE, TICK_MILLIS);
      }
      tick(now());
    }
    recordUnanswered(now());
  }

  WorkerStats stats() {
    return stats;
  }

  /** Nanoseconds since the start of the load. Tests override this to control the time. */
  long now() {
    return System.nanoTime() - startNanos;
  }

  Link open() throws IOException {
    return destination.open(selector, tlsScratch);
  }

  RequestBytes request(int kind) {
    return requests.get(kind);
  }

  Breakdown breakdown() {
    return breakdown;
  }

  ReadBuffer readBuffer() {
    return readBuffer;
  }

  SendLag sendLag() {
    return sendLag;
  }

  /** Connections take turns, or the load would avoid an event loop that is held up. */
  void release(Connection connection) {
    if (!spares.isEmpty() && spares.contains(connection)) {
      freeSpares.addFirst(connection);
    } else {
      free.addLast(connection);
    }
  }

  private Connection takeConnection() {
    if (!free.isEmpty()) {
      return free.remove();
    }
    if (!freeSpares.isEmpty()) {
      return freeSpares.remove();
    }
    Connection spare = newConnection();
    spares.add(spare);
    return spare;
  }

  private int inUse() {
    return connections.size() - free.size() - freeSpares.size();
  }

  /** For a failed connect. Without a pause, a closed loop would retry at full speed. */
  void releaseLater(Connection connection) {
    (schedule.isPaced() ? free : waitingToRetry).add(connection);
  }

  @SuppressWarnings("ThreadPriorityCheck") // Lets a server on the same core run.
  private void selectOnce() throws IOException {
    sendWhatIsDue();
    long now = now();
    long waitMillis = waitMillis(now);
    if (waitMillis > 0) {
      selector.select(handleAndSend, waitMillis);
    } else if (selector.selectNow(handleAndSend) == 0) {
      Thread.yield();
      stats.polled(now() - now, now);
    }
    if (now >= nextTickNanos) {
      tick(now());
    }
  }

  /** How long the selector may sleep. */
  private long waitMillis(long now) {
    long untilTick =
        Math.min(nextTickNanos, now < turnEndNanos ? turnEndNanos : Long.MAX_VALUE) - now;
    long untilDue = room() == 0 ? Long.MAX_VALUE : schedule.nextDue(now) - now;
    return Math.min(
        Math.max(1, untilTick / NANOS_IN_MILLI), untilDue / NANOS_IN_MILLI - POLLING_MILLIS);
  }

  private void sendWhatIsDue() {
    // The loop is bounded, because a connection that fails at once becomes free again.
    for (int left = room(); left > 0; left--) {
      long now = now();
      long due = schedule.nextDue(now);
      if (due > now) {
        return;
      }
      schedule.take();
      takeConnection().send(mix.next(), due, now);
      stats.inFlight(inUse());
    }
  }

  /** How many more batches can be in flight. */
  private int room() {
    return mostConnections - inUse();
  }

  private void tick(long now) {
    nextTickNanos = now + TICK_MILLIS * NANOS_IN_MILLI;
    stats.advanceTo(now);
    free.addAll(waitingToRetry);
    waitingToRetry.clear();
    connections.forEach(connection -> connection.tick(now));
  }

  private boolean hasPendingRequests() {
    return waitingToRetry.size() < inUse() || schedule.backlog() > 0;
  }

  private boolean isReceiving() {
    long since = now() - client.drain().toNanos();
    return connections.stream().anyMatch(connection -> connection.isReceivingSince(since));
  }

  private void recordUnanswered(long now) {
    stats.closeTimeline();
    connections.forEach(connection -> connection.recordUnanswered(now));
    // A backlog can have millions of batches, so record evenly spaced samples with a count each.
    long backlog = schedule.backlog();
    long step = backlog / BACKLOG_SAMPLES + 1;
    for (long index = 0; index < backlog; index += step) {
      long due = schedule.dueInBacklog(index);
      long count = Math.min(step, backlog - index) * client.pipeline();
      stats.unanswered(now - due, count);
      breakdown.record(mix.next(), due, false, now, count);
    }
  }

  @Override
  public void close() throws IOException {
    connections.forEach(Connection::close);
    selector.close();
  }
}
