package dev.hellobench.measure.diagnosis;

import dev.hellobench.measure.diagnosis.Bottleneck.Kind;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.probe.MachineUse;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.probe.ServiceUse;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Numbers;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Names what kept a measurement's rate from being higher. The first rule that fits decides. */
public final class BottleneckRules {
  /** A server this busy is the limit, however busy the load tool is. */
  public static final double NO_CPU_LEFT = 0.975;

  private static final double GC_SHARE = 0.25;
  private static final double ALL_BEING_SERVED = 0.8;
  private static final double QUEUED_AT_FULL_CPU = 0.6;

  private static final double THREADS_IN_USE = 0.5;

  private final Load load;
  private final Measurement measurement;
  private final Saturation saturation;
  private final Map<String, String> evidence = new HashMap<>();

  private BottleneckRules(Load load, Measurement measurement) {
    this.load = load;
    this.measurement = measurement;
    this.saturation = Saturation.of(load, measurement);
    measurement.serverBusyShare().map(Numbers::percent).ifPresent(n -> evidence.put("server", n));
    measurement.toolBusyShare().map(Numbers::percent).ifPresent(n -> evidence.put("tool", n));
  }

  public static Bottleneck of(Load load, Measurement measurement) {
    if (measurement.phasesResult().isPresent()) {
      return new BottleneckRules(load, measurement).ofPhases(measurement.phasesResult().get());
    }
    return OpenLoop.holds(load, measurement.load())
        ? new BottleneckRules(load, measurement)
            .named(Kind.OFFERED_RATE, "rate", load.rate().orElseThrow().toString())
        : ofShortfall(load, measurement);
  }

  /** For a load that asked for more than it got, if only in its latency. */
  public static Bottleneck ofShortfall(Load load, Measurement measurement) {
    BottleneckRules rules = new BottleneckRules(load, measurement);
    return rules
        .collector()
        .or(() -> rules.busyService(1))
        .or(rules::cpu)
        .or(rules::waiting)
        .or(rules::concurrency)
        .orElseGet(() -> rules.named(Kind.UNKNOWN));
  }

  /** An overload lasts only a part of the load, so its busiest second decides. */
  private Bottleneck ofPhases(PhasesResult result) {
    List<String> stalled = result.phases().stalledServices();
    if (!stalled.isEmpty()) {
      return named(Kind.SERVICE, "stalled", String.join(", ", stalled));
    }
    Duration lone = measurement.loneRequest().orElse(Duration.ZERO);
    if (result.keptUp(Collections.max(List.of(lone, load.scenario().longestWait())))) {
      return named(Kind.OFFERED_RATE);
    }
    evidence.put("peak", Long.toString(result.highestOkRate()));
    double peak = result.peakFactor();
    double served = result.highestOkRate() * Durations.inSeconds(lone);
    Optional<Integer> threads = measurement.setting().flatMap(LoadSettings::heldThreads);
    return collector()
        .or(() -> busyService(peak))
        .or(() -> dependency(served))
        .or(
            () ->
                threads
                    .filter(count -> fills(served, count))
                    .map(any -> named(Kind.WORKER_THREADS)))
        .or(this::cpu)
        .orElseGet(
            () ->
                named(
                    peak * saturation.serverAlone() >= Saturation.FULL
                        ? Kind.SERVER_CPU
                        : Kind.UNKNOWN));
  }

  /** A service has the load tool's cores. If they are full, the busier of the two is the limit. */
  private Optional<Bottleneck> busyService(double peak) {
    boolean sharesCores = measurement.setting().filter(LoadSettings::pinned).isPresent();
    double tool = peak * measurement.toolBusyShare().orElse(0.0);
    Optional<Double> idle = Saturation.idleOnToolCores(load, measurement);
    for (ServiceUse service : measurement.serviceUses()) {
      double share = peak * measurement.busyShareOf(service).orElse(0.0);
      double thread =
          peak * service.busiestThreadCpu().flatMap(measurement::shareOfWindow).orElse(0.0);
      double withOthers =
          sharesCores && share >= tool
              ? Math.max(share + tool, Saturation.withIdle(share, saturation.serverAlone(), idle))
              : share;
      if (Math.max(withOthers, thread) >= Saturation.FULL
          && peak * saturation.serverAlone() < NO_CPU_LEFT) {
        evidence.put("busy", Numbers.percent(Math.min(1, Math.max(share, thread))));
        return Optional.of(named(Kind.SERVICE, "service", service.name()));
      }
    }
    return Optional.empty();
  }

