package dev.hellobench.proofs;

import static dev.hellobench.proofs.Rounds.MICROS;

import dev.hellobench.host.Jdk;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Participant;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.WarmServers;
import dev.hellobench.measure.load.LoadResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Measures the targets of docs/performance.md, and prints its table. The argument is the folder for
 * the results. What is already there is not measured again.
 */
public final class PerformanceTargets {
  static final List<String> BLOCKING =
      List.of("single-thread", "thread-per-request", "fixed-pool", "virtual-threads");

  private static final Duration ALL_TURNS = Duration.ofSeconds(2);
  private static final int PROBE_BLOCKS = 3;
  private static final Duration SHORTEST_WRK_RUN = Duration.ofSeconds(1);

  private final Path folder;
  private final TrialSetups usual = TrialSetups.on(Jdk.current());
  private final Jdk newest = TrialSetups.newestJdk();

  private interface Round {
    Map<String, Reading> take(int number, TrialFolder trialFolder) throws Exception;
  }

  private PerformanceTargets(Path folder) {
    this.folder = folder;
  }

  public static void main(String[] args) throws Exception {
    Path folder = Files.createDirectories(Path.of(args[0]));
    new PerformanceTargets(folder).measureAll();
    System.out.print(PerformanceTable.of(folder));
  }

  /** The numbers of rounds are fixed. Stopping when a result looks good would bias it. */
  private void measureAll() throws Exception {
    measure(
        "hello",
        6,
        MICROS,
        interleaved("hello", "floor", "nginx", "vertx", "nio-reactor", "netty"));
    measure(
        "pipelined", 5, MICROS, interleaved("pipelined", "floor", "vertx", "nio-reactor", "netty"));
    measure(
        "spring",
        4,
        MICROS,
        interleaved("hello", "minimal-spring", "servlet-sync", "servlet-async"));
    measure("tio", 5, MICROS, interleaved("hello", "minimal-tio", "tio-boot"));
    measure("allocation", 3, "bytes per successful request", this::allocation);
    measure("tools-hello", 4, MICROS, tools("hello"));
    measure("tools-pipelined", 4, MICROS, tools("pipelined"));
    measure("probes", 5, "successful requests per second", this::probes);
    run(
        "ten-thousand",
        "baselines/ten-thousand.yaml",
        "--servers",
        "nio-reactor,netty,tio-boot,servlet-async");
    run(
        "ten-thousand-virtual",
        "baselines/ten-thousand.yaml",
        "--servers",
        "virtual-threads",
        "--jdk",
        newest.home().toString());
    run(
        "harness",
        "--servers",
        "fixed-pool,nio-reactor,netty",
        "--scenario",
        "hello",
        "--rounds",
        "4",
        "--duration",
        "2s");
    // It decides no target, and shows where the reactors spend their time.
    run(
        "profile",
        "baselines",
        "--scenario",
        "hello",
        "--tool",
        "builtin",
        "--rounds",
        "2",
        "--profile");
  }

  private void measure(String name, int rounds, String unit, Round round) throws Exception {
    if (Rounds.exist(folder, name)) {
      return;
    }
    List<Map<String, Reading>> readings = new ArrayList<>();
    TrialFolder trialFolder =
        new TrialFolder(folder.toAbsolutePath(), new ChildProcesses()).within("raw");
    for (int number = 1; number <= rounds; number++) {
      readings.add(round.take(number, trialFolder.within(name + "-" + number)));
      System.err.println(
          name + ", round " + number + " of " + rounds + ": " + readings.get(number - 1));
    }
    usual.rounds(unit, readings).save(folder, name);
  }

  private Round interleaved(String scenario, String... servers) {
    return (number, trialFolder) -> {
      List<TrialSetup> setups =
          new ArrayList<>(
              Stream.of(servers)
                  .flatMap(server -> usual.of(server, scenario, ALL_TURNS).stream())
                  .toList());
      Collections.rotate(setups, number); // Each gets every place in the order.
      return WarmServers.with(setups, trialFolder, number, Reading::ofEach);
    };
  }

  private Map<String, Reading> allocation(int number, TrialFolder trialFolder) throws Exception {
    Duration time = Duration.ofSeconds(2);
    Map<String, Reading> readings = new TreeMap<>();
    for (Optional<TrialSetup> setup :
        List.of(
            usual.of("nio-reactor", "hello", time),
            usual.of("single-thread", "hello", time, "--keep-alive"),
            usual.of("thread-per-request", "hello", time),
            usual.of("fixed-pool", "hello", time, "--keep-alive"),
            TrialSetups.on(newest).of("virtual-threads", "hello", time))) {
      if (setup.isPresent()) {
        String server = setup.get().server().name();
        readings.put(server, Allocation.of(setup.get(), trialFolder.within(server)));
      }
    }
    return readings;
  }

  /** The tools load the fastest server, so that they wait as little as possible. */
  private Round tools(String scenario) {
    return (number, trialFolder) -> {
      Optional<TrialSetup> floor =
          usual
              .of("floor", scenario, SHORTEST_WRK_RUN)
              .filter(setup -> setup.programs().containsKey("wrk"));
      return floor.isEmpty() ? Map.of() : ToolCost.of(floor.get(), number % 2 == 0, trialFolder);
    };
  }

  private Map<String, Reading> probes(int number, TrialFolder trialFolder) throws Exception {
    TrialSetup setup = usual.of("nio-reactor", "hello", Duration.ofSeconds(1)).orElseThrow();
    return WarmServers.with(
        List.of(setup), trialFolder, number, servers -> probes(servers, number % 2 == 0));
  }

  /** Each block is watched, unwatched, unwatched, watched; or the other way round. */
  private static Map<String, Reading> probes(WarmServers servers, boolean watchFirst)
      throws Exception {
    Participant server = servers.all().get(0);
    List<LoadResult> watched = new ArrayList<>();
    List<LoadResult> unwatched = new ArrayList<>();
    for (int turn = 0; turn < 4 * PROBE_BLOCKS; turn++) {
      if (watchFirst == (turn % 4 == 0 || turn % 4 == 3)) {
        watched.add(servers.unbroken(server, server.setup().timing().duration()).load());
      } else {
        unwatched.add(servers.unwatched(server));
      }
    }
    Function<List<LoadResult>, Reading> reading =
        own ->
            Reading.of(
                own.stream().mapToDouble(LoadResult::okRps).average().orElseThrow(),
                own,
                server.warmUp());
    return new TreeMap<>(
        Map.of("watched", reading.apply(watched), "unwatched", reading.apply(unwatched)));
  }

  /** An ordinary run. Its exit code is ignored, since the table shows a failed trial. */
  private void run(String name, String... options) throws Exception {
    Path out = folder.resolve(name);
    if (!Files.exists(out)) {
      Hellobench.runCommand(out, options)
          .inheritIO()
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .waitFor();
    }
  }
}
