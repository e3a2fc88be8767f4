package dev.hellobench.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hellobench.host.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/** A user's server in one file. It wants its secrets, and logs all that it is told. */
public final class ShopServer {
  /** Every secret of the tests holds this. */
  public static final String MARK = "Zq_7x";

  public static final String TOKEN = MARK + "-bearer+token/0123";
  public static final String BODY =
      "{\"card\": \"" + MARK + "-4111 1111\", \"note\": \"你好 $HOME 'x'\"}";
  public static final String LOGIN = "ann:" + MARK + "/p@ss";

  private static final String SOURCE =
      """
      import com.sun.net.httpserver.*;
      import java.lang.management.ManagementFactory;
      import java.net.*;
      import java.util.*;
      import java.util.concurrent.*;
      import java.util.concurrent.atomic.*;

      public class Shop {
        static final Set<String> logged = ConcurrentHashMap.newKeySet();
        static final AtomicInteger busy = new AtomicInteger();

        public static void main(String[] args) throws Exception {
          System.setProperty("sun.net.httpserver.nodelay", "true");
          System.out.println("args " + String.join(" ", args));
          System.out.println("flags " + ManagementFactory.getRuntimeMXBean().getInputArguments());
          System.out.println("env " + new TreeMap<>(System.getenv()));
          System.out.println("started in " + System.getProperty("user.dir"));
          int port = Integer.parseInt(args[List.of(args).indexOf("--port") + 1]);
          HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", port), 200);
          server.setExecutor(Executors.newCachedThreadPool());
          server.createContext("/", Shop::answer);
          server.start();
          System.out.println("listening on http://127.0.0.1:" + port);
        }

        static String decoded(String base64) throws java.io.IOException {
          return new String(Base64.getDecoder().decode(base64), "UTF-8");
        }

        static void answer(HttpExchange call) throws java.io.IOException {
          byte[] bytes = call.getRequestBody().readAllBytes();
          String body = new String(bytes, "UTF-8");
          String auth = String.valueOf(call.getRequestHeaders().getFirst("Authorization"));
          String cookie = String.valueOf(call.getRequestHeaders().getFirst("Cookie"));
          String query = String.valueOf(call.getRequestURI().getQuery());
          String all = call.getRequestURI() + " " + auth + " " + cookie + " " + body;
          if (logged.add(all)) {
            System.out.println("got " + all + " " + URLEncoder.encode(auth, "UTF-8") + " "
                + Base64.getEncoder().encodeToString(bytes));
          }
          boolean key = query.equals("ms=20&api_key=%s");
          boolean crowded = isCrowded(call);
          int status = switch (call.getRequestURI().getPath()) {
            case "/order" -> key && auth.equals("Bearer %s") && cookie.endsWith("-cookie")
                && body.equals(decoded("%s")) ? 200 : 403;
            case "/private" -> key && auth.equals("Basic %s") ? 200 : 401;
            case "/keyed" -> key ? 200 : 401;
            case "/literal" -> auth.equals("${TOKEN}") ? 200 : 400;
            case "/crowded-login" -> crowded ? 302 : 200;
            default -> 200;
          };
          String path = call.getRequestURI().getPath();
          byte[] page = (path.equals("/echo") ? "you said " + auth + cookie + body
              : crowded && path.equals("/crowded-body") ? "KO" : "OK").getBytes("UTF-8");
          call.sendResponseHeaders(status, call.getRequestMethod().equals("HEAD") ? -1 : page.length);
          call.getResponseBody().write(page);
          call.close();
        }

        static boolean isCrowded(HttpExchange call) {
          if (!call.getRequestURI().getPath().startsWith("/crowded")) {
            return false;
          }
          boolean crowded = busy.incrementAndGet() > 3;
          java.util.concurrent.locks.LockSupport.parkNanos(10_000_000);
          busy.decrementAndGet();
          return crowded;
        }
      }
      """
          .formatted(MARK, TOKEN, base64(BODY), base64(LOGIN));

  private ShopServer() {}

  private static String base64(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }

  /** Builds shop.jar in that folder. */
  public static Path jarIn(Path folder) throws IOException {
    Path classes = Files.createDirectories(folder.resolve("shop"));
    Path source = Files.writeString(classes.resolve("Shop.java"), SOURCE);
    Path jar = folder.resolve("shop.jar");
    tool("javac", "-d", classes.toString(), source.toString());
    tool("jar", "cfe", jar.toString(), "Shop", "-C", classes.toString(), ".");
    return jar;
  }

  public static Execution start(Path jar, int port) throws IOException {
    Execution shop =
        new Execution(
            new ProcessBuilder(
                Jdk.current().java(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                jar.toString(),
                "--port",
                "" + port));
    await().atMost(Execution.PATIENCE).until(() -> shop.out().contains("listening on"));
    return shop;
  }

  /** Runs one of the JDK's tools, such as javac. */
  public static void tool(String name, String... args) {
    assertThat(
            java.util.spi.ToolProvider.findFirst(name)
                .orElseThrow()
                .run(System.out, System.err, args))
        .isZero();
  }
}