  /**
   * The threads of a service, or the pool in front of it, if just so many requests are served at
   * once.
   */
  private Optional<Bottleneck> dependency(double served) {
    Optional<Integer> pool = measurement.setting().flatMap(LoadSettings::upstreamConnections);
    return measurement.serviceUses().stream()
        .filter(service -> service.threads().filter(threads -> fills(served, threads)).isPresent())
        .findFirst()
        .map(service -> named(Kind.SERVICE, "service", service.name()))
        .or(
            () ->
                pool.filter(size -> fills(served, size))
                    .map(size -> named(Kind.UPSTREAM_POOL, "pool", size.toString())));
  }

  /**
   * Whether a pool of that size is just full. The count {@code served} is too high if the lone
   * request had to wait for a CPU. So the upper limit is checked with the shortest time instead.
   */
  private boolean fills(double served, int places) {
    return served >= ALL_BEING_SERVED * places
        && ALL_BEING_SERVED * served * shortestShareOfLoneRequest() <= places;
  }

  /** The shortest possible time of a request, divided by the lone request's. 1 if not known. */
  private double shortestShareOfLoneRequest() {
    // An error, or another kind of request, may be quicker than any success of this kind.
    boolean alike = load.scenario().mix().isEmpty() && measurement.load().isAllAnswered();
    double quickestMillis =
        measurement
            .load()
            .detail()
            .flatMap(LoadDetail::minMs)
            .filter(millis -> alike && millis >= Measurement.SHORTEST_WAIT.toMillis())
            .orElse(0.0);
    double shortest =
        Math.max(Durations.inSeconds(load.scenario().expectWait()), quickestMillis / 1000);
    return measurement
        .loneRequest()
        .filter(any -> shortest > 0)
        .map(lone -> Math.min(1, shortest / Durations.inSeconds(lone)))
        .orElse(1.0);
  }

  private Optional<Bottleneck> collector() {
    return measurement
        .gc()
        .flatMap(GcActivity::pauseSeconds)
        .flatMap(
            seconds -> measurement.shareOfWindow(Duration.ofMillis(Math.round(1000 * seconds))))
        .filter(share -> share >= GC_SHARE)
        .map(share -> named(Kind.GC, "pauses", Numbers.percent(Math.min(1, share))));
  }

  private Optional<Bottleneck> cpu() {
    if (saturation.toolIsTheLimit()) {
      return Optional.of(
          outOfCpu(Kind.LOAD_TOOL_CPU, measurement.toolBusyShare(), saturation.tool()));
    }
    if (saturation.server() >= Saturation.FULL) {
      return Optional.of(
          outOfCpu(Kind.SERVER_CPU, measurement.serverBusyShare(), saturation.server()));
    }
    if (saturation.thread() >= Saturation.FULL) {
      return Optional.of(
          named(Kind.WORKER_THREADS, "thread", Numbers.percent(saturation.thread())));
    }
    return OpenLoop.lagThatExplainsLatency(measurement.load())
        .map(lag -> named(Kind.LOAD_TOOL_CPU, "lag", Numbers.brief(lag)));
  }

  private Bottleneck outOfCpu(Kind kind, Optional<Double> ownShare, double withOthers) {
    return ownShare.orElseThrow() >= Saturation.FULL
        ? named(kind)
        : named(kind, "idle", Numbers.percent(1 - withOthers));
  }

  /** By Little's law, rate times the time of a lone request is how many are served at once. */
  private Optional<Bottleneck> waiting() {
    Optional<Double> each = secondsOfAWait();
    if (each.isEmpty()) {
      return Optional.empty();
    }
    double seconds = each.get();
    double served = Math.min(load.connections(), measurement.load().okRps() * seconds);
    double finished = 1 - seconds / Durations.inSeconds(load.duration());
    boolean allServed = served >= ALL_BEING_SERVED * finished * load.connections();
    // Requests also queue for a CPU that is busy without being full.
    double queuedForCpu = QUEUED_AT_FULL_CPU * Math.max(saturation.server(), saturation.tool());
    boolean queuedInside =
        served < (1 - queuedForCpu) * finished * load.connections()
            && !OpenLoop.holds(load, measurement.load())
            && !isSlowedByItsStart(seconds);
    if (!allServed && !queuedInside) {
      return Optional.empty();
    }
    evidence.put("connections", Integer.toString(load.connections()));
    evidence.put("served", Numbers.brief(served));
    if (allServed) {
      return Optional.of(named(Kind.OFFERED_CONCURRENCY));
    }
    return dependency(served)
        .or(
            () ->
                Optional.of(
                    named(
                        insideTheServer(
                            threads -> served >= THREADS_IN_USE * finished * threads))));
  }

