package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.ServerSocketFactory;
import javax.net.ssl.SSLServerSocket;

/** A real server on loopback whose truth a test knows: it counts, and answers as it is told. */
final class KnownServer implements AutoCloseable {
  static final String HELLO = "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello";

  interface Behaviour {
    /** Deals with the request of that number, counted from 1. False closes the connection. */
    boolean answer(long number, Socket socket) throws Exception;
  }

  final AtomicLong requests = new AtomicLong();
  final AtomicLong connections = new AtomicLong();

  private final ServerSocket listener;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Behaviour behaviour;

  KnownServer(Behaviour behaviour) throws IOException {
    this(listen(ServerSocketFactory.getDefault()), behaviour);
  }

  KnownServer(ServerSocket listener, Behaviour behaviour) {
    this.behaviour = behaviour;
    this.listener = listener;
    threads.submit(
        () -> {
          while (true) {
            Socket socket = listener.accept();
            connections.incrementAndGet();
            threads.submit(() -> converse(socket));
          }
        });
  }

  static ServerSocket listen(ServerSocketFactory sockets) throws IOException {
    return sockets.createServerSocket(0, 1000, InetAddress.getByName("127.0.0.1"));
  }

  static Behaviour always(String answer) {
    return (number, socket) -> send(socket, answer);
  }

  static boolean send(Socket socket, String answer) throws IOException {
    socket.getOutputStream().write(answer.getBytes(ISO_8859_1));
    return true;
  }

  URI url() {
    String scheme = listener instanceof SSLServerSocket ? "https" : "http";
    return URI.create(scheme + "://127.0.0.1:" + listener.getLocalPort() + "/");
  }

  private Void converse(Socket socket) throws Exception {
    try (socket) {
      socket.setTcpNoDelay(true);
      BufferedReader lines =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.isEmpty() && !behaviour.answer(requests.incrementAndGet(), socket)) {
          break;
        }
      }
      return null;
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    threads.shutdownNow();
  }
}
