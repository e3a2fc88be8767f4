package dev.hellobench.tioboot;

import com.litongjava.tio.core.ChannelContext;
import com.litongjava.tio.core.Tio;
import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/**
 * Turns new clients away before the file descriptors run out. One failed accept would end
 * tio-boot's accepting thread for good.
 */
final class DescriptorGuard {
  // tio-boot accepts up to eight clients before it tells us of one, and the JVM opens files too.
  private static final int RESERVE = 32;

  private long room = freeDescriptors() - RESERVE;
  private boolean hasSaidSo;

  /** Counting is slow, so it counts anew only when the room found last time could be used up. */
  synchronized void admitOrClose(ChannelContext connection) {
    if (--room < 0) {
      room = freeDescriptors() - RESERVE;
    }
    if (room < 0) {
      if (!hasSaidSo) {
        hasSaidSo = true;
        System.err.println("Cannot accept clients for now: Too many open files");
      }
      Tio.close(connection, "Too few file descriptors are left");
    }
  }

  private static long freeDescriptors() {
    // A limit of "unlimited" may be given as -1.
    return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
            && unix.getMaxFileDescriptorCount() > 0
        ? unix.getMaxFileDescriptorCount() - unix.getOpenFileDescriptorCount()
        : Long.MAX_VALUE;
  }
}
