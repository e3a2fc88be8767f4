package dev.hellobench.common.launch;

/** A server whose options {@link Launcher} has filled in. */
public interface Server {
  /** Listens, announces the address, and serves until the process ends. */
  void serve() throws Exception;
}
