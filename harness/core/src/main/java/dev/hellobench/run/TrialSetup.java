package dev.hellobench.run;

import static java.util.Objects.requireNonNull;

import dev.hellobench.load.LoadTool;
import dev.hellobench.load.LoadTools;
import dev.hellobench.machine.Cores;
import dev.hellobench.model.Contender;
import dev.hellobench.model.Load;
import dev.hellobench.model.Part;
import dev.hellobench.model.Pinning;
import dev.hellobench.model.Scenario;
import dev.hellobench.model.Trial;
import dev.hellobench.probe.EdenGauge;
import dev.hellobench.probe.GcProbe;
import dev.hellobench.probe.Jstat;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.ServerLauncher;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What one trial is carried out with.
 *
 * @param launcher has the JDK, the flags and the cores of this very trial
 * @param programs the installed tools, by their names
 */
public record TrialSetup(
    Trial trial,
    Part part,
    Contender server,
    Scenario scenario,
    ServerLauncher launcher,
    Map<String, Path> programs) {
  private static final int EXAMPLE_PORT = 8080;

  public LoadTool tool() {
    return LoadTools.named(trial.workload().tool());
  }

  public Load load(URI address) {
    Scenario asked = server.classicDelay().map(scenario::waiting).orElse(scenario);
    return new Load(
        address,
        asked,
        trial.workload().connections(),
        part.timing().duration(),
        // A scenario that is meant to be slow must not time out for that.
        part.timing().timeout().plusSeconds(asked.expectWait().toSeconds()),
        Pinning.toolCores(launcher.pinning(), Runtime.getRuntime().availableProcessors()),
        trial.workload().rate(),
        part.manner().requests().filter(any -> tool().countsRequests()),
        part.manner().toolThreads());
  }

  /** The load as far as it is known before the server has a port. */
  public Load plannedLoad() {
    String scheme = server.usesTls() ? "https" : "http";
    return load(URI.create(scheme + "://127.0.0.1:" + server.port().orElse(EXAMPLE_PORT)));
  }

  public List<String> loadCommand(LoadTool tool, Load load, String outputName) {
    List<String> command = new ArrayList<>(launch(tool));
    command.addAll(tool.arguments(load, outputName));
    return command;
  }

  TrialSetup withJvmFlags(List<String> more) {
    ServerLauncher flagged =
        new ServerLauncher(
            launcher.home(),
            launcher.jdk(),
            Stream.concat(launcher.jvmArgs().stream(), more.stream()).toList(),
            launcher.pinning());
    return new TrialSetup(trial, part, server, scenario, flagged, programs);
  }

  /** The jstat for the trial's server, which has that process id. */
  Jstat jstat(long pid, Workbench bench) {
    return server.model().runsInJvm()
        ? new Jstat(launcher.jdk(), offServerCores(), pid, bench)
        : Jstat.none(bench);
  }

  /**
   * The probe of that server's collector. Without {@code sampledFor}, it takes only the two ends.
   */
  public GcProbe collector(long pid, Workbench bench, Optional<Duration> sampledFor) {
    EdenGauge eden =
        server.model().runsInJvm()
            ? new EdenGauge(launcher.jdk(), pid, bench)
            : EdenGauge.none(bench);
    return new GcProbe(jstat(pid, bench), eden, sampledFor);
  }

  /** The words that start a tool on its own cores. */
  List<String> launch(LoadTool tool) {
    return Stream.concat(
            offServerCores().stream(),
            tool.launch(requireNonNull(programs.get(tool.name()))).stream())
        .toList();
  }

  /** The words that keep a command off the server's cores. */
  List<String> offServerCores() {
    return launcher.pinning().map(pinning -> Cores.prefix(pinning.toolCores())).orElse(List.of());
  }

  /** The cores of one side: its own, or all if the two are not pinned apart. */
  int cores(Function<Pinning, List<Integer>> side) {
    return launcher
        .pinning()
        .map(side)
        .map(List::size)
        .orElse(Runtime.getRuntime().availableProcessors());
  }

  /** How many of its requests the server can keep waiting at the same time. */
  int waitingAtOnce() {
    int connections = trial.workload().connections();
    return Math.min(
        connections, server.threadsToWaitOn(cores(Pinning::serverCores)).orElse(connections));
  }
}
