package dev.hellobench.gate;

import static java.util.Objects.requireNonNull;

import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.gate.store.TypicalCost;
import dev.hellobench.host.HostWatch;
import dev.hellobench.host.process.CpuClock;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.IdleWait;
import dev.hellobench.measure.Lineup;
import dev.hellobench.measure.Participant;
import dev.hellobench.measure.TakenTurn;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.ServerUse;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Measures one pair: two fresh JVMs, warmed up and then loaded in turns. */
final class PairRunner implements Lineup.Listener {

  private final TrialFolder trialFolder;
  private final HostWatch watch;
  private final Map<Side, SideMeasurement> measured = new EnumMap<>(Side.class);
  private final Map<Side, List<TakenTurn>> turns = new EnumMap<>(Side.class);
  private final Map<Side, Failure> failed = new EnumMap<>(Side.class);

  /** {@code ofServer} if it came up, and then died or answered wrongly. */
  private record Failure(Message reason, boolean ofServer) {}

  PairRunner(TrialFolder trialFolder, HostWatch watch) {
    this.watch = watch;
    this.trialFolder = trialFolder;
  }

  Pair run(PairSetup setup, Side first, IdleWait idleWait) throws IOException, GateException {
    long startNanos = System.nanoTime();
    setup.measure(List.of(first, first.other()), trialFolder, idleWait, this);
    return new Pair(
        measurement(Side.BASELINE),
        measurement(Side.CANDIDATE),
        TypicalCost.of(Sides.each(side -> requireNonNull(turns.get(side))), CpuClock.step()),
        Durations.since(startNanos));
  }

  @Override
  public void begins(Lineup.Step step) {
    if (step == Lineup.Step.MEASURING) {
      watch.loadBegins();
    }
  }

  @Override
  public boolean finished(Participant participant) {
    Optional<Message> fault = participant.faultOfServer();
    Optional<Message> reason = fault.or(participant::failure);
    Side side = PairSetup.sideOf(participant);
    if (reason.isPresent()) {
      failed.put(side, new Failure(reason.get(), fault.isPresent()));
    } else {
      measured.put(side, figuresOf(participant));
      turns.put(
          side, participant.measurement().server().isPresent() ? participant.turns() : List.of());
    }
    return true;
  }

  /** Only a fault of the candidate's server is a regression. */
  private SideMeasurement measurement(Side side) throws IOException, GateException {
    Failure failure = failed.get(side);
    if (failure == null) {
      return requireNonNull(measured.get(side));
    }
    boolean candidate = side == Side.CANDIDATE;
    throw new GateException(
        candidate && failure.ofServer()
            ? GateProblem.Kind.BROKEN_CANDIDATE
            : GateProblem.Kind.ERROR,
        candidate
            ? Message.of("With the candidate: {0}", failure.reason())
            : Message.of("With the baseline: {0}", failure.reason()),
        trialFolder.folder().resolve(side.label()).resolve(RunningServer.LOG));
  }

  private static SideMeasurement figuresOf(Participant participant) {
    Measurement measurement = participant.measurement();
    LoadResult load = measurement.load();
    LoadDetail detail = load.detail().orElseThrow();
    Optional<ServerUse> server = measurement.server();
    return new SideMeasurement(
        load.ok(),
        load.unsuccessful(),
        detail.unanswered().count(),
        load.okRps(),
        server.map(ServerUse::cpuOfRequests),
        participant.cpuBetweenTurns(),
        server.flatMap(ServerUse::clockStep),
        load.higherP99Millis(),
        measurement.gc().flatMap(GcActivity::edenBytes),
        measurement.toolBusyShare().orElseThrow(),
        participant.warmUp().outcome(),
        detail.firstErrors().values().stream().findFirst());
  }
}
