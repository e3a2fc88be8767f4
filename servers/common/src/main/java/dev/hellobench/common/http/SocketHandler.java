package dev.hellobench.common.http;

import java.io.IOException;
import java.net.Socket;

/** Serves one connection. It blocks the calling thread until the connection ends. */
public interface SocketHandler {

  void handle(Socket client) throws IOException, InterruptedException;

  /** Serves the client and closes its socket, whatever the client does. */
  default void serve(Socket client) {
    try (client) {
      handle(client);
    } catch (IOException goneOrIdle) {
      // Only this connection ends. The server continues.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
