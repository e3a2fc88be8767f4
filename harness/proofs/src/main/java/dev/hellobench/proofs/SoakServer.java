package dev.hellobench.proofs;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.tools.Builtin;
import dev.hellobench.measure.load.tools.Generator;
import dev.hellobench.measure.server.Address;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.proofs.SoakResult.Sample;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One server in a soak, with its two generators. The soak stops all three processes. */
final class SoakServer {
  static final int KEPT_ALIVE_RATE = 200;
  static final int CLOSING_RATE = 100;

  private static final Path HOME = Path.of("").toAbsolutePath();
  private static final int CONNECTIONS = 4;
  private static final Duration TIMEOUT = Duration.ofSeconds(10);
  private static final Pattern HEAP_TOTAL = Pattern.compile("(?m)^Total +\\d+ +(\\d+)$");
  private static final Builtin TOOL = new Builtin();

  // A full collection that leaves no dead object behind, and pools of one size on every machine.
  private static final List<String> JVM_FLAGS =
      List.of("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:ActiveProcessorCount=2");

  private final String name;
  private final Jdk jdk;
  private final RunningServer server;
  private final Map<Generator, Load> loads = new LinkedHashMap<>();
  private final List<Future<LoadResult>> loadResults = new ArrayList<>();
  private final List<Sample> samples = new ArrayList<>();

  SoakServer(String name, List<String> args, Duration duration, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    ServerModel model = requireNonNull(Catalogue.servers().get(name));
    this.name = name;
    this.jdk = jdkFor(model);
    this.server =
        new ServerLauncher(HOME, jdk, JVM_FLAGS, Optional.empty(), Address.LOOPBACK)
            .start(
                new ServerSpec(
                    name, model, args, List.of(), Optional.empty(), false, Optional.empty()),
                trialFolder);
    prepare("hello", KEPT_ALIVE_RATE, duration, trialFolder);
    prepare("hello-close", CLOSING_RATE, duration, trialFolder);
  }

  private static Jdk jdkFor(ServerModel model) throws TrialFailure {
    return Stream.concat(Stream.of(Jdk.current()), Host.local().jdks().installed().stream())
        .filter(jdk -> jdk.version().feature() >= model.minimumJava())
        .filter(jdk -> jdk.program("jcmd").isPresent())
        .findFirst()
        .orElseThrow(
            () ->
                new TrialFailure(
                    "{0} needs a JDK {1} or newer. Install one.",
                    model.name(), model.minimumJava()));
  }

  private void prepare(String scenario, int rate, Duration duration, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    Load load =
        new Load(
            server.address(),
            requireNonNull(Catalogue.scenarios().get(scenario)),
            CONNECTIONS,
            duration,
            TIMEOUT,
            1,
            Optional.of(rate),
            Optional.empty(),
            Optional.empty(),
            false);
    Path program = TOOL.installation().find(HOME, Host.local()).orElseThrow();
    List<String> command = new ArrayList<>(TOOL.installation().launch(program, Host.local()));
    command.add(1, "-XX:TieredStopAtLevel=1"); // Twelve optimising compilers would take much CPU.
    command.addAll(TOOL.options(load));
    Generator generator =
        new Generator(
            trialFolder.startInteractive("Load", Generator.process(HOME, command, Duration.ZERO)),
            load);
    generator.awaitReady();
    loads.put(generator, load);
  }

  void startLoad(ExecutorService threads) {
    loads.forEach(
        (generator, load) ->
            loadResults.add(threads.submit(() -> TOOL.parse(generator.run(load)))));
  }

  void sampleUnderLoad(long startNanos, Duration duration) throws IOException, TrialFailure {
    server.requireAlive();
    // The heap comes last, as clients pile up while the collection stops the server.
    Sample sample =
        new Sample(
            Durations.since(startNanos).toSeconds(),
            count("task"),
            count("fd"),
            liveHeapBytes() / 1024);
    if (Durations.since(startNanos).compareTo(duration) < 0) {
      samples.add(sample);
    }
  }

  /** Waits for the load to end. */
  SoakResult result() throws Exception {
    if (samples.size() < SoakResult.FEWEST_SAMPLES) {
      throw new TrialFailure(
          "there was time for only {0} samples. Give a longer duration.", samples.size());
    }
    long answered = 0;
    long failed = 0;
    for (Future<LoadResult> result : loadResults) {
      answered += result.get().ok();
      failed += result.get().unsuccessful();
    }
    return new SoakResult(name, jdk.version().feature(), samples, answered, failed);
  }

  private long count(String folder) throws IOException {
    try (Stream<Path> entries = Files.list(Path.of("/proc", pid(), folder))) {
      return entries.count();
    }
  }

  /** The histogram is taken after a full collection. */
  private long liveHeapBytes() throws TrialFailure {
    Matcher total =
        HEAP_TOTAL.matcher(
            CommandOutput.ofSuccess(jdk.program("jcmd").orElseThrow(), pid(), "GC.class_histogram")
                .orElse(""));
    if (!total.find()) {
      throw new TrialFailure("jcmd could not read the heap of {0}.", name);
    }
    return Long.parseLong(total.group(1));
  }

  private String pid() {
    return Long.toString(server.handle().pid());
  }
}
