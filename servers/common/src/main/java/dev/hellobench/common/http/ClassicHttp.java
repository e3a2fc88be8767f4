package dev.hellobench.common.http;

import dev.hellobench.common.endpoint.Endpoints;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;

/**
 * A common mistake in textbooks, kept as a lesson: respond and close without reading the request.
 * The unread bytes make the kernel reset the connection, which load tools count as an error.
 */
public record ClassicHttp(Endpoints endpoints, Duration delay) implements SocketHandler {

  @Override
  public void handle(Socket client) throws IOException, InterruptedException {
    if (!delay.isZero()) {
      Thread.sleep(delay.toMillis());
    }
    Response hello = new Response(endpoints.hello(), true, Response.Then.CLOSE_UNANNOUNCED);
    client.getOutputStream().write(hello.toBytes());
  }
}
