package dev.hellobench.micro;

import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Measures the cost of running a task on another thread, in the four ways that the servers use.
 *
 * <p>One operation is a round trip: submit a task that only signals "done", and wait for the
 * signal. Without the wait, we would only measure adding to a queue. So a result includes up to two
 * wake-ups: the other thread's, and then ours. Ours is the same in all four, so compare the
 * differences. A busy server pays less, because it does not wait and its threads are often awake
 * already.
 *
 * <p>A new thread also has to end. As in the servers, nothing waits for that, so it may overlap the
 * next operation. The CPU time includes it, but the wall time may not.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class HandOver {

  /** Like thread-per-request. The native thread and its stack do not count as heap allocation. */
  @Benchmark
  public void platformThread() throws InterruptedException {
    roundTrip(task -> new Thread(task).start());
  }

  /** Like virtual-threads. The task never blocks, so its stack is never copied to the heap. */
  @Benchmark
  public void virtualThread(VirtualThreads state) throws InterruptedException {
    roundTrip(state.executor);
  }

  /** Like fixed-pool: a queue, and a thread that is parked on it. */
  @Benchmark
  public void pool(Pool state) throws InterruptedException {
    roundTrip(state.executor);
  }

  /** Like netty's boss and worker: a queue, and a thread that waits in a selector. */
  @Benchmark
  public void eventLoop(Loop state) throws InterruptedException {
    roundTrip(state.loop);
  }

  // Two threads use the latch, so the compiler cannot remove any of this.
  private static void roundTrip(Executor executor) throws InterruptedException {
    CountDownLatch done = new CountDownLatch(1);
    executor.execute(done::countDown);
    done.await();
  }

  /** Needs Java 21. Reflection lets it build on 17, and runs before the measurement starts. */
  @State(Scope.Thread)
  public static class VirtualThreads {
    private final ExecutorService executor;

    public VirtualThreads() {
      try {
        executor =
            (ExecutorService)
                Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("Virtual threads need Java 21. Use a newer JDK.", e);
      }
    }

    @TearDown
    public void stop() {
      executor.shutdown();
    }
  }

  /** A pool of the same size as fixed-pool's. The first tasks of the warm-up start its threads. */
  @State(Scope.Thread)
  public static class Pool {
    private final ExecutorService executor = Executors.newFixedThreadPool(40);

    @TearDown
    public void stop() {
      executor.shutdown();
    }
  }

  /** One of Netty's NIO event loops, with no connections. */
  @State(Scope.Thread)
  public static class Loop {
    private final EventLoopGroup group =
        new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    private final EventLoop loop = group.next();

    @TearDown
    public void stop() throws InterruptedException {
      group.shutdownGracefully(0, 1, TimeUnit.SECONDS).sync();
    }
  }
}
