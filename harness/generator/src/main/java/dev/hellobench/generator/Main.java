package dev.hellobench.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hellobench.common.launch.Bounded;
import dev.hellobench.common.launch.ExitWithPid;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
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
      paramLabel = "URL [PATH...] SECONDS [RATE]",
      description =
          "The load to run. Each further request of a mix has a PATH. RATE is in requests per"
              + " second, or phases such as 100x5,400x3 (rate x seconds). Without it, the loop is"
              + " closed. With no URL, the generator prints 'ready' and reads one load per line"
              + " from standard input.")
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

  @Option(
      names = "--max-in-flight",
      converter = Bounded.Positive.class,
      paramLabel = "N",
      description = "With phases, the most connections that are opened.")
  private int maxInFlight = 10_000;

  @ArgGroup(exclusive = false, multiplicity = "0..*")
  private List<RequestOptions> requests = new ArrayList<>();

  @Option(
      names = "--tolerate-surplus",
      description = "Accept a response that has extra bytes after its end.")
  private boolean allowExtraBytes;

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
      BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      ClientSettings client = client(input);
      Optional<LoadSpec> given =
          loadArguments.isEmpty() ? Optional.empty() : Optional.of(LoadSpec.parse(loadArguments));
      SelfWarmUp.run(client, Duration.ofMillis(warmUpMillis));
      if (given.isPresent()) {
        System.out.println(LoadResultJson.write(LoadRun.run(client, given.get())));
      } else {
        runLoadsFromInput(client, input);
      }
      return 0;
    } catch (IllegalArgumentException e) {
      return usageError(e);
    }
  }

  private ClientSettings client(BufferedReader input) throws IOException {
    if (noKeepAlive && pipeline > 1) {
      throw new IllegalArgumentException("pipelining needs keep-alive");
    }
    List<RequestSpec> specs = new ArrayList<>();
    for (RequestOptions request : requests) {
      specs.add(request.spec(input));
    }
    return new ClientSettings(
        connections,
        maxInFlight,
        Math.min(threads, connections),
        !noKeepAlive,
        pipeline,
        Duration.ofMillis(timeoutMillis),
        Duration.ofMillis(drainMillis),
        insecure,
        allowExtraBytes,
        specs.isEmpty() ? List.of(RequestSpec.GET) : specs);
  }

  private static void runLoadsFromInput(ClientSettings client, BufferedReader lines)
      throws IOException {
    Session session = new Session(client, System.out);
    System.out.println("ready");
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      session.execute(line.strip());
    }
  }

  private static int usageError(Exception e) {
    System.err.println("generator: " + e.getMessage() + ". See --help.");
    return WRONG_USAGE;
  }
}
