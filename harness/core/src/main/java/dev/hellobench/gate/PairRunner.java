package dev.hellobench.gate;

import static java.util.Objects.requireNonNull;

import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.host.HostWatch;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.Entry;
import dev.hellobench.measure.IdleWait;
import dev.hellobench.measure.Lineup;
import dev.hellobench.measure.Participant;
import dev.hellobench.measure.ServerFolders;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Measures one pair: two fresh JVMs, warmed up and then loaded in turns. */
final class PairRunner implements Lineup.Listener {
  private static final Message NO_CPU = Message.of("the server's CPU time could not be read.");

  private final Sides<TrialSetup> setups;
  private final Sides<ServerJar> jars;
  private final TrialFolder trialFolder;
  private final HostWatch watch;
  private final Map<String, SideMeasurement> measured = new HashMap<>();
  private final Map<String, Failure> failed = new HashMap<>();

  /** {@code ofServer} if it came up, and then died or answered wrongly. */
  private record Failure(Message reason, boolean ofServer) {}

  PairRunner(
      Sides<TrialSetup> setups, Sides<ServerJar> jars, TrialFolder trialFolder, HostWatch watch) {
    this.watch = watch;
    this.setups = setups;
    this.jars = jars;
    this.trialFolder = trialFolder;
  }

  Pair run(Side first, IdleWait idleWait, long seed) throws IOException, GateException {
    long startNanos = System.nanoTime();
    try (Lineup lineup = new Lineup(ServerFolders.ofTheirTrials(), idleWait, seed)) {
      lineup.measure(List.of(entry(first), entry(first.other())), this);
    }
    return new Pair(
        measurement(Side.BASELINE), measurement(Side.CANDIDATE), Durations.since(startNanos));
  }

  private Entry entry(Side side) throws IOException {
    TrialSetup setup = setups.of(side);
    return new Entry(
        side.label(),
        setup,
        trialFolder.within(side.label()),
        (server, folder) -> jars.of(side).start(setup.launcher(), server, folder));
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
    Optional<Message> reason =
        fault
            .or(participant::failure)
            .or(
                () ->
                    Optional.of(NO_CPU)
                        .filter(any -> participant.measurement().server().isEmpty()));
    if (reason.isPresent()) {
      failed.put(participant.entry().name(), new Failure(reason.get(), fault.isPresent()));
    } else {
      measured.put(participant.entry().name(), figuresOf(participant));
    }
    return true;
  }

  /** Only a fault of the candidate's server is a regression. */
  private SideMeasurement measurement(Side side) throws IOException, GateException {
    Failure failure = failed.get(side.label());
    if (failure == null) {
      return requireNonNull(measured.get(side.label()));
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
    return new SideMeasurement(
        load.ok(),
        load.unsuccessful(),
        detail.unanswered().count(),
        load.okRps(),
        measurement.server().orElseThrow().cpu(),
        participant.cpuBetweenTurns(),
        load.higherP99Millis(),
        measurement.gc().flatMap(GcActivity::edenBytes),
        measurement.toolBusyShare().orElseThrow(),
        participant.warmUp().outcome(),
        detail.firstErrors().values().stream().findFirst());
  }
}
