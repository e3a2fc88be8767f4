package dev.hellobench.micro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class ProcessCountersTest {
  private static final int MEGABYTE = 1 << 20;

  @Test
  void whatAThreadAllocatedCountsAfterItHasEnded() throws InterruptedException {
    AtomicReference<byte[]> kept = new AtomicReference<>();
    ProcessCounters before = ProcessCounters.now();
    assumeTrue(before.allocatedBytes().isPresent(), "this JDK keeps no total of allocated bytes");

    for (int i = 0; i < 20; i++) {
      Thread thread = new Thread(() -> kept.set(new byte[MEGABYTE]));
      thread.start();
      thread.join();
    }

    // The last thread may still be ending, and then be missed or counted twice.
    assertThat(ProcessCounters.now().since(before).allocatedBytes().orElseThrow())
        .isBetween(19L * MEGABYTE, 25L * MEGABYTE);
  }

  @Test
  void allocationIsMissingWhereTheJvmDoesNotCountIt() {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    threads.setThreadAllocatedMemoryEnabled(false);
    try {
      assertThat(ProcessCounters.now().allocatedBytes()).isEmpty();
    } finally {
      threads.setThreadAllocatedMemoryEnabled(true);
    }
  }

  @Test
  void aCounterThatStoodStillIsMissingAndNotZero() {
    ProcessCounters before = new ProcessCounters(OptionalLong.of(50), OptionalLong.of(100));
    ProcessCounters after = new ProcessCounters(OptionalLong.of(50), OptionalLong.of(164));

    assertThat(after.since(before))
        .isEqualTo(new ProcessCounters(OptionalLong.empty(), OptionalLong.of(64)));
  }
}
