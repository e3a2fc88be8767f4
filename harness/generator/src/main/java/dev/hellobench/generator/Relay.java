package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.common.launch.ServerOptions;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousChannelGroup;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.CompletionHandler;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Passes bytes between servers and a service, and can stop doing so. To the servers, the service
 * then seems frozen. Unlike a signal, this works on every system and for every kind of service.
 *
 * <p>It takes the service's host and port, and prints "listening PORT". Each line of its input,
 * "AFTER FOR" in milliseconds, plans a stall. It ends with its input.
 */
public final class Relay {
  private static final int BUFFER_BYTES = 8 * 1024;

  private record Stall(long fromNanos, long toNanos) {}

  private final Queue<Stall> stalls = new ConcurrentLinkedQueue<>();
  // One thread, so that all stands still while it sleeps.
  private final AsynchronousChannelGroup thread =
      AsynchronousChannelGroup.withFixedThreadPool(1, Thread::new);
  private final AsynchronousServerSocketChannel listener =
      AsynchronousServerSocketChannel.open(thread);
  private final InetSocketAddress service;

  private interface Step<T> {
    void take(T result) throws IOException;
  }

  private Relay(InetSocketAddress service) throws IOException {
    this.service = service;
  }

  public static void main(String[] args) throws IOException {
    Relay relay = new Relay(new InetSocketAddress(args[0], Integer.parseInt(args[1])));
    relay.listener.bind(
        new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0),
        ServerOptions.BACKLOG);
    relay.accept();
    System.out.println(
        "listening " + ((InetSocketAddress) relay.listener.getLocalAddress()).getPort());
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      String[] millis = line.split(" ", -1);
      long from = System.nanoTime() + 1_000_000 * Long.parseLong(millis[0]);
      relay.stalls.add(new Stall(from, from + 1_000_000 * Long.parseLong(millis[1])));
    }
    System.exit(0);
  }

  private void accept() {
    listener.accept(
        null,
        then(
            client -> {
              accept();
              new Pair(client).connect();
            },
            this::acceptLater));
  }

  /** Without a pause, a lack of file descriptors would keep the thread busy. */
  private void acceptLater() {
    CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS).execute(this::accept);
  }

  private <T> CompletionHandler<T, Void> then(Step<T> step, Runnable onFailure) {
    return new CompletionHandler<>() {
      @Override
      public void completed(T result, Void none) {
        sleepThroughStall();
        try {
          step.take(result);
        } catch (IOException e) {
          onFailure.run();
        }
      }

      @Override
      public void failed(Throwable cause, Void none) {
        onFailure.run();
      }
    };
  }

  private void sleepThroughStall() {
    for (Stall stall = stalls.peek();
        stall != null && System.nanoTime() - stall.fromNanos() >= 0;
        stall = stalls.peek()) {
      long left = stall.toNanos() - System.nanoTime();
      if (left > 0) {
        LockSupport.parkNanos(left);
      } else {
        stalls.remove();
      }
    }
  }

  /** A server's connection to the relay, and the relay's to the service. */
  private final class Pair {
    private final AsynchronousSocketChannel client;
    private @Nullable AsynchronousSocketChannel onward;
    private int directionsOpen = 2;

    Pair(AsynchronousSocketChannel client) {
      this.client = client;
    }

    void connect() {
      try {
        AsynchronousSocketChannel opened = AsynchronousSocketChannel.open(thread);
        onward = opened;
        client.setOption(StandardSocketOptions.TCP_NODELAY, true);
        opened.setOption(StandardSocketOptions.TCP_NODELAY, true);
        opened.connect(
            service,
            null,
            then(
                any -> {
                  read(client, opened, ByteBuffer.allocate(BUFFER_BYTES));
                  read(opened, client, ByteBuffer.allocate(BUFFER_BYTES));
                },
                this::close));
      } catch (IOException e) {
        close();
      }
    }

    private void read(
        AsynchronousSocketChannel from, AsynchronousSocketChannel to, ByteBuffer buffer) {
      from.read(
          buffer.clear(),
          null,
          then(
              count -> {
                if (count >= 0) {
                  write(from, to, buffer.flip());
                } else if (--directionsOpen == 0) {
                  close();
                } else {
                  to.shutdownOutput();
                }
              },
              this::close));
    }

    private void write(
        AsynchronousSocketChannel from, AsynchronousSocketChannel to, ByteBuffer buffer) {
      to.write(
          buffer,
          null,
          then(
              any -> {
                if (buffer.hasRemaining()) {
                  write(from, to, buffer);
                } else {
                  read(from, to, buffer);
                }
              },
              this::close));
    }

    private void close() {
      try (client) {
        if (onward != null) {
          onward.close();
        }
      } catch (IOException e) {
        // The file descriptors are released anyway.
      }
    }
  }
}
