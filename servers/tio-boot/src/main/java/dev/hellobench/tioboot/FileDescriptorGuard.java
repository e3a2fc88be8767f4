package dev.hellobench.tioboot;

import com.litongjava.tio.core.ChannelContext;
import com.litongjava.tio.core.Tio;
import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/**
 * Closes new connections before the file descriptors run out. One failed accept would stop
 * tio-boot's accepting thread permanently.
 */
final class FileDescriptorGuard {
  // tio-boot accepts up to eight clients before it reports one, and the JVM opens files too.
  private static final int RESERVE = 32;

  private long available = freeDescriptors() - RESERVE;
  private boolean hasWarned;

  /** Counting descriptors is slow, so it counts again only when the last count may be used up. */
  synchronized void acceptOrClose(ChannelContext connection) {
    if (--available < 0) {
      available = freeDescriptors() - RESERVE;
    }
    if (available < 0) {
      if (!hasWarned) {
        hasWarned = true;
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
