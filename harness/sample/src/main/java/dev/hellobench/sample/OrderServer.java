package dev.hellobench.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/** Takes orders at POST /orders, from clients that send the token in the variable API_TOKEN. */
public final class OrderServer {
  private static final int THREADS = 8;
  private static final int BACKLOG = 1024;

  private final AtomicLong orders = new AtomicLong();
  private final String authorization;
  private final Slowdown slowdown;

  private OrderServer(String token, Slowdown slowdown) {
    this.authorization = "Bearer " + token;
    this.slowdown = slowdown;
  }

  public static void main(String[] args) throws IOException {
    String token = System.getenv("API_TOKEN");
    if (token == null || !String.join(" ", args).matches("--port [0-9]{1,5}")) {
      System.err.println("Set the variable API_TOKEN, and run: java -jar sample.jar --port N");
      System.exit(2);
      return;
    }
    // Otherwise the body of each answer waits 40 ms for the client to confirm its head.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    var address =
        new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(args[1]));
    HttpServer server = HttpServer.create(address, BACKLOG);
    server.setExecutor(Executors.newFixedThreadPool(THREADS));
    server.createContext("/orders", new OrderServer(token, Slowdown.start())::takeOrder);
    server.start();
    System.out.println("listening on http://127.0.0.1:" + server.getAddress().getPort());
  }

  private void takeOrder(HttpExchange exchange) throws IOException {
    try (exchange) {
      byte[] order = exchange.getRequestBody().readAllBytes();
      if (!authorization.equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
        exchange.sendResponseHeaders(401, -1);
      } else if (!exchange.getRequestMethod().equals("POST") || order.length == 0) {
        exchange.sendResponseHeaders(400, -1);
      } else {
        long number = orders.incrementAndGet();
        slowdown.apply(number);
        byte[] answer = ("{\"order\": " + number + "}").getBytes(UTF_8);
        exchange.sendResponseHeaders(201, answer.length);
        exchange.getResponseBody().write(answer);
      }
    }
  }
}
