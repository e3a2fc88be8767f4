package dev.hellobench.host.machine;

/**
 * The local ports that new connections can take.
 *
 * @param timeWait closed sockets that the system still remembers
 */
public record FreePorts(int free, int all, long timeWait) {

  /** A connection for each request takes ports by the thousand, so it needs half of them. */
  public boolean suffices(int connections, boolean connectionsReused) {
    return free >= (connectionsReused ? connections : all / 2);
  }
}
