package dev.hellobench.measure.server;

import dev.hellobench.host.Host;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Asks the system about ports. */
public final class Ports {
  // Below the range from which Linux gives ports to outgoing connections.
  private static final int FIRST_ELSEWHERE = 20_000;
  private static final int LAST_ELSEWHERE = 29_999;

  private Ports() {}

  public static int free() throws IOException {
    return Host.local().network().portFromSystem().orElseThrow();
  }

  /** The first of so many neighbouring ports that are free on all these hosts. */
  public static int freeOnAll(List<Host> hosts, int count) throws IOException {
    for (int attempt = 0; attempt < 100; attempt++) {
      int first = ThreadLocalRandom.current().nextInt(FIRST_ELSEWHERE, LAST_ELSEWHERE - count);
      if (IntStream.range(first, first + count)
          .allMatch(port -> hosts.stream().allMatch(host -> isFree(host, port)))) {
        return first;
      }
    }
    throw new IOException("no port from " + FIRST_ELSEWHERE + " to " + LAST_ELSEWHERE + " is free");
  }

  public static boolean isFree(int port) {
    return isFree(Host.local(), port);
  }

  public static boolean isFree(Host host, int port) {
    return host.network().isFree(port);
  }
}
