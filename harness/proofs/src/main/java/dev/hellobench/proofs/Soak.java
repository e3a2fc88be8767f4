package dev.hellobench.proofs;

import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Loads the hand-written servers and Netty at once, and exits with 1 if one of them leaks or fails
 * a request. The arguments are the duration and the folder for the results.
 */
public final class Soak {
  // With --keep-alive, single-thread would serve one connection and starve the others.
  private static final List<List<String>> SERVERS =
      List.of(
          List.of("single-thread"),
          List.of("thread-per-request"),
          List.of("fixed-pool", "--keep-alive"),
          List.of("virtual-threads"),
          List.of("nio-reactor"),
          List.of("netty"));
  private static final int SAMPLES = 20;
  private static final Duration SHORTEST = Duration.ofSeconds(30);

  private Soak() {}

  public static void main(String[] args) throws Exception {
    Duration duration = Durations.parse(args[0]);
    if (duration.compareTo(SHORTEST) < 0) {
      System.err.println("Cannot soak: " + args[0] + " gives too few samples. Give 30s or more.");
      System.exit(2);
    }
    Path folder = Files.createDirectories(Path.of(args[1]));
    List<SoakResult> results;
    try {
      results = soak(duration);
    } catch (TrialFailure e) {
      System.err.println("The soak stopped early: " + e.reason());
      System.exit(1);
      return;
    }
    String table = SoakReport.markdown(duration, results);
    Files.writeString(folder.resolve("samples.csv"), SoakReport.csv(results));
    Files.writeString(folder.resolve("soak.md"), table);
    System.out.print(table);
    System.exit(results.stream().allMatch(result -> result.faults().isEmpty()) ? 0 : 1);
  }

  private static List<SoakResult> soak(Duration duration) throws Exception {
    ChildProcesses children = new ChildProcesses();
    ExecutorService threads = Executors.newCachedThreadPool();
    try (TempFolder logs = new TempFolder()) {
      TrialFolder trialFolder = new TrialFolder(logs.path(), children);
      List<SoakServer> servers = new ArrayList<>();
      for (List<String> words : SERVERS) {
        String name = words.get(0);
        servers.add(
            new SoakServer(
                name, words.subList(1, words.size()), duration, trialFolder.within(name)));
      }
      long startNanos = System.nanoTime();
      servers.forEach(server -> server.startLoad(threads));
      sampleUnderLoad(servers, duration, startNanos);
      List<SoakResult> results = new ArrayList<>();
      for (SoakServer server : servers) {
        results.add(server.result());
      }
      return results;
    } finally {
      children.cancel();
      threads.shutdownNow();
    }
  }

  /** A busy machine takes fewer samples, because a sample after the load could hide a leak. */
  private static void sampleUnderLoad(List<SoakServer> servers, Duration duration, long startNanos)
      throws IOException, TrialFailure, InterruptedException {
    Duration interval = duration.dividedBy(SAMPLES + 1);
    for (long slot = 1;
        slot <= SAMPLES;
        slot = Durations.since(startNanos).dividedBy(interval) + 1) {
      TimeUnit.NANOSECONDS.sleep(
          interval.multipliedBy(slot).minus(Durations.since(startNanos)).toNanos());
      for (SoakServer server : servers) {
        server.sampleUnderLoad(startNanos, duration);
      }
      System.err.println(
          Durations.since(startNanos).toSeconds() + " of " + duration.toSeconds() + " s");
    }
  }
}