  /** How long a request takes if it need not queue. Empty if requests do not wait. */
  private Optional<Double> secondsOfAWait() {
    Duration promised = load.scenario().expectWait();
    Optional<Duration> lone = measurement.setting().flatMap(LoadSettings::loneRequest);
    if (!promised.isZero()) {
      // A sleep takes longer than it is asked to, on Windows by half.
      return Optional.of(Durations.inSeconds(lone.orElse(promised)));
    }
    return measurement.steadyLoneRequest().map(Durations::inSeconds);
  }

  /** Threads are named only where the server is known to have so few that they explain it. */
  private Kind insideTheServer(IntPredicate explains) {
    Optional<Integer> held = measurement.setting().flatMap(LoadSettings::heldThreads);
    return held.isPresent() && held.get() < load.connections() && explains.test(held.get())
        ? Kind.WORKER_THREADS
        : Kind.SERVER_CONCURRENCY;
  }

  /**
   * A burst's rate is low if its clients start one by one, although none of them waits in a queue.
   */
  private boolean isSlowedByItsStart(double waitSeconds) {
    Optional<Double> meanMillis = measurement.load().latency().meanMillis();
    return load.isBurst() && meanMillis.filter(mean -> mean < 2000 * waitSeconds).isPresent();
  }

  private Optional<Bottleneck> concurrency() {
    String connections = Integer.toString(load.connections());
    if (Starvation.warning(load, measurement)
        .filter(warning -> warning.kind() != Warning.Kind.UNANSWERED)
        .isPresent()) {
      return Optional.of(named(insideTheServer(any -> true), "connections", connections));
    }
    // Each request keeps one core busy at a time, so these few cannot fill both sides.
    return measurement
        .setting()
        .filter(setting -> load.connections() <= setting.serverCores() + setting.toolThreads())
        .filter(setting -> !OpenLoop.holds(load, measurement.load()))
        .map(setting -> named(Kind.OFFERED_CONCURRENCY, "connections", connections));
  }

  private Bottleneck named(Kind kind, String key, String value) {
    evidence.put(key, value);
    return named(kind);
  }

  private Bottleneck named(Kind kind) {
    return new Bottleneck(kind, evidence);
  }

  /**
   * How close each side of a measurement came to the end of its CPU, from 0 to 1. What is not known
   * counts as 0, and so is never named as the limit.
   *
   * @param thread the server's busiest thread, against one core
   * @param serverAlone without the work of others on its cores
   */
  record Saturation(double server, double thread, double tool, double serverAlone) {
    static final double FULL = 0.9;

    // Two sides that wait for each other are both nearly full. The tool then gets the blame unless
    // the server is clearly busier, since "at least this fast" is true either way.
    private static final double CLEARLY_BUSIER = 0.03;

    private static final double LEAST_SHARE_TO_BE_SQUEEZED = 0.4;

    static Saturation of(Load load, Measurement measurement) {
      Optional<MachineUse> machine = measurement.machine();
      double server = measurement.serverBusyShare().orElse(0.0);
      double tool = measurement.toolBusyShare().orElse(0.0);
      Optional<Duration> threadCpu = measurement.server().flatMap(ServerUse::busiestThreadCpu);
      return new Saturation(
          withIdle(server, tool, machine.map(MachineUse::serverCoresIdleShare)),
          Math.min(1, threadCpu.flatMap(measurement::shareOfWindow).orElse(0.0)),
          withIdle(tool, server, idleOnToolCores(load, measurement)),
          server);
    }

    /** Empty if it says nothing of the tool: an open loop polls, and unpinned cores are shared. */
    private static Optional<Double> idleOnToolCores(Load load, Measurement measurement) {
      boolean pinned = measurement.setting().filter(LoadSettings::pinned).isPresent();
      return measurement
          .machine()
          .filter(any -> pinned && load.rate().isEmpty())
          .map(MachineUse::toolCoresIdleShare);
    }

    /**
     * A busy side is also out of CPU if interrupts or other programs take the rest of it. That is
     * the weaker evidence, so it does not count against another side that is full by itself.
     */
    private static double withIdle(double own, double other, Optional<Double> idleShare) {
      return own >= LEAST_SHARE_TO_BE_SQUEEZED && other < FULL
          ? Math.max(own, 1 - idleShare.orElse(1.0))
          : own;
    }

    boolean toolIsTheLimit() {
      return tool >= FULL
          && Math.max(serverAlone, thread) < NO_CPU_LEFT
          && tool >= Math.max(server, thread) - CLEARLY_BUSIER;
    }
  }
}
