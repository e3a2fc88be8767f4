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
 * What does it cost to have another thread run a task? Four ways, each as a server does it.
 *
 * <p>One operation is a round trip: hand over a task that only says "done", and wait for that.
 * Without the wait we would time a queue that grows, and not the work. So a figure holds up to two
 * wake-ups, the other thread's and then ours. Ours is the same in all four, so compare their
 * differences. A busy server pays less: it does not wait, and its threads are often awake already.
 *
 * <p>A new thread also has to end. As in the servers nobody waits for that, so it may overlap the
 * next operation. The CPU time holds all of it; the wall time may not.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class HandOver {

  /** As thread-per-request. The system's thread and its stack are not on the heap. */
  @Benchmark
  public void platformThread() throws InterruptedException {
    roundTrip(task -> new Thread(task).start());
  }

  /** As virtual-threads. The task never blocks, so its stack is never copied to the heap. */
  @Benchmark
  public void virtualThread(VirtualThreads state) throws InterruptedException {
    roundTrip(state.executor);
  }

  /** As fixed-pool: a queue, and a thread that is parked on it. */
  @Benchmark
  public void pool(Pool state) throws InterruptedException {
    roundTrip(state.executor);
  }

  /** As netty's boss gives a worker a connection: a queue, and a thread waiting in a selector. */
  @Benchmark
  public void eventLoop(Loop state) throws InterruptedException {
    roundTrip(state.loop);
  }

  // Two threads meet at the latch, so the compiler can remove none of this.
  private static void roundTrip(Executor executor) throws InterruptedException {
    CountDownLatch done = new CountDownLatch(1);
    executor.execute(done::countDown);
    done.await();
  }

  /** Needs Java 21. Reflection lets it build on 17, and is over before the clock starts. */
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

  /** Of fixed-pool's size. The first tasks of the warm-up start its threads. */
  @State(Scope.Thread)
  public static class Pool {
    private final ExecutorService executor = Executors.newFixedThreadPool(40);

    @TearDown
    public void stop() {
      executor.shutdown();
    }
  }

  /** One of Netty's NIO loops, with no connection to look after. */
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
