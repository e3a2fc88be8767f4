package dev.hellobench.gate;

import static java.util.Objects.requireNonNull;

import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.host.HostWatch;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Measures one pair: two fresh JVMs under one generator, warmed up and then loaded in turns. */
final class PairRunner {
  private final Sides<TrialSetup> setups;
  private final Sides<ServerJar> jars;
  private final TrialFolder trialFolder;
  private final HostWatch watch;
  private final Map<Side, PairedServer> pairedServers = new EnumMap<>(Side.class);
  private Side atWork = Side.BASELINE;

  PairRunner(
      Sides<TrialSetup> setups, Sides<ServerJar> jars, TrialFolder trialFolder, HostWatch watch) {
    this.watch = watch;
    this.setups = setups;
    this.jars = jars;
    this.trialFolder = trialFolder;
  }

  Pair run(Side first) throws IOException, GateException {
    long startNanos = System.nanoTime();
    try (LoadDriver generator = setups.baseline().startDriver(LoadTools.BUILT_IN, trialFolder)) {
      for (Side side : List.of(first, first.other())) {
        start(side, generator).warmUp();
      }
      watch.loadBegins();
      for (Side side : Side.values()) {
        turnTo(side).startClock();
      }
      Load load = setups.baseline().plannedLoad();
      Slicing slicing = Slicing.of(load.duration(), load.scenario());
      for (Side side : slicing.order(first)) {
        turnTo(side).takeSlice(slicing.length());
      }
      return new Pair(
          turnTo(Side.BASELINE).finish(),
          turnTo(Side.CANDIDATE).finish(),
          Durations.since(startNanos));
    } catch (TrialFailure failure) {
      throw blame(failure);
    } finally {
      pairedServers.values().forEach(PairedServer::close);
    }
  }

  private PairedServer start(Side side, LoadDriver generator) throws IOException, TrialFailure {
    atWork = side;
    TrialSetup setup = setups.of(side);
    TrialFolder own = trialFolder.within(side.label());
    RunningServer server = jars.of(side).start(setup.launcher(), setup.server(), own);
    pairedServers.put(side, new PairedServer(setup, server, generator, own));
    return turnTo(side);
  }

  private PairedServer turnTo(Side side) {
    atWork = side;
    return requireNonNull(pairedServers.get(side));
  }

  /** Only a candidate that came up, and then died or answers wrongly, is a regression. */
  private GateException blame(TrialFailure failure) throws IOException {
    Optional<Message> fault =
        Optional.ofNullable(pairedServers.get(atWork)).flatMap(PairedServer::fault);
    return new GateException(
        atWork == Side.CANDIDATE && fault.isPresent()
            ? GateProblem.Kind.BROKEN_CANDIDATE
            : GateProblem.Kind.ERROR,
        atWork == Side.CANDIDATE
            ? Message.of("With the candidate: {0}", fault.orElse(failure.reason()))
            : Message.of("With the baseline: {0}", fault.orElse(failure.reason())),
        trialFolder.folder().resolve(atWork.label()).resolve(RunningServer.LOG));
  }
}
