package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * A minimal server for the generator's own warm-up. It takes one kind of request without a body,
 * and always sends the expected response.
 */
final class WarmUpServer implements Closeable {
  private static final int BACKLOG = 128;

  private final ServerSocket listener =
      new ServerSocket(0, BACKLOG, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final ClientSettings client;
  private final int batchBytes;
  private final byte[] responses;

  WarmUpServer(ClientSettings client) throws IOException {
    this.client = client;
    RequestSpec request = client.requests().get(0);
    batchBytes =
        client.pipeline()
            * new Destination(LoadSpec.of(url(), Duration.ZERO, Optional.empty()), client)
                .head(0)
                .length;
    boolean hasNoBody =
        request.isHead()
            || request
                .expectedStatus()
                .filter(status -> status == 204 || status == 304)
                .isPresent();
    String body =
        hasNoBody ? "" : new String(request.expectedBody().orElse(new byte[] {'.'}), ISO_8859_1);
    String response =
        "HTTP/1.1 "
            + request.expectedStatus().orElse(200)
            + " OK\r\nContent-Type: text/plain\r\nDate: today\r\nConnection: "
            + (client.keepAlive() ? "keep-alive" : "close")
            + "\r\nContent-Length: "
            + body.length()
            + "\r\n\r\n"
            + body;
    responses = response.repeat(client.pipeline()).getBytes(ISO_8859_1);
    threads.execute(this::accept);
  }

  String url() {
    return "http://127.0.0.1:" + listener.getLocalPort() + "/";
  }

  private void accept() {
    try {
      while (true) {
        Socket socket = listener.accept();
        threads.execute(() -> serve(socket));
      }
    } catch (IOException closed) {
      threads.shutdown();
    }
  }

  private void serve(Socket socket) {
    try (socket) {
      byte[] batch = new byte[batchBytes];
      boolean open = true;
      while (open && socket.getInputStream().readNBytes(batch, 0, batchBytes) == batchBytes) {
        socket.getOutputStream().write(responses);
        open = client.keepAlive();
      }
    } catch (IOException e) {
      // The generator has closed the connection.
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }
}
