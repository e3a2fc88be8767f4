package dev.hellobench.proofs;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Participant;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.WarmServers;
import dev.hellobench.measure.diagnosis.Measurement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Measures whether short turns bend a result, and prints the tables of docs/performance.md. The
 * argument is the folder for the results. What is already there is not measured again.
 */
public final class TurnAccuracy {
  private static final List<String> KEEP_ALIVE =
      List.of(
          "thread-per-request",
          "virtual-threads",
          "nio-reactor",
          "netty",
          "servlet-sync",
          "servlet-async",
          "tio-boot");
  private static final Duration AS_IN_THE_DEFAULT_RUN = Duration.ofSeconds(1);
  private static final Duration UNBROKEN = Duration.ofSeconds(2);
  private static final int REPEATS = 8;
  private static final int COPIES = 6;
  private static final int ROUNDS_OF_COPIES = 8;

  private final Path folder;
  private final TrialSetups setups = TrialSetups.on(TrialSetups.newestJdk());

  private TurnAccuracy(Path folder) {
    this.folder = folder;
  }

  public static void main(String[] args) throws Exception {
    TurnAccuracy proof = new TurnAccuracy(Files.createDirectories(Path.of(args[0])));
    proof.compareWithUnbroken("hello", "floor");
    proof.compareWithUnbroken("hello-close", "single-thread", "fixed-pool");
    proof.measureCopies();
    System.out.print(TurnTables.of(proof.folder));
  }

  /** The same JVMs get both kinds of load, so that only the turns can make a difference. */
  private void compareWithUnbroken(String scenario, String... moreServers) throws Exception {
    if (Rounds.exist(folder, scenario)) {
      return;
    }
    List<TrialSetup> servers =
        Stream.concat(KEEP_ALIVE.stream(), Stream.of(moreServers))
            .flatMap(server -> setups.of(server, scenario, AS_IN_THE_DEFAULT_RUN).stream())
            .toList();
    setups
        .rounds(
            Rounds.MICROS,
            WarmServers.with(servers, rawFolder(scenario), 1, TurnAccuracy::alternate))
        .save(folder, scenario);
  }

  private static List<Map<String, Reading>> alternate(WarmServers servers) throws Exception {
    int turns = servers.usualTurns();
    List<Map<String, Reading>> repeats = new ArrayList<>();
    for (int repeat = 1; repeat <= REPEATS; repeat++) {
      Map<String, Measurement> inTurns = servers.inTurns(AS_IN_THE_DEFAULT_RUN, turns);
      Map<String, Measurement> unbroken = servers.inTurns(UNBROKEN, 1);
      Map<String, Reading> readings = new TreeMap<>();
      for (Participant each : servers.all()) {
        String name = each.entry().name();
        readings.put(name, Reading.ofCpu(requireNonNull(inTurns.get(name)), each.warmUp()));
        readings.put(
            name + TurnTables.UNBROKEN,
            Reading.ofCpu(requireNonNull(unbroken.get(name)), each.warmUp()));
      }
      System.err.println("repeat " + repeat + " of " + REPEATS + ", with " + turns + " turns");
      repeats.add(readings);
    }
    return repeats;
  }

  private void measureCopies() throws Exception {
    if (Rounds.exist(folder, TurnTables.COPIES)) {
      return;
    }
    List<TrialSetup> copies = new ArrayList<>();
    for (int copy = 1; copy <= COPIES; copy++) {
      copies.add(
          setups
              .named("copy-" + copy, "nio-reactor", "hello", AS_IN_THE_DEFAULT_RUN)
              .orElseThrow());
    }
    List<Map<String, Reading>> rounds = new ArrayList<>();
    for (int round = 1; round <= ROUNDS_OF_COPIES; round++) {
      rounds.add(WarmServers.with(copies, rawFolder("copies-" + round), round, Reading::ofEach));
    }
    setups.rounds(Rounds.MICROS, rounds).save(folder, TurnTables.COPIES);
  }

  private TrialFolder rawFolder(String name) throws IOException {
    return new TrialFolder(folder.toAbsolutePath(), new ChildProcesses())
        .within("raw")
        .within(name);
  }
}
