package dev.hellobench.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.net.ServerSocketFactory;
import javax.net.ssl.ExtendedSSLSession;
import javax.net.ssl.SSLSocket;

/** A server on 127.0.0.1 whose pages are legal HTTP, each in a way that a client can trip over. */
public final class AwkwardServer implements AutoCloseable {
  /** What /private wants: ann, with the password o/pen. */
  public static final String LOGIN = "Basic YW5uOm8vcGVu";

  private static final int LARGE_MEGABYTES = 17;
  private static final int REQUESTS_PER_LIMITED_CONNECTION = 10;

  /** Each different request line that it has received. */
  public final Set<String> requestLines = ConcurrentHashMap.newKeySet();

  /** The names that TLS clients have asked for. An empty one stands for none. */
  public final Set<String> tlsNames = ConcurrentHashMap.newKeySet();

  private final ServerSocket listener;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  public AwkwardServer() throws IOException {
    this(ServerSocketFactory.getDefault());
  }

  public AwkwardServer(ServerSocketFactory sockets) throws IOException {
    listener = sockets.createServerSocket(0, 200, InetAddress.getByName("127.0.0.1"));
    threads.submit(
        () -> {
          while (true) {
            Socket client = listener.accept();
            threads.submit(() -> serve(client));
          }
        });
  }

  public int port() {
    return listener.getLocalPort();
  }

  private Void serve(Socket client) throws IOException, InterruptedException {
    try (client) {
      client.setTcpNoDelay(true);
      BufferedReader in =
          new BufferedReader(new InputStreamReader(client.getInputStream(), ISO_8859_1));
      boolean open = true;
      for (int number = 1; open; number++) {
        List<String> head = in.lines().takeWhile(line -> !line.isEmpty()).toList();
        if (head.isEmpty()) {
          return null;
        }
        note(client, head.get(0));
        open =
            answer(head, number, client.getOutputStream()) && !head.contains("Connection: close");
      }
      // Closing with requests unread would reset the connection.
      client.shutdownOutput();
      in.transferTo(Writer.nullWriter());
      return null;
    }
  }

  private void note(Socket client, String requestLine) {
    requestLines.add(requestLine);
    if (client instanceof SSLSocket tls) {
      tlsNames.add(
          ((ExtendedSSLSession) tls.getSession())
              .getRequestedServerNames().stream()
                  .map(name -> new String(name.getEncoded(), ISO_8859_1))
                  .findFirst()
                  .orElse(""));
    }
  }

  /** Whether the connection stays open. */
  private static boolean answer(List<String> head, int number, OutputStream out)
      throws IOException, InterruptedException {
    String path = head.get(0).split("[ ?]", -1)[1];
    boolean last = path.equals("/limited") && number == REQUESTS_PER_LIMITED_CONNECTION;
    switch (path) {
      case "/interim" -> {
        write(out, "HTTP/1.1 102 Processing\r\n\r\nHTTP/1.1 103 Early Hints\r\n\r\n");
        Thread.sleep(40);
        write(out, empty(200, ""));
      }
      case "/large" -> {
        write(out, "HTTP/1.1 200 OK\r\nContent-Length: " + (LARGE_MEGABYTES << 20) + "\r\n\r\n");
        byte[] megabyte = new byte[1 << 20];
        for (int sent = 0; sent < LARGE_MEGABYTES; sent++) {
          out.write(megabyte);
        }
      }
      case "/unsized" -> write(out, "HTTP/1.1 200 OK\r\n\r\nup to the close");
      case "/limited" -> write(out, empty(200, last ? "Connection: close\r\n" : ""));
      case "/private" ->
          write(out, empty(head.contains("Authorization: " + LOGIN) ? 200 : 401, ""));
      case "/moved" -> write(out, empty(301, "Location: /\r\n"));
      case "/refusing" -> {
        boolean served = number % 3 == 1;
        Thread.sleep(served ? 30 : 0);
        write(out, empty(served ? 200 : 503, ""));
      }
      default -> write(out, empty(path.equals("/") ? 200 : 404, ""));
    }
    return !last && !path.equals("/unsized");
  }

  private static String empty(int status, String headers) {
    return "HTTP/1.1 " + status + " Said\r\nContent-Length: 0\r\n" + headers + "\r\n";
  }

  private static void write(OutputStream out, String text) throws IOException {
    out.write(text.getBytes(ISO_8859_1));
  }

  @Override
  public void close() throws IOException {
    listener.close();
    threads.shutdownNow();
  }
}
