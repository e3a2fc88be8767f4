package dev.hellobench.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hellobench.host.process.CpuClock;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;

/** A client that sends for as long as the server takes it, and never reads. */
public final class Flood implements AutoCloseable {
  // More than the kernel buffers, so a server that takes this much keeps it in its own memory.
  private static final long LIMIT_BYTES = 64 << 20;
  private static final Duration LIMIT = Duration.ofMinutes(1);
  private static final int SOCKET_BUFFER_BYTES = 64 << 10;
  private static final Duration QUIET = Duration.ofMillis(300);

  private final TestServer server;
  private final SocketChannel channel = SocketChannel.open();

  /** What the server did about it. */
  public enum Outcome {
    STOPPED_READING,
    CLOSED,
    KEPT_READING
  }

  public Flood(TestServer server) throws IOException {
    this.server = server;
  }

  /** Sends the opening once, and then the rest again and again. */
  public Outcome send(String opening, String repeated) throws IOException {
    channel.setOption(StandardSocketOptions.SO_RCVBUF, SOCKET_BUFFER_BYTES);
    channel.setOption(StandardSocketOptions.SO_SNDBUF, SOCKET_BUFFER_BYTES);
    channel.connect(server.address());
    channel.write(ISO_8859_1.encode(opening));
    ByteBuffer batch = ISO_8859_1.encode(repeated.repeat(1000));
    try (Selector selector = Selector.open()) {
      channel.configureBlocking(false).register(selector, SelectionKey.OP_WRITE);
      long startNanos = System.nanoTime();
      long sentBytes = 0;
      while (sentBytes < LIMIT_BYTES && Durations.since(startNanos).compareTo(LIMIT) < 0) {
        if (hasStalled(selector)) {
          return Outcome.STOPPED_READING;
        }
        try {
          sentBytes += channel.write(batch.hasRemaining() ? batch : batch.rewind());
        } catch (IOException reset) {
          return Outcome.CLOSED;
        }
      }
      return Outcome.KEPT_READING;
    }
  }

  /** A server that is only behind with its work takes nothing for a while too, but it is busy. */
  private boolean hasStalled(Selector selector) throws IOException {
    if (selector.selectNow(key -> {}) > 0) {
      return false;
    }
    Duration before = serverCpu();
    return selector.select(key -> {}, QUIET.toMillis()) == 0
        && serverCpu().minus(before).compareTo(QUIET.dividedBy(10)) < 0;
  }

  private Duration serverCpu() {
    return CpuClock.read(server.process().handle().pid()).orElse(Duration.ZERO);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
