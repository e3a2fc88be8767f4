package dev.hellobench.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A user's server that notes in a shared file when it starts, and when it is the next to get a
 * load. Its paths leave threads behind, or work to do.
 */
public final class RecordingServer {
  private static final String SOURCE =
      """
      import com.sun.net.httpserver.*;
      import java.lang.management.*;
      import java.net.*;
      import java.nio.file.*;
      import java.util.*;
      import java.util.concurrent.atomic.*;
      import java.util.concurrent.locks.*;

      public class Recording {
        static final AtomicLong owedNanos = new AtomicLong();
        static long latest = System.nanoTime();
        static int inARow;
        static int threads;

        public static void main(String[] args) throws Exception {
          System.setProperty("sun.net.httpserver.nodelay", "true");
          List<String> words = List.of(args);
          int port = Integer.parseInt(words.get(words.indexOf("--port") + 1));
          note("start " + args[0]);
          HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", port), 200);
          server.createContext("/", call -> {
            inARow = System.nanoTime() - latest > 60_000_000 ? 0 : inARow + 1;
            if (inARow == 20) {
              note("load " + args[0]);
            }
            while (call.getRequestURI().getPath().equals("/threads") && threads++ < 100) {
              new Thread(() -> { while (true) { LockSupport.park(); } }).start();
            }
            owedNanos.addAndGet(words.contains("later") ? 1_000_000 : 0);
            if (words.contains("later")) {
              LockSupport.parkNanos(1_000_000);
            }
            call.sendResponseHeaders(200, -1);
            call.close();
            latest = System.nanoTime();
          });
          server.start();
          System.out.println("listening on http://127.0.0.1:" + port);

          ThreadMXBean clock = ManagementFactory.getThreadMXBean();
          while (words.contains("later") || words.contains("spins")) {
            // Each request costs 1 ms more, but only once the load has paused.
            boolean paused = System.nanoTime() - latest > 10_000_000;
            long work = words.contains("spins") ? 1_000_000_000 : paused ? owedNanos.getAndSet(0) : 0;
            long until = clock.getCurrentThreadCpuTime() + work;
            while (clock.getCurrentThreadCpuTime() < until) {}
            Thread.sleep(5);
          }
        }

        static void note(String line) throws java.io.IOException {
          Files.writeString(Path.of("events"), line + "\\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
      }
      """;

  private final Path folder;

  /** Builds its jar in the folder of the suite. */
  public RecordingServer(Path folder) throws IOException {
    this.folder = folder;
    String classes = Files.createDirectories(folder.resolve("recording")).toString();
    Path source = Files.writeString(Path.of(classes, "Recording.java"), SOURCE);
    ShopServer.tool("javac", "-d", classes, source.toString());
    ShopServer.tool(
        "jar", "cfe", folder.resolve("recording.jar").toString(), "Recording", "-C", classes, ".");
  }

  /** Its entry in a suite, with more arguments and keys. */
  public static String entry(String name, String args, String keys) {
    return "{name: %s, jar: recording.jar, directory: ., jvm_args: ['-XX:TieredStopAtLevel=1'], args: [%s, %s], %s}"
        .formatted(name, name, args, keys);
  }

  public static String entry(String name) {
    return entry(name, "", "");
  }

  /** The servers of the events of that kind, in their order. */
  public List<String> events(String kind) throws IOException {
    return Files.readAllLines(folder.resolve("events")).stream()
        .filter(line -> line.startsWith(kind))
        .map(line -> line.substring(kind.length() + 1))
        .toList();
  }
}
