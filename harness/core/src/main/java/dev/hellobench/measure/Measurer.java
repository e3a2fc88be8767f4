package dev.hellobench.measure;

import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.LoadSettings;
import dev.hellobench.measure.diagnosis.LoadSettings.Prediction;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.OpenLoad;
import dev.hellobench.measure.probe.MachineProbe;
import dev.hellobench.measure.probe.MachineState;
import dev.hellobench.measure.probe.ProcessProbe;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.probe.ServiceProbe;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.measure.probe.gc.GcProbe;
import dev.hellobench.measure.probe.gc.Jstat;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerSpec;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Measures one load on one warm, pinned server, in one turn or in several, with all the probes. */
final class Measurer implements AutoCloseable {
  private static final String TURNS = "turns";

  private final Participant participant;
  private final TrialSetup setup;
  private final Load load;
  private final TrialFolder trialFolder;

  private final Optional<Jstat> jstat;
  private final Optional<GcProbe> gc;

  private final DeferredWork deferred;
  private final List<ServiceProbe> services;
  private MachineProbe machine;
  private Optional<Integer> earlierThreads = Optional.empty();

  private Optional<OpenLoad> open = Optional.empty();
  private Optional<ProcessProbe> process = Optional.empty();
  private Optional<Long> threadsStarted = Optional.empty();
  private Optional<CpuUse> toolUse = Optional.empty();
  private Optional<ServerUse> serverUse = Optional.empty();
  private Optional<GcActivity> collections = Optional.empty();
  private Optional<Measurement> measurement = Optional.empty();

  /** {@code servers} take turns, this one included. */
  Measurer(Participant participant, Load load, TrialFolder trialFolder, int servers) {
    this.participant = participant;
    this.setup = participant.setup();
    this.load = load;
    this.trialFolder = trialFolder;

    this.deferred = new DeferredWork(setup.serverCores());
    this.services = participant.services().probes();
    // Each jstat sample delays the load tool briefly, which raises the p99 of an open loop.
    Optional<Duration> sampledFor =
        Optional.of(load.deadline().multipliedBy(servers)).filter(any -> load.rate().isEmpty());
    this.jstat = participant.process().jstat(trialFolder);
    this.gc = jstat.map(known -> new GcProbe(known, sampledFor));
    this.machine = newMachineProbe();
  }

  private MachineProbe newMachineProbe() {
    return setup.machineProbe(() -> gc.map(GcProbe::samplerCpu).orElse(Duration.ZERO));
  }

  Participant participant() {
    return participant;
  }

  Load load() {
    return load;
  }

  void attempt(Participant.Step<Measurer> step) {
    participant.attempt(any -> step.take(this));
  }

  void connect() throws IOException, TrialFailure {
    open =
        Optional.of(participant.driver().open("Measure", load, trialFolder, setup.tool().name()));
  }

  void startJvmProbes() throws IOException {
    if (gc.isPresent()) {
      gc.get().start();
      bothAtOnce(
          Measurer::startLog, it -> it.threadsStarted = jstat.orElseThrow().threadsStarted());
    }
  }

  private void startLog() throws IOException {
    // We must not turn on the GC log of a server that we did not start.
    if (setup.server().url().isEmpty()) {
      gc.orElseThrow().startLog(participant.gcLogSinceStart());
    }
  }

  /** Each starts a JVM for one answer, which takes a tenth of a second. */
  private void bothAtOnce(Participant.Step<Measurer> first, Participant.Step<Measurer> second) {
    Parallel.all(List.of(first, second), this::attempt);
  }

  /** It starts last and stops first, so that it measures nothing but the load. */
  void startClock(double idleCores) throws IOException {
    trialFolder.append(TURNS, "Time Ok CpuMs ToolCpuMs");
    earlierThreads =
        load.scenario().phases().flatMap(any -> participant.instance().threadsOfEarlierLoads());
    process =
        participant
            .process()
            .processes()
            .map(known -> new ProcessProbe(known, setup.serverCores() > 1, idleCores));
  }

  /** Takes turn {@code number} of {@code count}. The first has the number 1. */
  void takeTurn(int number, int count) throws IOException, TrialFailure {
    open.orElseThrow().awaitStart();
    timeTurn(number, count);
    if (open.orElseThrow().endedEarly()) {
      toolUse = Optional.empty();
      machine = newMachineProbe();
      takeTurn(number, count);
    }
  }

  private void timeTurn(int number, int count) throws IOException, TrialFailure {
    services.forEach(ServiceProbe::beginTurn);
    machine.start();
    Instant began = Instant.now();
    participant.turnBegins(began);
    Duration length = load.duration().dividedBy(count);
    Duration left = process.map(probe -> probe.beginTurn(length)).orElse(Duration.ZERO);
    // Without a warm-up, that work is compiling, which could use up all the time of the load.
    Duration lost = deferred.timeLost(setup.timing().warmUpLimit().isZero() ? Duration.ZERO : left);
    load.scenario().phases().ifPresent(participant.services()::planStalls);
    OpenLoad.Turn turn =
        open.orElseThrow().runUntil(load.duration().multipliedBy(number).dividedBy(count), lost);
    Optional<Duration> cpu = process.map(ProcessProbe::endTurn);
    machine.stop();
    services.forEach(ServiceProbe::endTurn);
    toolUse = Stream.concat(toolUse.stream(), turn.tool().stream()).reduce(CpuUse::plus);
    if (turn.ok().isPresent() && turn.tool().isPresent() && cpu.isPresent()) {
      participant.turnEnded(
          new TakenTurn(turn.ok().get(), turn.tool().get().elapsed(), cpu.get().plus(left)));
    }
    trialFolder.append(
        TURNS,
        String.join(
            " ",
            began.toString(),
            turn.ok().map(String::valueOf).orElse("-"),
            millis(cpu),
            millis(turn.tool().map(CpuUse::cpu))));
    LockSupport.parkNanos(deferred.pauseAfter(cpu.orElse(Duration.ZERO), length, lost).toNanos());
  }

