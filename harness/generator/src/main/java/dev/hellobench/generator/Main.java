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
 * The generator's process. It prints one line of JSON for each load. Users run it through {@code
 * hellobench load}.
 */
@Command(
    name = "generator",
    description = "Sends load to an HTTP server, and prints the result as one line of JSON.",
    sortOptions = false,
    showDefaultValues = true,
    usageHelpWidth = 100)
public final class Main implements Callable<Integer> {
  private static final int WRONG_USAGE = 2;

  @Parameters(
      paramLabel = "URL SECONDS [RATE]",
      description =
          "The load to run. RATE is in requests per second; without it, the loop is closed. With no"
              + " URL, the generator prints 'ready' and reads one load per line from standard"
              + " input.")
  private List<String> loadArguments = new ArrayList<>();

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
      description = "The expected status. By default, any 2xx.")
  private @Nullable Integer expectStatus;

  @Option(
      names = "--tolerate-surplus",
      description = "Accept a response that has extra bytes after its end.")
  private boolean allowExtraBytes;

  @Option(
      names = "--header",
      paramLabel = "TEXT",
      description = "A request header, as Name: value.")
  private List<String> headers = new ArrayList<>();

  @Option(names = "--body", paramLabel = "TEXT", description = "The request's body.")
  private @Nullable String body;

  @Option(names = "--expect-body", paramLabel = "TEXT", description = "The expected body.")
  private @Nullable String expectBody;

  // The same options in Base64, because some systems change quotes or Chinese text in arguments.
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
      description = "How long to wait for pending responses after the load ends.")
  private int drainMillis = 1000;

  @Option(
      names = "--rehearse-ms",
      converter = Bounded.NotNegative.class,
      paramLabel = "N",
      description = "Time limit for the generator's own warm-up, which uses an internal server.")
  private int warmUpMillis = 5000;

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
            .setParameterExceptionHandler((e, arguments) -> usageError(e))
            .execute(args));
  }

  @Override
  public Integer call() throws IOException {
    exitWithPid.watchIfGiven();
    try {
      ClientSettings client = client();
      Optional<LoadSpec> given =
          loadArguments.isEmpty() ? Optional.empty() : Optional.of(LoadSpec.parse(loadArguments));
      SelfWarmUp.run(client, Duration.ofMillis(warmUpMillis));
      if (given.isPresent()) {
        System.out.println(LoadResultJson.write(LoadRun.run(client, given.get())));
      } else {
        runLoadsFromInput(client);
      }
      return 0;
    } catch (IllegalArgumentException e) {
      return usageError(e);
    }
  }

  private ClientSettings client() {
    if (noKeepAlive && pipeline > 1) {
      throw new IllegalArgumentException("pipelining needs keep-alive");
    }
    return new ClientSettings(
        connections,
        Math.min(threads, connections),
        !noKeepAlive,
        pipeline,
        bytes(expectBody, expectBodyInBase64),
        Duration.ofMillis(timeoutMillis),
        Duration.ofMillis(drainMillis),
        insecure,
        new RequestSpec(
            method,
            Stream.concat(
                    headers.stream(),
                    headersInBase64.stream()
                        .map(header -> new String(Base64.getDecoder().decode(header), UTF_8)))
                .toList(),
            bytes(body, bodyInBase64),
            Optional.ofNullable(expectStatus),
            allowExtraBytes));
  }

  private static Optional<byte[]> bytes(@Nullable String plain, @Nullable String inBase64) {
    return Optional.ofNullable(plain)
        .map(text -> text.getBytes(UTF_8))
        .or(() -> Optional.ofNullable(inBase64).map(Base64.getDecoder()::decode));
  }

  private static void runLoadsFromInput(ClientSettings client) throws IOException {
    Session session = new Session(client, System.out);
    System.out.println("ready");
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      session.execute(line.strip());
    }
  }

  private static int usageError(Exception e) {
    System.err.println("generator: " + e.getMessage() + ". See --help.");
    return WRONG_USAGE;
  }
}
