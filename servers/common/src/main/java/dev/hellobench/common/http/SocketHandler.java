package dev.hellobench.common.http;

import java.io.IOException;
import java.net.Socket;

/** Serves one connection on the calling thread, which it blocks until the connection is over. */
public interface SocketHandler {

  void converse(Socket client) throws IOException, InterruptedException;

  /** Serves the client and closes its socket, whatever the client does. */
  default void serve(Socket client) {
    try (client) {
      converse(client);
    } catch (IOException vanishedOrIdle) {
      // That ends this connection and concerns no other.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
