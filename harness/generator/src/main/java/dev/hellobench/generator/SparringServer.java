package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The least server that the generator can rehearse on. It gives the answer that is expected. */
final class SparringServer implements Closeable {
  private static final int BACKLOG = 128;

  private final ServerSocket listener =
      new ServerSocket(0, BACKLOG, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Client client;
  private final int batchBytes;
  private final byte[] answers;

  SparringServer(Client client) throws IOException {
    this.client = client;
    batchBytes = new Destination(url(), client).requests(client.pipeline()).remaining();
    boolean hasNoBody =
        client.question().asksForHeadAlone()
            || client
                .question()
                .expectedStatus()
                .filter(status -> status == 204 || status == 304)
                .isPresent();
    String body =
        hasNoBody ? "" : new String(client.expectedBody().orElse(new byte[] {'.'}), ISO_8859_1);
    String answer =
        "HTTP/1.1 "
            + client.question().expectedStatus().orElse(200)
            + " OK\r\nContent-Type: text/plain\r\nDate: today\r\nConnection: "
            + (client.keepAlive() ? "keep-alive" : "close")
            + "\r\nContent-Length: "
            + body.length()
            + "\r\n\r\n"
            + body;
    answers = answer.repeat(client.pipeline()).getBytes(ISO_8859_1);
    threads.execute(this::accept);
  }

  String url() {
    return "http://127.0.0.1:" + listener.getLocalPort() + "/";
  }

  private void accept() {
    try {
      while (true) {
        Socket socket = listener.accept();
        threads.execute(() -> converse(socket));
      }
    } catch (IOException closed) {
      threads.shutdown();
    }
  }

  private void converse(Socket socket) {
    try (socket) {
      byte[] batch = new byte[batchBytes];
      boolean open = true;
      while (open && socket.getInputStream().readNBytes(batch, 0, batchBytes) == batchBytes) {
        socket.getOutputStream().write(answers);
        open = client.keepAlive();
      }
    } catch (IOException e) {
      // The burst is over.
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }
}
