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

/** A real server on loopback. It counts the requests, and responds as the test tells it to. */
final class ScriptedServer implements AutoCloseable {
  static final String HELLO = "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello";

  interface Behaviour {
    /** Handles one request. Numbers start at 1. Returning false closes the connection. */
    boolean respond(long number, Socket socket) throws Exception;
  }

  final AtomicLong requests = new AtomicLong();
  final AtomicLong connections = new AtomicLong();

  private final ServerSocket listener;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Behaviour behaviour;

  ScriptedServer(Behaviour behaviour) throws IOException {
    this(listen(ServerSocketFactory.getDefault()), behaviour);
  }

  ScriptedServer(ServerSocket listener, Behaviour behaviour) {
    this.behaviour = behaviour;
    this.listener = listener;
    threads.submit(
        () -> {
          while (true) {
            Socket socket = listener.accept();
            connections.incrementAndGet();
            threads.submit(() -> serve(socket));
          }
        });
  }

  static ServerSocket listen(ServerSocketFactory sockets) throws IOException {
    return sockets.createServerSocket(0, 1000, InetAddress.getByName("127.0.0.1"));
  }

  static Behaviour always(String response) {
    return (number, socket) -> send(socket, response);
  }

  static boolean send(Socket socket, String response) throws IOException {
    socket.getOutputStream().write(response.getBytes(ISO_8859_1));
    return true;
  }

  URI url() {
    String scheme = listener instanceof SSLServerSocket ? "https" : "http";
    return URI.create(scheme + "://127.0.0.1:" + listener.getLocalPort() + "/");
  }

  private Void serve(Socket socket) throws Exception {
    try (socket) {
      socket.setTcpNoDelay(true);
      BufferedReader lines =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.isEmpty() && !behaviour.respond(requests.incrementAndGet(), socket)) {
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
