package dev.hellobench.measure;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.Host;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.Diagnosis;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ServerCheck;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.load.Builtin;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.load.ShownLoad;
import dev.hellobench.measure.load.jmeter.EngineDriver;
import dev.hellobench.measure.load.jmeter.JMeter;
import dev.hellobench.measure.load.jmeter.JMeterEngines;
import dev.hellobench.measure.probe.MachineProbe;
import dev.hellobench.measure.probe.gc.GcProbe;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.suite.Part;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What one trial is carried out with.
 *
 * @param launcher has the JDK, the flags and the cores of this very trial
 * @param programs the installed tools, by their names
 * @param loadHosts at least one
 * @param serverCheck of a user's own server
 * @param scenario as it is sent, with its secrets
 */
public record TrialSetup(
    Trial trial,
    Part part,
    ServerSpec server,
    Scenario scenario,
    ServerLauncher launcher,
    Map<String, Path> programs,
    List<Host> loadHosts,
    ServerCheck serverCheck,
    boolean trustAnyCertificate) {
  private static final int EXAMPLE_PORT = 8080;

  /** With the load from this machine, on a server that needs no survey. */
  public TrialSetup(
      Trial trial,
      Part part,
      ServerSpec server,
      Scenario scenario,
      ServerLauncher launcher,
      Map<String, Path> programs) {
    this(
        trial,
        part,
        server,
        scenario,
        launcher,
        programs,
        List.of(Host.local()),
        ServerCheck.NONE,
        server.usesTls());
  }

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
        toolCoresOn(loadHost()),
        trial.workload().rate(),
        part.manner().requests().filter(any -> tool().countsRequests()),
        part.manner().toolThreads(),
        trustAnyCertificate);
  }

  /** Why this load failed, if it did. Errors that are expected of this server do not count. */
  Optional<String> failureOf(LoadResult load) {
    return Diagnosis.failure(
        load,
        server.expectFaults()
            || (serverCheck.explainsErrors() && Diagnosis.onlyConnectionsFailed(load)));
  }

  /** The load as far as it is known before the server has a port. */
  public Load plannedLoad() {
    String scheme = server.usesTls() ? "https" : "http";
    return load(
        server
            .url()
            .map(ServerUrl::origin)
            .orElse(launcher.address().at(scheme, server.port().orElse(EXAMPLE_PORT))));
  }

  /** The same as {@link #loadCommand}, with placeholders for the secrets. */
  public List<String> shownCommand(LoadTool tool, Load load, String outputName) {
    return new ShownLoad(tool, load).command(launch(tool), outputName);
  }

  public List<String> loadCommand(LoadTool tool, Load load, String outputName) {
    List<String> command = new ArrayList<>(launch(tool));
    command.addAll(tool.arguments(load, outputName));
    return command;
  }

  /**
   * The command of each JMeter engine, if there are any. Their ports differ from trial to trial.
   */
  public List<List<String>> engineCommands() throws IOException {
    if (!(tool() instanceof JMeter) || loadHost().isLocal()) {
      return List.of();
    }
    JMeterEngines jmeter = EngineDriver.plan(this);
    return jmeter.engines().stream().map(jmeter::engineCommand).toList();
  }

  public TrialSetup withJvmFlags(List<String> more) {
    ServerLauncher flagged =
        new ServerLauncher(
            launcher.home(),
            launcher.jdk(),
            Stream.concat(launcher.jvmArgs().stream(), more.stream()).toList(),
            launcher.pinning(),
            launcher.address());
    return new TrialSetup(
        trial,
        part,
        server,
        scenario,
        flagged,
        programs,
        loadHosts,
        serverCheck,
        trustAnyCertificate);
  }

  public TrialSetup trustingAnyCertificate(boolean trust) {
    return new TrialSetup(
        trial, part, server, scenario, launcher, programs, loadHosts, serverCheck, trust);
  }

  /** Each machine that the trial runs on, this one included. */
  public List<Host> hosts() {
    return Stream.concat(Stream.of(Host.local(), launcher.host()), loadHosts.stream())
        .distinct()
        .toList();
  }

  /** The probe of a server's collector. Without {@code sampledFor}, it takes only the two ends. */
  public GcProbe collector(long pid, TrialFolder trialFolder, Optional<Duration> sampledFor) {
    return ServerProcess.of(this, Optional.of(pid)).collector(trialFolder, sampledFor);
  }

  /** Where a tool runs that cannot be spread over several. */
  public Host loadHost() {
    return loadHosts.get(0);
  }

  /** The cores that a tool may keep busy on that host. */
  public int toolCoresOn(Host host) {
    return host.equals(launcher.host())
        ? Pinning.toolCores(launcher.pinning(), host.cores())
        : host.cores();
  }

  /** Whether server and load tool each have cores of their own. */
  boolean keepsSidesApart() {
    return launcher.pinning().isPresent() || !loadHosts.contains(launcher.host());
  }

  MachineProbe machineProbe(Supplier<Duration> probesCpu) {
    return new MachineProbe(launcher.pinning(), probesCpu, launcher.host(), loadHosts);
  }

  public Path program(LoadTool tool) {
    return requireNonNull(programs.get(tool.name()));
  }

  /** The words that start a tool on its own cores. */
  public List<String> launch(LoadTool tool) {
    List<String> words = new ArrayList<>(offServerCores());
    words.addAll(tool.launch(program(tool), loadHost()));
    if (tool instanceof Builtin && serverCheck.sendsSurplus()) {
      words.add(Builtin.TOLERATE_SURPLUS);
    }
    return words;
  }

  /** The words that keep a command off the server's cores. */
  List<String> offServerCores() {
    return launcher.pinning().map(pinning -> Cores.prefix(pinning.toolCores())).orElse(List.of());
  }

  /** Its own, or all of its host's if the two sides are not pinned apart. */
  int serverCores() {
    return launcher
        .pinning()
        .map(cores -> cores.serverCores().size())
        .orElse(launcher.host().cores());
  }

  /** The same for the load tool. */
  int toolCores() {
    return launcher
        .pinning()
        .map(cores -> cores.toolCores().size())
        .orElse(loadHosts.stream().mapToInt(Host::cores).sum());
  }

  /** How many of its requests the server can keep waiting at the same time. */
  public int waitingAtOnce() {
    int connections = trial.workload().connections();
    return Math.min(connections, server.threadsToWaitOn(serverCores()).orElse(connections));
  }
}
