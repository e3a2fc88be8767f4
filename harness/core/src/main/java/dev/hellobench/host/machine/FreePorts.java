package dev.hellobench.host.machine;

/**
 * The local ports that new connections can take.
 *
 * @param timeWait closed sockets that the system still remembers
 */
public record FreePorts(int free, int all, long timeWait) {

  /** One connection per request uses thousands of ports, so half of all ports must be free. */
  public boolean suffices(int connections, boolean connectionsReused) {
    return free >= (connectionsReused ? connections : all / 2);
  }
}
