package dev.hellobench.micro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each benchmark does the work that it claims, also when it is called again. */
@Timeout(60)
class BenchmarksTest {
  private static final int CALLS = 200;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final HandOver handOver = new HandOver();

  private interface Operation {
    void run() throws InterruptedException;
  }

  private static long platformThreadsStartedBy(Operation operation) throws InterruptedException {
    long before = THREADS.getTotalStartedThreadCount();
    for (int call = 0; call < CALLS; call++) {
      operation.run();
    }
    return THREADS.getTotalStartedThreadCount() - before;
  }

  @Test
  void eachCallStartsAPlatformThread() throws InterruptedException {
    assertThat(platformThreadsStartedBy(handOver::platformThread)).isGreaterThanOrEqualTo(CALLS);
  }

  @Test
  void thePoolAndTheLoopReuseTheirThreads() throws InterruptedException {
    HandOver.Pool pool = new HandOver.Pool();
    HandOver.Loop loop = new HandOver.Loop();
    try {
      assertThat(platformThreadsStartedBy(() -> handOver.pool(pool))).isBetween(40L, 50L);
      assertThat(platformThreadsStartedBy(() -> handOver.eventLoop(loop))).isBetween(1L, 10L);
    } finally {
      pool.stop();
      loop.stop();
    }
  }

  @Test
  void virtualThreadsShareTheirCarriersOrAskForANewerJava() throws InterruptedException {
    if (Runtime.version().feature() < 21) {
      assertThatThrownBy(HandOver.VirtualThreads::new).hasMessageContaining("need Java 21");
      return;
    }
    HandOver.VirtualThreads threads = new HandOver.VirtualThreads();
    try {
      assertThat(platformThreadsStartedBy(() -> handOver.virtualThread(threads))).isLessThan(CALLS);
    } finally {
      threads.stop();
    }
  }

  @Test
  void bothParsersFindTheSameRequestEveryTime() throws Exception {
    ParseRequest parse = new ParseRequest();
    ParseRequest.Ours ours = new ParseRequest.Ours();
    ParseRequest.Netty netty = new ParseRequest.Netty();

    for (int call = 0; call < CALLS; call++) {
      assertThat(parse.netty(netty)).isNotNull().isEqualTo(parse.ours(ours));
    }

    ours.stop();
    netty.stop(); // It throws if a buffer has leaked.
  }

  @Test
  void bothLibrariesWriteTheBodyOfTheContract() {
    WriteJson write = new WriteJson();
    byte[] body = "{\"message\":\"Hello, World!\"}".getBytes(UTF_8);

    assertThat(write.jackson()).isEqualTo(body);
    assertThat(write.fastjson2()).isEqualTo(body);
  }
}
