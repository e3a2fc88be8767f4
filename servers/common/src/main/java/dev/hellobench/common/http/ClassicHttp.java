package dev.hellobench.common.http;

import dev.hellobench.common.endpoint.Endpoints;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;

/**
 * The textbook mistake, kept as a lesson: answer and close without reading the request. The unread
 * bytes make the kernel reset the connection, which load tools count as errors.
 */
public record ClassicHttp(Endpoints endpoints, Duration delay) implements SocketHandler {

  @Override
  public void converse(Socket client) throws IOException, InterruptedException {
    if (!delay.isZero()) {
      Thread.sleep(delay.toMillis());
    }
    Response hello = new Response(endpoints.hello(), true, Response.Then.CLOSE_UNANNOUNCED);
    client.getOutputStream().write(hello.toBytes());
  }
}
