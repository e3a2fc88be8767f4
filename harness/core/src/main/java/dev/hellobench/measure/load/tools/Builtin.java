package dev.hellobench.measure.load.tools;

import static dev.hellobench.measure.load.ShownLoad.hasVariables;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Request;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.Capabilities;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Installation;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadSetup;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.text.Json;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/** hellobench's own generator, in a JVM of its own. */
public final class Builtin extends LoadTool {
  private static final Set<Trait> TRAITS =
      Set.of(
          Trait.PIPELINING,
          Trait.NEW_CONNECTIONS,
          Trait.CUSTOM_REQUESTS,
          Trait.LITERAL_TEXT,
          Trait.BODY_FILES,
          Trait.ANY_SCENARIO,
          Trait.HEAD_REQUESTS,
          Trait.CHECKS_ANSWERS,
          Trait.TAKES_TURNS);

  /** Accepts an answer that is longer than its Content-Length, as wrk does. */
  private static final String TOLERATE_SURPLUS = "--tolerate-surplus";

  private static final Path JAR = Path.of("harness", "generator", "target", "generator.jar");

  // A small young generation keeps pauses short, and memory the same however long the load is.
  private static final List<String> JVM_FLAGS =
      List.of("-Xmx256m", "-Xmn24m", "-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError");

  private static final Duration DRAIN = Duration.ofSeconds(1);

  // Each thread has its own share of a rate. With fewer connections, one slow answer would hold up
  // its requests while other threads' connections are free.
  private static final int CONNECTIONS_OF_A_PACED_THREAD = 8;

  /** Beyond any real figure, and small enough that sums of them do not overflow. */
  private static final double LARGEST_FIGURE = 1e15;

  public Builtin() {
    super(
        Workload.BUILT_IN_TOOL,
        new Capabilities(TRAITS, Capabilities.NO_LIMIT, Capabilities.NO_LIMIT),
        new OurJar());
  }

  @Override
  public LoadDriver start(LoadSetup setup, Load planned, TrialFolder trialFolder)
      throws IOException {
    return new GeneratorDriver(setup, this, planned, trialFolder);
  }

  /** The words before its options. */
  List<String> launchFor(LoadSetup setup) {
    List<String> words = new ArrayList<>(setup.launch(this));
    if (setup.serverSendsSurplus()) {
      words.add(TOLERATE_SURPLUS);
    }
    return words;
  }

  @Override
  public int threads(Load load) {
    int least = load.rate().isPresent() ? CONNECTIONS_OF_A_PACED_THREAD : 1;
    return Math.min(load.threads().orElse(load.cores()), Math.max(1, load.connections() / least));
  }

  @Override
  public List<String> arguments(Load load, String name) {
    return Stream.concat(options(load).stream(), order(load).stream()).toList();
  }

  @Override
  public List<String> shownCommand(LoadSetup setup, Load load, String name) {
    return Stream.of(launchFor(setup), shownOptions(load), order(load))
        .flatMap(List::stream)
        .toList();
  }

  /** What stays the same for all the loads of one generator. It reads {@link #bodies} first. */
  public List<String> options(Load load) {
    return options(load, Builtin::inBase64, any -> "--body-from-input");
  }

  /** A command line is too short for a body, and other users can see it. */
  static List<String> bodies(Load load) {
    return load.scenario().kinds().stream()
        .map(Scenario::sends)
        .filter(Request::hasBody)
        .map(request -> Base64.getEncoder().encodeToString(request.bodyBytes()))
        .toList();
  }

  /** The options for a load with placeholders, which a shell could not fill in within Base64. */
  List<String> shownOptions(Load load) {
    BinaryOperator<String> textOption =
        (option, text) -> hasVariables(text) ? option + "=" + text : inBase64(option, text);
    return options(
        load,
        textOption,
        request ->
            request
                .bodyFile()
                .map(file -> "--body-file=" + file)
                .orElseGet(() -> textOption.apply("--body", request.body().orElseThrow())));
  }