  void stopClock() throws IOException {
    if (process.isPresent()) {
      // At a low rate, one late compilation can take as much CPU time as all the requests.
      boolean withoutCompiler = load.rate().isPresent() && !setup.timing().warmUpLimit().isZero();
      serverUse = process.get().finish(withoutCompiler).map(this::withPeaksOfThisLoad);
      trialFolder.save("process", process.get().table());
    }
  }

  /** Phases get no second process, so they keep only a peak that the warm-up cannot have caused. */
  private ServerUse withPeaksOfThisLoad(ServerUse use) {
    if (load.scenario().phases().isEmpty() || setup.timing().warmUpLimit().isZero()) {
      return use;
    }
    return use.withPeaks(
        Optional.empty(),
        use.peakThreads()
            .filter(
                peak ->
                    earlierThreads
                        .map(before -> peak > before + Leftovers.HARMLESS_THREADS)
                        .orElse(true)));
  }

  void finishJvmProbes() throws IOException, TrialFailure {
    if (gc.isPresent()) {
      bothAtOnce(it -> it.collections = gc.orElseThrow().finish(), Measurer::countStartedThreads);
    }
    participant.services().requireAlive();
    if (load.scenario().phases().isEmpty() || !participant.ranOutOfMemory()) {
      participant.server().requireAlive();
    }
  }

  private void countStartedThreads() throws IOException {
    Optional<Long> started =
        jstat
            .orElseThrow()
            .threadsStarted()
            .flatMap(now -> threadsStarted.map(before -> now - before));
    serverUse = serverUse.map(use -> use.withThreadsStarted(started));
  }

  void finish(MachineState before) throws IOException, TrialFailure {
    OpenLoad finished = open.orElseThrow();
    open = Optional.empty();
    finished.finish();
    LoadResult result = participant.driver().read(trialFolder, setup.tool().name());
    measurement =
        Optional.of(
            new Measurement(
                result,
                Optional.of(participant.checks().connectionReused()),
                result.detail().map(LoadDetail::connectionsOpened).filter(opened -> opened > 0),
                serverUse,
                toolUse,
                collections,
                Optional.of(setting(result)),
                Optional.of(new MachineState(before.waited(), before.ports(), machine.use())),
                load.scenario().phases(),
                Optional.of(services.stream().map(ServiceProbe::use).toList())
                    .filter(uses -> !uses.isEmpty()),
                participant.startUp(),
                Optional.empty()));
  }

  Measurement measurement() throws TrialFailure {
    participant.requireOk();
    return measurement.orElseThrow();
  }

  Duration cpuBetweenTurns() {
    return process.map(ProcessProbe::cpuBetweenTurns).orElse(Duration.ZERO);
  }

  private LoadSettings setting(LoadResult result) throws IOException, TrialFailure {
    Optional<Duration> loneRequest = participant.checks().loneRequest();
    return new LoadSettings(
        window(result),
        setup.serverCores(),
        Math.min(participant.driver().threads(load), setup.toolCores()),
        setup.keepsSidesApart(),
        loneRequest,
        loneRequest
            .filter(any -> load.scenario().waits() && !load.scenario().needsTheGenerator())
            .map(each -> new Prediction(setup.waitingAtOnce(), each)),
        RunningServer.transportIn(participant.folder().folder()),
        heldThreads(),
        setup.server().upstreamConnections(load.scenario()));
  }

  private Optional<Integer> heldThreads() {
    ServerSpec spec = setup.server();
    // Those that close by default do so because a thread serves one connection at a time.
    boolean held = !load.scenario().longestWait().isZero() || spec.model().closesByDefault();
    return spec.threadsToWaitOn(setup.serverCores()).filter(any -> held);
  }

  /** A tool may end early, or go on until its last request is answered. */
  private Duration window(LoadResult result) {
    boolean isKnown =
        setup.tool().capabilities().has(Trait.COUNTS_REQUESTS) || result.correctedRps().isPresent();
    return isKnown && result.rps() > 0
        ? Duration.ofNanos(Math.round(1e9 * result.completed() / result.rps()))
        : load.duration();
  }

  private static String millis(Optional<Duration> time) {
    return time.map(known -> String.format(Locale.ROOT, "%.3f", known.toNanos() / 1e6)).orElse("-");
  }

  @Override
  public void close() {
    process.ifPresent(ProcessProbe::close);
    gc.ifPresent(GcProbe::close);
    try {
      if (open.isPresent()) {
        open.get().finish(); // The output of a load that failed is evidence too.
      }
    } catch (IOException | TrialFailure e) {
      // The trial has failed already, and has its reason.
    }
  }
}
