package dev.hellobench.measure.probe.gc;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;

/** A program that makes garbage on request, and says how many MB of its heap were in use. */
public final class HeapFiller {
  private static final int MEGABYTES = 400;

  // Stored where the compiler cannot prove it unused, or it would allocate nothing.
  static volatile byte[] latest = new byte[0];

  private HeapFiller() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    System.out.println("ready");
    while (System.in.read() >= 0) {
      long most = 0;
      for (int megabyte = 0; megabyte < MEGABYTES; megabyte++) {
        for (int i = 0; i < 1024; i++) {
          latest = new byte[1008];
        }
        most = Math.max(most, memory.getHeapMemoryUsage().getUsed());
        Thread.sleep(1); // So that a concurrent collector keeps up.
      }
      System.out.println(most >> 20);
      System.out.println(memory.getHeapMemoryUsage().getUsed() >> 20);
    }
  }
}
