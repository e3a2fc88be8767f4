package dev.hellobench.measure;

import dev.hellobench.host.machine.Cores;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.probe.Processes;
import dev.hellobench.measure.probe.Processes.ProcessSample;
import dev.hellobench.measure.server.RunningServer;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One process of a server, which may be measured under several loads, one after another. */
final class ServerInstance implements AutoCloseable {
  private final TrialSetup setup;
  private final RunningServer server;
  private final ServerProcess process;
  private final Optional<ProcessSample> atStart;

  private Optional<TrialSetup> latestLoad = Optional.empty();
  private boolean pinned;
  private boolean spoilt;

  ServerInstance(Entry entry, Services services, TrialFolder folder)
      throws IOException, TrialFailure {
    Instant began = Instant.now();
    this.setup = entry.setup();
    this.server = entry.starter().start(services.fill(setup.server()), folder);
    try {
      this.process = ServerProcess.of(setup, server.pid());
      this.atStart = sample();
      folder.save("clock", "began " + began + "\nready " + Instant.now() + "\n");
    } catch (IOException | RuntimeException e) {
      server.close();
      throw e;
    }
  }

  TrialSetup setup() {
    return setup;
  }

  RunningServer server() {
    return server;
  }

  ServerProcess process() {
    return process;
  }

  /**
   * Whether it is the same server, and earlier loads have left nothing that would spoil this one.
   */
  boolean suits(TrialSetup next) {
    if (spoilt
        || !setup.server().equals(next.server())
        || !setup.launcher().equals(next.launcher())) {
      return false;
    }
    Optional<ProcessSample> now = sample();
    return latestLoad.isEmpty()
        || atStart.isEmpty()
        || (now.isPresent()
            && !new Leftovers(latestLoad.get(), atStart.get(), now.get()).spoil(next));
  }

  /** Its threads, if earlier loads have left it with more than it started with. */
  Optional<Integer> threadsOfEarlierLoads() {
    return sample()
        .map(ProcessSample::threads)
        .filter(
            now ->
                now > atStart.map(ProcessSample::threads).orElse(0) + Leftovers.HARMLESS_THREADS);
  }

  void loadedAs(TrialSetup load) {
    latestLoad = Optional.of(load);
  }

  /** Done after the warm-up, which takes half as long when the server has all cores. */
  void pin(TrialFolder trialFolder) throws IOException, TrialFailure {
    Optional<Pinning> pinning = setup.launcher().pinning();
    // A user's command is pinned when it starts.
    if (pinning.isPresent() && (setup.server().own().isEmpty() || setup.server().runsOnOurJvm())) {
      move("Move the server to its own cores", pinning.get().serverCores(), trialFolder);
      pinned = true;
    }
  }

  void unpin(TrialFolder trialFolder) throws IOException, TrialFailure {
    if (pinned) {
      Pinning pinning = setup.launcher().pinning().orElseThrow();
      List<Integer> all =
          Stream.concat(pinning.serverCores().stream(), pinning.toolCores().stream()).toList();
      move("Give the server all cores for its warm-up", all, trialFolder);
      pinned = false;
    }
  }

  private void move(String purpose, List<Integer> cores, TrialFolder trialFolder)
      throws IOException, TrialFailure {
    if (!Cores.move(purpose, server.handle().pid(), cores, trialFolder)) {
      server.requireAlive();
      throw new TrialFailure("taskset could not move the server to its cores. Run with --no-pin.");
    }
  }

  Optional<ProcessSample> sample() {
    return process.processes().flatMap(Processes::sample);
  }

  @Override
  public void close() {
    spoilt = true;
    server.close();
  }
}
