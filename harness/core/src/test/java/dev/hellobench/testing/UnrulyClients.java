package dev.hellobench.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/** Slow, half-open, resetting and malformed clients, who take turns in an order set by a seed. */
public final class UnrulyClients implements AutoCloseable {
  public static final int OF_EACH_KIND = 10;

  // Without a pause the server would find a client's pieces joined, and its reset already there.
  private static final Duration BETWEEN_TURNS = Duration.ofMillis(1);
  private static final int SLOW_PIECE_BYTES = 6;

  private final TestServer server;
  private final Random random;
  private final List<Socket> all = new ArrayList<>();
  private final List<Socket> slow = new ArrayList<>();
  private final List<Socket> silent = new ArrayList<>();
  private final List<Queue<Turn>> scripts = new ArrayList<>();

  private interface Turn {
    void take() throws IOException;
  }

  private interface Ending {
    void of(Socket client) throws IOException;
  }

  public UnrulyClients(TestServer server, long seed) {
    this.server = server;
    this.random = new Random(seed);
  }

  /** Afterwards those that closed only their half are still there, for the server to close. */
  public void misbehave() throws IOException {
    for (int count = 0; count < OF_EACH_KIND; count++) {
      addOneOfEachKind();
    }
    while (!scripts.isEmpty()) {
      int next = random.nextInt(scripts.size());
      scripts.get(next).remove().take();
      scripts.removeIf(Queue::isEmpty);
      LockSupport.parkNanos(BETWEEN_TURNS.toNanos());
    }
    for (Socket client : silent) {
      reset(client);
    }
  }

  /** All that each slow client got. They did nothing wrong, so each is owed its answer. */
  public List<String> answersToTheSlow() throws IOException {
    List<String> answers = new ArrayList<>();
    for (Socket client : slow) {
      client.setSoTimeout((int) server.target().timeout().toMillis());
      answers.add(new String(client.getInputStream().readAllBytes(), ISO_8859_1));
      client.close();
    }
    return answers;
  }

  private void addOneOfEachKind() {
    String hello = server.get("/hello");
    String post = server.target().request("POST", "/hello", "Content-Length: 100");
    addSlow(server.target().request("GET", "/hello", "Connection: close"));
    add(startOf(hello), silent::add);
    add(startOf(hello), Socket::shutdownOutput);
    add(post + startOf("x".repeat(100)), Socket::shutdownOutput);
    add(startOf(hello), UnrulyClients::reset);
    add(hello.repeat(1 + random.nextInt(20)), UnrulyClients::reset);
    add(server.get("/sleep?ms=" + random.nextInt(20)), UnrulyClients::reset);
    add(withNoise(hello), Socket::shutdownOutput);
    add(hello + noise(1 + random.nextInt(3000)), Socket::close);
  }

  private void addSlow(String request) {
    Socket client = new Socket(Proxy.NO_PROXY);
    Queue<Turn> script = scriptOf(client);
    for (int start = 0; start < request.length(); start += SLOW_PIECE_BYTES) {
      String piece = request.substring(start, Math.min(start + SLOW_PIECE_BYTES, request.length()));
      script.add(() -> send(client, piece));
    }
    slow.add(client);
  }

  private void add(String bytes, Ending ending) {
    Socket client = new Socket(Proxy.NO_PROXY);
    Queue<Turn> script = scriptOf(client);
    script.add(() -> unlessThrownOut(() -> send(client, bytes)));
    script.add(() -> unlessThrownOut(() -> ending.of(client)));
  }

  private Queue<Turn> scriptOf(Socket client) {
    Queue<Turn> script = new ArrayDeque<>();
    script.add(() -> client.connect(server.address()));
    script.add(() -> client.setTcpNoDelay(true));
    all.add(client);
    scripts.add(script);
    return script;
  }

  private String startOf(String text) {
    return text.substring(0, random.nextInt(text.length()));
  }

  private String withNoise(String request) {
    String start = startOf(request);
    return start + noise(1 + random.nextInt(8)) + request.substring(start.length());
  }

  private String noise(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return new String(bytes, ISO_8859_1);
  }

  private static void send(Socket client, String bytes) throws IOException {
    client.getOutputStream().write(bytes.getBytes(ISO_8859_1));
  }

  private static void reset(Socket client) throws IOException {
    try (client) {
      unlessThrownOut(() -> client.setSoLinger(true, 0));
    }
  }

  private static void unlessThrownOut(Turn turn) throws IOException {
    try {
      turn.take();
    } catch (SocketException e) {
      // A server may close on a client like this whenever it likes.
    }
  }

  @Override
  public void close() throws IOException {
    for (Socket client : all) {
      client.close();
    }
  }
}
