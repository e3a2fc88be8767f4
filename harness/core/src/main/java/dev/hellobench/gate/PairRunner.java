package dev.hellobench.gate;

import static java.util.Objects.requireNonNull;

import dev.hellobench.load.Builtin;
import dev.hellobench.model.Durations;
import dev.hellobench.model.Load;
import dev.hellobench.model.Pair;
import dev.hellobench.model.Setback;
import dev.hellobench.model.Side;
import dev.hellobench.model.Sides;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.process.HostWatch;
import dev.hellobench.process.Workbench;
import dev.hellobench.run.LoadDriver;
import dev.hellobench.run.TrialSetup;
import dev.hellobench.server.RunningServer;
import dev.hellobench.server.ServerJar;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Measures one pair: two fresh JVMs under one generator, warmed up and then loaded in turns. */
final class PairRunner {
  private final Sides<TrialSetup> setups;
  private final Sides<ServerJar> jars;
  private final Workbench bench;
  private final HostWatch watch;
  private final Map<Side, Contestant> contestants = new EnumMap<>(Side.class);
  private Side atWork = Side.BASELINE;

  PairRunner(Sides<TrialSetup> setups, Sides<ServerJar> jars, Workbench bench, HostWatch watch) {
    this.watch = watch;
    this.setups = setups;
    this.jars = jars;
    this.bench = bench;
  }

  Pair run(Side first) throws IOException, Mishap {
    long startNanos = System.nanoTime();
    try (LoadDriver generator = LoadDriver.start(setups.baseline(), new Builtin(), bench)) {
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
      contestants.values().forEach(Contestant::close);
    }
  }

  private Contestant start(Side side, LoadDriver generator) throws IOException, TrialFailure {
    atWork = side;
    TrialSetup setup = setups.of(side);
    Workbench own = bench.within(side.label());
    RunningServer server = jars.of(side).start(setup.launcher(), setup.server(), own);
    contestants.put(side, new Contestant(setup, server, generator, own));
    return turnTo(side);
  }

  private Contestant turnTo(Side side) {
    atWork = side;
    return requireNonNull(contestants.get(side));
  }

  /** Only a candidate that came up, and then died or answers wrongly, is a regression. */
  private Mishap blame(TrialFailure failure) throws IOException {
    Optional<String> fault =
        Optional.ofNullable(contestants.get(atWork)).flatMap(Contestant::fault);
    return new Mishap(
        atWork == Side.CANDIDATE && fault.isPresent()
            ? Setback.Kind.BROKEN_CANDIDATE
            : Setback.Kind.ERROR,
        (atWork == Side.CANDIDATE ? "With the candidate: " : "With the baseline: ")
            + fault.orElse(failure.reason()),
        bench.folder().resolve(atWork.label()).resolve(RunningServer.LOG));
  }
}
