package dev.hellobench.cli;

import static dev.hellobench.command.OptionValues.one;
import static dev.hellobench.command.OptionValues.required;
import static dev.hellobench.text.Messages.tr;

import dev.hellobench.command.ExitCode;
import dev.hellobench.command.Home;
import dev.hellobench.command.Interruption;
import dev.hellobench.command.Reachability;
import dev.hellobench.command.RequestOptions;
import dev.hellobench.command.Terminal;
import dev.hellobench.host.Host;
import dev.hellobench.host.HostWatch;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.diagnosis.Diagnosis;
import dev.hellobench.measure.diagnosis.LoadSettings;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.http.Target;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.tools.Builtin;
import dev.hellobench.measure.load.tools.Generator;
import dev.hellobench.results.store.StoredTexts;
import dev.hellobench.secret.Scrubber;
import dev.hellobench.suite.SecretResolver;
import dev.hellobench.suite.file.RequestReader;
import dev.hellobench.suite.file.Values;
import dev.hellobench.text.Durations;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "load",
    footer = {
      "  hellobench load 127.0.0.1:8803/hello --rate 2000 --duration 30s",
      "  hellobench load -c 50 -d 10 -m POST --body-file order.json 127.0.0.1:8080/orders"
    },
    description = "Send load to a running server with the built-in generator.")
final class LoadCommand implements Callable<Integer> {
  private static final Duration REHEARSAL = Duration.ofSeconds(5);

  @Parameters(
      paramLabel = "URL",
      description = "The URL to request, such as http://127.0.0.1:8801/hello.")
  private String url;

  @Option(
      names = {"-c", "--connections"},
      paramLabel = "N",
      description = "The number of connections. Default: 40.")
  private String connections = "40";

  @Option(
      names = {"-d", "--duration"},
      paramLabel = "TIME",
      description = "How long to measure. Default: 10s.")
  private String duration = "10s";

  @Option(
      names = {"-R", "--rate"},
      paramLabel = "N",
      description = "Send this many requests per second, even if the server answers slowly.")
  private @Nullable String rate;

  @Mixin private final RequestOptions request = new RequestOptions();

  @Option(
      names = "--pipeline",
      paramLabel = "N",
      description = "How many requests to send at once on each connection. Default: 1.")
  private String pipeline = "1";

  @Option(names = "--no-keep-alive", description = "Open a new connection for each request.")
  private boolean noKeepAlive;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "How long to wait for an answer. Default: 10s.")
  private String timeout = "10s";

  @Option(
      names = "--expect-body",
      paramLabel = "TEXT",
      description = "Count an answer as an error if its body is not this text.")
  private @Nullable String expectBody;

  @Option(names = "--insecure", description = "Accept any certificate, such as a self-signed one.")
  private boolean insecure;

  @Option(
      names = "--warmup",
      paramLabel = "TIME",
      description = "Warm the server up for this long before measuring.")
  private @Nullable String warmUp;

  @Option(
      names = {"-t", "--threads"},
      paramLabel = "N",
      description = "The number of generator threads. Default: one per core.")
  private String threads = Integer.toString(Runtime.getRuntime().availableProcessors());

  @Option(names = "--json", description = "Print the result as one line of JSON.")
  private boolean json;

  private final Builtin tool = LoadTools.BUILT_IN;

  @Override
  public Integer call() throws IOException, UnreadableOutputException {
    Load load = load();
    Optional<Load> warming =
        one("--warmup", warmUp, text -> Values.seconds(withUnit(text))).map(load::lasting);
    Path home = Home.find().path();
    List<String> command =
        new ArrayList<>(tool.installation().launch(LoadTools.require(tool, home), Host.local()));
    command.addAll(tool.options(load));
    Duration patience = Collections.max(List.of(load.timeout(), Duration.ofSeconds(3)));
    Optional<String> obstacle =
        Reachability.obstacleToConnecting(new Target(load.server(), insecure, patience, Map.of()));
    if (obstacle.isPresent()) {
      return Terminal.fail(obstacle.get());
    }

    ProcessBuilder process =
        Generator.process(home, command, REHEARSAL).redirectError(ProcessBuilder.Redirect.INHERIT);
    ChildProcesses children = new ChildProcesses();
    try (Interruption interruption = new Interruption(children);
        Generator generator = new Generator(children.startInteractive(process), load)) {
      try {
        String notice =
            tr(
                "The generator warms itself up, then loads {0} for {1}.",
                Scrubber.text(load.url()), Durations.approximately(load.duration()));
        System.err.println(Terminal.fit(notice, "  "));
        if (warming.isPresent()) {
          generator.run(warming.get());
        }
        return show(load, StoredTexts.scrubbed(tool.parse(withoutPause(generator, load))));
      } catch (TrialFailure failure) {
        return Terminal.fail(
            interruption.happened() ? tr("interrupted.") : failure.reason().text());
      }
    }
  }

  private String withoutPause(Generator generator, Load load) throws IOException, TrialFailure {
    generator.awaitReady();
    return HostWatch.repeatAfterPauses(
            List.of(Host.local()),
            (watch, attempt) -> {
              watch.loadBegins();
              return json
                  ? generator.run(load)
                  : generator.run(load, new SecondsDisplay(System.out));
            },
            Terminal::tellOfPause)
        .orElseThrow(() -> new TrialFailure(HostWatch.reason()));
  }

  private Load load() {
    ServerUrl target = Reachability.urlOf(url);
    int depth = required("--pipeline", pipeline, Values::pipeline);
    Scenario asked = SecretResolver.scenario(request.scenario("load", "/"));
    boolean keepAlive = asked.keepAlive() && !noKeepAlive;
    if (depth > 1 && !keepAlive) {
      throw new UsageException(
          "pipelining needs keep-alive. Remove --pipeline or --no-keep-alive.");
    }
    return new Load(
        target.origin(),
        RequestReader.requireFewEnoughBytes(
            asked
                .withHeaders(target.headers())
                .change()
                .path(target.path())
                .keepAlive(keepAlive)
                .pipeline(depth)
                .expectBody(Optional.ofNullable(expectBody))
                .build()),
        required("--connections", connections, Values::connections),
        required("--duration", duration, text -> Values.seconds(withUnit(text))),
        required("--timeout", timeout, text -> Values.limit(withUnit(text))),
        required("--threads", threads, Values::threads),
        one("--rate", rate, Values::rate),
        Optional.empty(),
        Optional.empty(),
        insecure);
  }

  /** As in wrk, a number alone is seconds. */
  private static String withUnit(String time) {
    return time.matches("[0-9.]+") ? time + "s" : time;
  }

  private int show(Load load, LoadResult result) {
    long opened = result.detail().orElseThrow().connectionsOpened();
    Measurement measurement =
        new Measurement(
            result,
            Optional.of(result.completed() > 2 * opened),
            Optional.of(opened),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.of(
                new LoadSettings(
                    load.duration(),
                    load.cores(),
                    tool.threads(load),
                    false,
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty())),
            Optional.empty());
    LoadReport report = new LoadReport(result, Diagnosis.warnings(load, measurement));
    System.out.print(json ? report.json() : report.text());
    if (Diagnosis.failure(result, /* expectFaults= */ false).isEmpty()) {
      return ExitCode.DONE;
    }
    return Terminal.say(
        result.unsuccessful() == 0
            ? tr("no request was answered in time. Give a longer --duration.")
            : tr("over 1% of the requests failed."),
        ExitCode.FAILED);
  }
}