  private List<String> options(
      Load load, BinaryOperator<String> textOption, Function<Request, String> bodyOption) {
    Scenario scenario = load.scenario();
    List<String> options = new ArrayList<>();
    options.add("--connections=" + load.connections());
    options.add("--threads=" + threads(load));
    options.add("--timeout-ms=" + load.timeout().toMillis());
    // After an overload, each request gets its whole timeout, so that none is left uncounted.
    Duration drain = scenario.phases().isPresent() ? load.timeout() : scenario.longestWait();
    options.add("--drain-ms=" + DRAIN.plus(drain).toMillis());
    scenario.phases().ifPresent(phases -> options.add("--max-in-flight=" + phases.maxInFlight()));
    if (!scenario.keepAlive()) {
      options.add("--no-keep-alive");
    }
    if (scenario.pipeline() > 1) {
      options.add("--pipeline=" + scenario.pipeline());
    }
    if (load.trustAnyCertificate() && load.server().getScheme().equals("https")) {
      options.add("--insecure");
    }
    for (int index = 0; index < scenario.kinds().size(); index++) {
      if (scenario.mix().isPresent()) {
        options.add("--weight=" + scenario.mix().get().get(index).weight());
      }
      Scenario kind = scenario.kinds().get(index);
      if (kind.request().isPresent()) {
        Request request = kind.request().get();
        options.add("--method=" + request.method());
        request.headerLines().forEach(line -> options.add(textOption.apply("--header", line)));
        if (request.hasBody()) {
          options.add(bodyOption.apply(request));
        }
      }
      kind.expectStatus().ifPresent(status -> options.add("--expect-status=" + status));
      kind.expectBody().ifPresent(body -> options.add(textOption.apply("--expect-body", body)));
    }
    return options;
  }

  private static String inBase64(String option, String text) {
    return option + "-base64=" + Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }

  static List<String> order(Load load) {
    List<String> words = new ArrayList<>(List.of(load.url()));
    load.scenario().kinds().stream().skip(1).map(Scenario::path).forEach(words::add);
    words.add(seconds(load.duration()));
    load.scenario()
        .phases()
        .map(Builtin::rates)
        .or(() -> load.rate().map(String::valueOf))
        .ifPresent(words::add);
    return words;
  }

  /** For example: 100x5,400x3. */
  private static String rates(Phases phases) {
    return phases.steps().stream()
        .map(phase -> phase.rate() + "x" + seconds(phase.duration()))
        .collect(joining(","));
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
  }

  /** Reads the generator's line of JSON, which may have come from another host. */
  @Override
  public LoadResult parse(String output) throws UnreadableOutputException {
    try {
      LoadResult result = resultOf(Json.MAPPER.readTree(output));
      if (isWhole(result.detail().orElseThrow())
          && result.ok() <= result.completed()
          && isInRange(Json.MAPPER.valueToTree(result))) {
        return result;
      }
    } catch (JacksonException e) {
      // Refused below, like figures that make no sense.
    }
    throw new UnreadableOutputException("it is not the generator's line of JSON");
  }

  private static LoadResult resultOf(JsonNode json) {
    long completed = json.required("completed").longValue();
    long ok = json.required("ok").longValue();
    long failed = json.required("failed").longValue();
    Map<String, Long> errors = new HashMap<>();
    json.required("errors").forEachEntry((kind, count) -> errors.put(kind, count.longValue()));
    Latency latency =
        new Latency(
            number(json, "mean_ms"),
            number(json, "p50_ms"),
            number(json, "p90_ms"),
            number(json, "p99_ms"),
            number(json, "max_ms"));
    LoadDetail detail =
        Json.MAPPER
            .readerFor(LoadDetail.class)
            .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .readValue(json);
    double rate = json.required("reported_rps").doubleValue();
    return new LoadResult(
        completed, ok, failed, failed, ok + failed, errors, rate, latency, Optional.of(detail));
  }

  private static Optional<Double> number(JsonNode json, String key) {
    return Optional.of(json.required(key)).filter(JsonNode::isNumber).map(JsonNode::doubleValue);
  }

  private static boolean isWhole(LoadDetail detail) {
    return detail.seconds().stream().allMatch(Objects::nonNull)
        && detail.firstErrors().values().stream().allMatch(Objects::nonNull);
  }

  private static boolean isInRange(JsonNode figures) {
    return figures.isNumber()
        ? figures.doubleValue() >= 0 && figures.doubleValue() <= LARGEST_FIGURE
        : figures.valueStream().allMatch(Builtin::isInRange);
  }

  private static final class OurJar implements Installation {
    @Override
    public Optional<Path> find(Path home, Host host) {
      return Optional.of(home.resolve(JAR)).filter(Files::isRegularFile);
    }

    @Override
    public Message howToInstall(Platform platform) {
      return Message.of("Build it with: mvn verify");
    }

    @Override
    public Optional<Message> version(Path program, Host host) {
      return Optional.of(Message.of("on Java {0}", host.jdks().standard().version().version()));
    }

    @Override
    public void upload(Path program, Host host) throws IOException {
      host.files().upload(program);
    }

    /**
     * To be run in the hellobench folder. The servers' JDK is not used, so that it can be varied.
     */
    @Override
    public List<String> launch(Path program, Host host) {
      List<String> command = new ArrayList<>(List.of(host.jdks().standard().java()));
      command.addAll(JVM_FLAGS);
      command.addAll(host.platform().jvmFlags());
      command.addAll(host.jdks().networkFlags());
      command.addAll(List.of("-jar", host.files().nameOf(program, JAR)));
      return command;
    }
  }
}
