package dev.hellobench.measure.probe.gc;

import java.io.IOException;

/** A program that makes garbage on request, so that a test knows when its collector is at work. */
public final class Allocator {
  private static final int ARRAYS = 2_000_000;

  // Stored where the compiler cannot prove it unused, or it would allocate nothing.
  static volatile byte[] latest = new byte[0];

  private Allocator() {}

  public static void main(String[] args) throws IOException {
    System.out.println("ready");
    while (System.in.read() >= 0) {
      for (int i = 0; i < ARRAYS; i++) {
        latest = new byte[1000];
      }
      System.gc();
      System.out.println("done");
    }
  }
}
