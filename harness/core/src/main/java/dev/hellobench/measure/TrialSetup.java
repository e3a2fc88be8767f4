package dev.hellobench.measure;

import dev.hellobench.host.Host;
import dev.hellobench.host.Jdk;
import dev.hellobench.host.machine.Pinning;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.Diagnosis;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.http.ServerCheck;
import dev.hellobench.measure.http.ServerUrl;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadSetup;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.probe.MachineProbe;
import dev.hellobench.measure.server.OwnServer;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.measure.server.ServiceAddresses;
import dev.hellobench.secret.Secrets;
import dev.hellobench.text.Message;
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
 * What one server is started, warmed up and loaded with.
 *
 * @param launcher has the JDK, the flags and the cores of this very trial
 * @param programs the installed tools, by their names
 * @param loadHosts at least one
 * @param serverCheck of a user's own server
 * @param scenario as it is sent, with its secrets
 */
public record TrialSetup(
    Workload workload,
    Timing timing,
    LoadStyle style,
    Optional<Pacing> pacing,
    ServerSpec server,
    Scenario scenario,
    ServerLauncher launcher,
    Map<String, Path> programs,
    List<Host> loadHosts,
    ServerCheck serverCheck,
    boolean trustAnyCertificate,
    ServicePlan services) {
  private static final int EXAMPLE_PORT = 8080;
  private static final long BYTES_BESIDE_THE_HEAP = 128 << 20;

  public LoadTool tool() {
    return LoadTools.named(workload.tool());
  }

  /** The page that the user has named for this server, if it is safe and quick to ask for. */
  public Optional<String> page() {
    return server
        .own()
        .flatMap(OwnServer::page)
        .map(Secrets::reveal)
        .or(() -> scenario.ownPage().filter(any -> !services.services().contains(server)));
  }

  public LoadSetup loadSetup() {
    return new LoadSetup(
        launcher.home(),
        programs,
        loadHosts,
        launcher.host(),
        launcher.pinning(),
        serverCheck.sendsSurplus(),
        timing.warmUpLimit());
  }

  public LoadDriver startDriver(LoadTool tool, TrialFolder trialFolder) throws IOException {
    // A sweep's rates are not known yet, but the generator's threads depend on there being one.
    return tool.start(
        loadSetup(), slo().isPresent() ? plannedLoad().atRate(1) : plannedLoad(), trialFolder);
  }

  /** The limit on the p99, if the trial is a sweep for the highest rate that keeps it. */
  public Optional<Duration> slo() {
    return pacing.flatMap(Pacing::slo);
  }

  public Load load(URI address) {
    Scenario asked = server.classicDelay().map(scenario::waiting).orElse(scenario);
    return new Load(
        address,
        asked,
        workload.connections(),
        asked.phases().map(Phases::total).orElse(timing.duration()),
        // A scenario that is meant to be slow must not time out for that.
        timing.timeout().plusSeconds(asked.longestWait().toSeconds()),
        loadSetup().coresOn(loadHosts.get(0)),
        workload.rate(),
        style.requests().filter(any -> tool().capabilities().has(Trait.COUNTS_REQUESTS)),
        style.toolThreads(),
        trustAnyCertificate);
  }

  /** Why this load failed, if it did. Errors that are expected of this server do not count. */
  Optional<Message> failureOf(LoadResult load) {
    boolean explained = serverCheck.explainsErrors() || scenario.allowsTimeouts();
    boolean overloaded = scenario.phases().isPresent() && Diagnosis.onlyOverloaded(load);
    return Diagnosis.failure(
        load,
        server.expectFaults()
            || overloaded
            || (explained && Diagnosis.onlyConnectionsFailed(load)));
  }

  /** The load as far as it is known before the server has a port. */
  public Load plannedLoad() {
    String scheme = server.usesTls() ? "https" : "http";
    URI ours = launcher.address().at(scheme, server.port().orElse(EXAMPLE_PORT));
    return load(server.url().map(ServerUrl::origin).orElse(ours));
  }

  public TrialSetup withJvmFlags(List<String> more) {
    return with(
        server,
        launcher.jdk(),
        Stream.concat(launcher.jvmArgs().stream(), more.stream()).toList(),
        launcher.pinning());
  }

  TrialSetup withoutJvmFlags(List<String> unwanted) {
    List<String> flags = new ArrayList<>(launcher.jvmArgs());
    unwanted.forEach(flags::remove);
    return with(server, launcher.jdk(), flags, launcher.pinning());
  }

  /** In the order of their start. */
  public List<TrialSetup> servicesAndItself() {
    return Stream.concat(services.services().stream().map(this::ofService), Stream.of(this))
        .toList();
  }

  /** A service has the load tool's cores, and none of the flags that the run compares. */
  TrialSetup ofService(ServerSpec service) {
    Jdk jdk =
        service.model().runsOn(launcher.jdk().version())
            ? launcher.jdk()
            : launcher.host().jdks().standard();
    return with(service, jdk, List.of(), launcher.pinning().map(Pinning::swapped));
  }

  private TrialSetup with(
      ServerSpec started, Jdk jdk, List<String> flags, Optional<Pinning> pinning) {
    ServerLauncher other =
        new ServerLauncher(launcher.home(), jdk, flags, pinning, launcher.address());
    return new TrialSetup(
        workload,
        timing,
        style,
        pacing,
        started,
        scenario,
        other,
        programs,
        loadHosts,
        serverCheck,
        trustAnyCertificate,
        services);
  }

  /**
   * The server with made-up addresses for its services, for a command that is only shown or
   * checked.
   */
  public ServerSpec exampleServer() {
    return ServiceAddresses.examples(services.services()).fill(server);
  }

  /** The most memory that its server is expected to take. */
  public long memoryBytes() {
    return server.url().isPresent() ? 0 : launcher.heapBytes(server) + BYTES_BESIDE_THE_HEAP;
  }

  /** Each machine that the trial runs on, this one included. */
  public List<Host> hosts() {
    return Stream.concat(Stream.of(Host.local(), launcher.host()), loadHosts.stream())
        .distinct()
        .toList();
  }

  /** Whether server and load tool each have cores of their own. */
  boolean keepsSidesApart() {
    return launcher.pinning().isPresent() || !loadHosts.contains(launcher.host());
  }

  MachineProbe machineProbe(Supplier<Duration> probesCpu) {
    return new MachineProbe(launcher.pinning(), probesCpu, launcher.host(), loadHosts);
  }

  /** Its own, or all of its host's if the two sides are not pinned apart. */
  int serverCores() {
    Optional<List<Integer>> own = launcher.pinning().map(Pinning::serverCores);
    return own.map(List::size).orElse(launcher.host().cores());
  }

  /** The same for the load tool. */
  int toolCores() {
    int all = loadHosts.stream().mapToInt(Host::cores).sum();
    return launcher.pinning().map(cores -> cores.toolCores().size()).orElse(all);
  }

  /** How many of its requests the server can keep waiting at the same time. */
  public int waitingAtOnce() {
    int connections =
        Math.min(
            workload.connections(), server.upstreamConnections(scenario).orElse(Integer.MAX_VALUE));
    return Math.min(connections, server.threadsToWaitOn(serverCores()).orElse(connections));
  }
}
