package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.common.launch.Bounded;
import dev.hellobench.common.launch.ExitWithPid;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The generator's process. It prints one line of JSON for each load; {@code hellobench load} is its
 * face for people.
 */
@Command(
    name = "generator",
    description = "Loads an HTTP server, and prints what it saw as a line of JSON.",
    sortOptions = false,
    showDefaultValues = true,
    usageHelpWidth = 100)
public final class Main implements Callable<Integer> {
  private static final int WRONG_USAGE = 2;

  @Parameters(
      paramLabel = "URL SECONDS [RATE]",
      description =
          "The load: a closed loop, or RATE requests a second. Without it, the generator prints"
              + " 'ready' and takes one such load from each line of its standard input.")
  private List<String> order = new ArrayList<>();

  @Option(names = "--connections", converter = Bounded.Positive.class, paramLabel = "N")
  private int connections = 40;

  @Option(names = "--threads", converter = Bounded.Positive.class, paramLabel = "N")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--pipeline", converter = Bounded.Positive.class, paramLabel = "N")
  private int pipeline = 1;

  @Option(names = "--no-keep-alive", description = "Open a connection for each request.")
  private boolean noKeepAlive;

  @Option(names = "--insecure", description = "Accept a self-signed certificate.")
  private boolean insecure;

  @Option(names = "--method", paramLabel = "NAME")
  private String method = "GET";

  @Option(
      names = "--expect-status",
      paramLabel = "N",
      description = "Without it, any 2xx is right.")
  private @Nullable Integer expectStatus;

  @Option(
      names = "--tolerate-surplus",
      description = "Count an answer that is longer than it says.")
  private boolean tolerateSurplus;

  @Option(names = "--header", paramLabel = "TEXT", description = "A line like Name: value.")
  private List<String> headers = new ArrayList<>();

  @Option(names = "--body", paramLabel = "TEXT", description = "The request's body.")
  private @Nullable String body;

  @Option(names = "--expect-body", paramLabel = "TEXT", description = "The right body.")
  private @Nullable String expectBody;

  // The same in Base64, since neither quotes nor Chinese survive every system's command line.
  @Option(names = "--header-base64", paramLabel = "TEXT")
  private List<String> headersInBase64 = new ArrayList<>();

  @Option(names = "--body-base64", paramLabel = "TEXT")
  private @Nullable String bodyInBase64;

  @Option(names = "--expect-body-base64", paramLabel = "TEXT")
  private @Nullable String expectBodyInBase64;

  @Option(names = "--timeout-ms", converter = Bounded.Positive.class, paramLabel = "N")
  private int timeoutMillis = 10_000;

  @Option(
      names = "--drain-ms",
      converter = Bounded.NotNegative.class,
      paramLabel = "N",
      description = "How long to wait at the end for the answers still owed.")
  private int drainMillis = 1000;

  @Option(
      names = "--rehearse-ms",
      converter = Bounded.NotNegative.class,
      paramLabel = "N",
      description = "The longest warm-up of the generator itself, against a server of its own.")
  private int rehearseMillis = 5000;

  @Mixin private final ExitWithPid exitWithPid = new ExitWithPid();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private Main() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Main())
            .setExpandAtFiles(false)
            .setParameterExceptionHandler((e, arguments) -> refuse(e))
            .execute(args));
  }

  @Override
  public Integer call() throws IOException {
    exitWithPid.watchIfGiven();
    try {
      Client client = client();
      Optional<Order> given = order.isEmpty() ? Optional.empty() : Optional.of(Order.parse(order));
      Rehearsal.run(client, Duration.ofMillis(rehearseMillis));
      if (given.isPresent()) {
        carryOut(client, given.get());
      } else {
        takeOrders(client);
      }
      return 0;
    } catch (IllegalArgumentException e) {
      return refuse(e);
    }
  }

  private Client client() {
    if (noKeepAlive && pipeline > 1) {
      throw new IllegalArgumentException("pipelining needs keep-alive");
    }
    return new Client(
        connections,
        Math.min(threads, connections),
        !noKeepAlive,
        pipeline,
        bytes(expectBody, expectBodyInBase64),
        Duration.ofMillis(timeoutMillis),
        Duration.ofMillis(drainMillis),
        insecure,
        new Question(
            method,
            Stream.concat(
                    headers.stream(),
                    headersInBase64.stream()
                        .map(header -> new String(Base64.getDecoder().decode(header), UTF_8)))
                .toList(),
            bytes(body, bodyInBase64),
            Optional.ofNullable(expectStatus),
            tolerateSurplus));
  }

  private static Optional<byte[]> bytes(@Nullable String plain, @Nullable String inBase64) {
    return Optional.ofNullable(plain)
        .map(text -> text.getBytes(UTF_8))
        .or(() -> Optional.ofNullable(inBase64).map(Base64.getDecoder()::decode));
  }

  /** One JVM serves all the loads of a trial, and so stays warm. */
  private static void takeOrders(Client client) throws IOException {
    System.out.println("ready");
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      carryOut(client, Order.parse(List.of(line.strip().split(" +", -1))));
    }
  }

  private static void carryOut(Client client, Order order) throws IOException {
    System.out.println(OutcomeJson.write(LoadRun.run(client, order)));
  }

  private static int refuse(Exception e) {
    System.err.println("generator: " + e.getMessage() + ". See --help.");
    return WRONG_USAGE;
  }
}
