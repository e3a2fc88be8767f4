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
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;

/** One thread's selector loop, with its share of the connections and of the rate. */
final class Worker implements Closeable {
  private static final long LONGEST_CONNECTING_NANOS = Duration.ofSeconds(2).toNanos();
  private static final long TICK_MILLIS = 50;
  private static final long NANOS_IN_MILLI = 1_000_000;

  // A selector's timeout is this coarse, so the last of a wait is spent polling.
  private static final long POLLING_MILLIS =
      System.getProperty("os.name", "").startsWith("Windows") ? 17 : 2;

  private static final int BACKLOG_SAMPLES = 100_000;
  private static final Consumer<SelectionKey> HANDLE =
      key -> ((Runnable) requireNonNull(key.attachment())).run();

  private final Client client;
  private final Destination destination;
  private final Schedule schedule;
  private final Tally tally;
  private final long endNanos;
  private final Selector selector = Selector.open();
  private final ByteBuffer requests;
  private final int requestBytes;
  private final ByteBuffer tlsScratch = ByteBuffer.allocate(Inbox.CAPACITY / 2);
  private final Inbox inbox = new Inbox();
  private final Lateness lateness = new Lateness();
  private final List<Connection> connections = new ArrayList<>();
  private final Queue<Connection> free = new ArrayDeque<>();
  private final List<Connection> resting = new ArrayList<>();
  private final Consumer<SelectionKey> handleAndSend = HANDLE.andThen(key -> sendWhatIsDue());

  private long startNanos = System.nanoTime();
  private long nextTickNanos;

  Worker(Client client, Order order, Destination destination, int thread, Timeline timeline)
      throws IOException {
    this.client = client;
    this.destination = destination;
    this.schedule = Schedule.of(client, order, thread);
    this.endNanos = order.duration().toNanos();
    this.tally = new Tally(timeline, endNanos);
    this.requests = destination.requests(client.pipeline());
    this.requestBytes = requests.capacity() / client.pipeline();
    Line line = new Line();
    for (int i = 0; i < client.connectionsOf(thread); i++) {
      connections.add(new Connection(this, client, tally, line));
    }
  }

  /** Opens the connections that will be kept, so that the load does not begin with a rush. */
  void connect() throws IOException {
    if (client.keepAlive()) {
      connections.forEach(Connection::prepare);
      long deadline = now() + LONGEST_CONNECTING_NANOS;
      while (now() < deadline && connections.stream().anyMatch(Connection::isConnecting)) {
        selector.select(HANDLE, TICK_MILLIS);
      }
    }
  }

  /** Carries out the load, whose clock began at that value of {@link System#nanoTime}. */
  void run(long start) throws IOException {
    startNanos = start;
    free.addAll(connections);
    while (now() < endNanos) {
      turn();
    }
    long deadline = endNanos + client.drain().toNanos();
    while (now() < deadline && isOwedAnything()) {
      turn();
    }
    // A large body can take longer than that, and its client is not starved.
    while (isReceiving()) {
      while (now() < nextTickNanos) {
        selector.select(HANDLE, TICK_MILLIS);
      }
      tick(now());
    }
    giveUp(now());
  }

  Tally tally() {
    return tally;
  }

  long now() {
    return System.nanoTime() - startNanos;
  }

  Link open() throws IOException {
    return destination.open(selector, tlsScratch);
  }

  /** That many requests, up to a whole batch. */
  ByteBuffer requests(int count) {
    return requests.limit(count * requestBytes).rewind();
  }

  Inbox inbox() {
    return inbox;
  }

  Lateness lateness() {
    return lateness;
  }

  void release(Connection connection) {
    free.add(connection);
  }

  /** After a refusal, as a closed loop would otherwise knock at a dead server at full speed. */
  void releaseLater(Connection connection) {
    (schedule.isPaced() ? free : resting).add(connection);
  }

  @SuppressWarnings("ThreadPriorityCheck") // Polling must not keep a server off a shared core.
  private void turn() throws IOException {
    sendWhatIsDue();
    long now = now();
    long waitMillis = waitMillis(now);
    if (waitMillis > 0) {
      selector.select(handleAndSend, waitMillis);
    } else if (selector.selectNow(handleAndSend) == 0) {
      Thread.yield();
      tally.polled(now() - now, now);
    }
    if (now >= nextTickNanos) {
      tick(now());
    }
  }

  /** How long the selector may sleep. */
  private long waitMillis(long now) {
    long untilTick = Math.min(nextTickNanos, now < endNanos ? endNanos : Long.MAX_VALUE) - now;
    long untilDue = free.isEmpty() ? Long.MAX_VALUE : schedule.nextDue(now) - now;
    return Math.min(
        Math.max(1, untilTick / NANOS_IN_MILLI), untilDue / NANOS_IN_MILLI - POLLING_MILLIS);
  }

  private void sendWhatIsDue() {
    // Counted, because a connection that fails at once is free again.
    for (int left = free.size(); left > 0; left--) {
      long now = now();
      long due = schedule.nextDue(now);
      if (due > now) {
        return;
      }
      schedule.take();
      free.remove().send(due, now);
    }
  }

  private void tick(long now) {
    nextTickNanos = now + TICK_MILLIS * NANOS_IN_MILLI;
    tally.advanceTo(now);
    free.addAll(resting);
    resting.clear();
    connections.forEach(connection -> connection.tick(now));
  }

  private boolean isOwedAnything() {
    return free.size() + resting.size() < connections.size() || schedule.backlog() > 0;
  }

  private boolean isReceiving() {
    long since = now() - client.drain().toNanos();
    return connections.stream().anyMatch(connection -> connection.isReceivingSince(since));
  }

  private void giveUp(long now) {
    tally.closeTimeline();
    connections.forEach(connection -> connection.giveUp(now));
    // A backlog of millions is entered in even steps, each standing for the batches after it.
    long backlog = schedule.backlog();
    long step = backlog / BACKLOG_SAMPLES + 1;
    for (long index = 0; index < backlog; index += step) {
      tally.unanswered(
          now - schedule.dueInBacklog(index), Math.min(step, backlog - index) * client.pipeline());
    }
  }

  @Override
  public void close() throws IOException {
    connections.forEach(Connection::close);
    selector.close();
  }
}
