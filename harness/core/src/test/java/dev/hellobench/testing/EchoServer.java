package dev.hellobench.testing;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.CRC32;

/** A server within the test. It notes each request, and sleeps as {@code /sleep?ms=} asks. */
public final class EchoServer implements AutoCloseable {
  /** The body is given by its checksum. */
  public record Seen(String method, String target, String token, String type, long checksum) {}

  public final Set<Seen> seen = ConcurrentHashMap.newKeySet();
  public final Set<Integer> clientPorts = ConcurrentHashMap.newKeySet();
  public volatile int status = 200;

  private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 200);
  private final ExecutorService threads = Executors.newCachedThreadPool();

  public EchoServer() throws IOException {
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  public static long checksum(byte[] bytes) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    return checksum.getValue();
  }

  private void answer(HttpExchange call) throws IOException {
    try (call) {
      String target = call.getRequestURI().toString();
      clientPorts.add(call.getRemoteAddress().getPort());
      seen.add(
          new Seen(
              call.getRequestMethod(),
              target,
              call.getRequestHeaders().getFirst("X-Token"),
              call.getRequestHeaders().getFirst("Content-Type"),
              checksum(call.getRequestBody().readAllBytes())));
      if (target.startsWith("/sleep?ms=")) {
        Thread.sleep(Long.parseLong(target.substring("/sleep?ms=".length())));
      }
      call.sendResponseHeaders(status, -1);
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** It may be called twice. */
  public void stop() {
    if (!threads.isShutdown()) {
      server.stop(0);
      threads.shutdownNow();
    }
  }

  @Override
  public void close() {
    stop();
  }
}
