package dev.hellobench.measure.diagnosis;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hellobench.host.process.CpuUse;
import dev.hellobench.measure.diagnosis.LoadSettings.Prediction;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.HeldMemory;
import dev.hellobench.measure.probe.MachineState;
import dev.hellobench.measure.probe.MachineUse;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.probe.ServiceUse;
import dev.hellobench.measure.probe.StartUp;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.text.Durations;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * All that was observed in a trial's measured window.
 *
 * @param knownReuse whether the server answered a second request on one connection. Empty for saved
 *     output that does not tell
 * @param connectionsOpened as the tool counted them
 * @param held in place of a load, for a scenario that holds requests
 */
public record Measurement(
    LoadResult load,
    @JsonProperty("connections_reused") Optional<Boolean> knownReuse,
    Optional<Long> connectionsOpened,
    Optional<ServerUse> server,
    Optional<CpuUse> tool,
    Optional<GcActivity> gc,
    Optional<LoadSettings> setting,
    Optional<MachineState> surroundings,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Phases> phases,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<List<ServiceUse>> services,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<StartUp> startUp,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<HeldMemory> held) {

  static final Duration SHORTEST_WAIT = Duration.ofMillis(10);
  private static final Duration LEAST_CPU_TO_SPLIT = Duration.ofSeconds(1);
  private static final double ALIKE = 0.75;

  /** Of a load that has no phases and no services. */
  public Measurement(
      LoadResult load,
      Optional<Boolean> knownReuse,
      Optional<Long> connectionsOpened,
      Optional<ServerUse> server,
      Optional<CpuUse> tool,
      Optional<GcActivity> gc,
      Optional<LoadSettings> setting,
      Optional<MachineState> surroundings) {
    this(
        load,
        knownReuse,
        connectionsOpened,
        server,
        tool,
        gc,
        setting,
        surroundings,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }

  /** Held requests get no answers, so it has no rate and no latency. */
  public static Measurement ofHeld(HeldMemory memory, Optional<StartUp> startUp) {
    Optional<Double> none = Optional.empty();
    LoadResult noLoad = LoadResult.of(0, Map.of(), 0, new Latency(none, none, none, none, none));
    return new Measurement(
        noLoad,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        startUp,
        Optional.of(memory));
  }

  /** Nothing but a tool's own figures. */
  public static Measurement ofLoad(LoadResult load, Optional<Boolean> knownReuse) {
    return new Measurement(
        load,
        knownReuse,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }

  public Measurement withPeaksOf(Optional<ServerUse> other) {
    return new Measurement(
        load,
        knownReuse,
        connectionsOpened,
        server.map(use -> use.withPeaksOf(other)),
        tool,
        gc,
        setting,
        surroundings,
        phases,
        services,
        startUp,
        held);
  }

  public Optional<PhasesResult> phasesResult() {
    return phases.flatMap(given -> PhasesResult.of(given, load));
  }

  public List<ServiceUse> serviceUses() {
    return services.orElse(List.of());
  }

  /** The share of its cores that the service kept busy. */
  public Optional<Double> busyShareOf(ServiceUse service) {
    return shareOfWindow(service.cpu()).map(cores -> Math.min(1, cores / service.cores()));
  }

  public Optional<Double> busiestServiceShare() {
    return serviceUses().stream()
        .flatMap(service -> busyShareOf(service).stream())
        .max(Double::compare);
  }

  /** Where it is not known, connections count as reused, as is usual in HTTP/1.1. */
  public boolean connectionsReused() {
    return knownReuse.orElse(true);
  }

  public Optional<Double> requestsPerConnection() {
    if (!connectionsReused()) {
      return Optional.of(1.0);
    }
    // Only our generator counts them. For other tools, a stored count is the whole machine's.
    return connectionsOpened
        .filter(any -> load.detail().isPresent())
        .map(opened -> Math.max(1, (double) load.completed() / opened));
  }

  /** Empty where the server used less than one tick of the system's CPU clock. */
  public Optional<Double> cpuMicrosPerRequest() {
    return server
        .map(ServerUse::cpuOfRequests)
        .filter(cpu -> !cpu.isZero())
        .flatMap(cpu -> perRequest(Durations.inSeconds(cpu) * 1e6));
  }

  public Optional<Double> userCpuMicrosPerRequest() {
    return partOfCpu(ServerUse::userCpuOfRequests);
  }

  public Optional<Double> kernelCpuMicrosPerRequest() {
    return partOfCpu(ServerUse::kernelCpu);
  }

  /**
   * The system splits CPU time into user and kernel time by looking at each tick of its clock. A
   * light load at a fixed rate is seen by few ticks, and can fall into step with them.
   */
  public Optional<ServerUse> serverWithKnownSplit() {
    boolean paced = load.detail().flatMap(LoadDetail::offeredRps).isPresent();
    return server.filter(
        use -> !use.cpu().isZero() && !(paced && use.cpu().compareTo(LEAST_CPU_TO_SPLIT) < 0));
  }

  private Optional<Double> partOfCpu(Function<ServerUse, Duration> part) {
    return serverWithKnownSplit()
        .flatMap(use -> perRequest(Durations.inSeconds(part.apply(use)) * 1e6));
  }

  public Optional<Double> contextSwitchesPerRequest() {
    return server
        .flatMap(ServerUse::contextSwitches)
        .flatMap(count -> perRequest(count.doubleValue()));
  }

  public Optional<Double> threadsStartedPerRequest() {
    return server
        .flatMap(ServerUse::threadsStarted)
        .flatMap(count -> perRequest(count.doubleValue()));
  }

  /** The time that a request took on the idle server. */
  public Optional<Duration> loneRequest() {
    return setting.flatMap(LoadSettings::loneRequest);
  }

  /** One slow lone request proves nothing, unless none under load was much quicker either. */
  Optional<Duration> steadyLoneRequest() {
    return slowLoneRequest(load.detail().flatMap(LoadDetail::minMs));
  }

  /** Whether requests take long without keeping the server's CPU busy. */
  public boolean showsAWait() {
    // Only our generator tells of its quickest answer.
    Optional<Double> quickMillis =
        load.detail().flatMap(LoadDetail::minMs).or(load.latency()::p50Millis);
    double cpuSeconds = cpuMicrosPerRequest().orElse(0.0) / 1e6;
    return prediction().isPresent()
        || slowLoneRequest(quickMillis)
            .filter(lone -> Durations.inSeconds(lone) > 2 * cpuSeconds)
            .isPresent();
  }

  private Optional<Duration> slowLoneRequest(Optional<Double> quickMillis) {
    return loneRequest()
        .filter(lone -> lone.compareTo(SHORTEST_WAIT) >= 0)
        .filter(lone -> quickMillis.orElse(0.0) >= ALIKE * 1000 * Durations.inSeconds(lone));
  }

  public Optional<Double> edenBytesPerRequest() {
    return gc.flatMap(GcActivity::edenBytes).flatMap(bytes -> perRequest(bytes.doubleValue()));
  }

  /** The share of the measured time in which the collector had stopped the server. */
  public Optional<Double> pausedShare() {
    return gc.flatMap(GcActivity::pauseSeconds)
        .flatMap(seconds -> shareOfWindow(Duration.ofNanos(Math.round(1e9 * seconds))));
  }

  /** The server's utilisation: the share of its cores that it kept busy. */
  public Optional<Double> serverBusyShare() {
    return server
        .flatMap(use -> shareOfWindow(use.cpu()))
        .flatMap(cores -> setting.map(given -> Math.min(1, cores / given.serverCores())));
  }

  /**
   * That time of the server's against the measured time. The probes also see the answers that the
   * generator waits for after its end, so their part of it is left out.
   */
  public Optional<Double> shareOfWindow(Duration spent) {
    return setting.map(
        given -> {
          double inTime = load.rps() * Durations.inSeconds(given.window());
          boolean drained = load.detail().isPresent() && inTime < load.completed();
          return given.shareOfWindow(spent) * (drained ? inTime / load.completed() : 1);
        });
  }

  public Optional<Double> toolBusyCores() {
    return load.detail().map(LoadDetail::busyCores).or(() -> tool.map(CpuUse::busyCores));
  }

  public Optional<Double> toolBusyShare() {
    return toolBusyCores()
        .flatMap(cores -> setting.map(given -> Math.min(1, cores / given.toolThreads())));
  }

  public Optional<Double> toolCpuMicrosPerRequest() {
    return toolBusyCores()
        .filter(cores -> cores > 0 && load.rps() > 0)
        .map(cores -> cores * 1e6 / load.rps());
  }

  public Optional<Prediction> prediction() {
    return setting.flatMap(LoadSettings::prediction);
  }

  /** By Little's law, unless less than that was offered. */
  public Optional<Double> predictedRps() {
    Optional<Integer> offered = load.detail().flatMap(LoadDetail::offeredRps);
    return prediction()
        .map(Prediction::requestsPerSecond)
        .map(most -> offered.map(rate -> Math.min(rate, most)).orElse(most));
  }

  public Optional<Double> percentOfPredicted() {
    return predictedRps().map(predicted -> 100 * load.okRps() / predicted);
  }

  public Optional<MachineUse> machine() {
    return surroundings.flatMap(MachineState::machine);
  }

  private Optional<Double> perRequest(double total) {
    return load.ok() == 0 ? Optional.empty() : Optional.of(total / load.ok());
  }
}
