package dev.hellobench.measure;

import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.gc.CompilerWatch;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** One server's warm-up: which slice of load it gets next, and whether it needs another. */
final class WarmUpProgress implements AutoCloseable {
  static final String OUTPUT = "warmup-slice";

  private static final Duration SHORT_SLICE = Duration.ofMillis(250);
  private static final Duration LONG_SLICE = Duration.ofSeconds(1);
  private static final Duration SLICE_OF_MANY_CONNECTIONS = Duration.ofSeconds(2);
  private static final int MANY_CONNECTIONS = 500;
  private static final int WAITS_IN_A_SLICE = 10;
  private static final int LONGEST_QUEUE_IN_WAITS = 4;

  private final Participant participant;
  private final LoadDriver driver;
  private final CompilerWatch compiler;
  private final List<WarmUp.Slice> slices = new ArrayList<>();
  private final int allConnections;

  private Load slice;
  private boolean thenAtRate;
  private int slicesBeforeThisRate;
  private Optional<BooleanSupplier> pause = Optional.empty();
  private Optional<Double> latestRate = Optional.empty();
  private Optional<Duration> compiled;
  private Duration took = Duration.ZERO;
  private boolean loadedAlone;
  private boolean done;

  private WarmUpProgress(Participant participant, LoadDriver driver, Load load, int servers)
      throws IOException {
    this.participant = participant;
    this.driver = driver;
    this.allConnections = load.connections();
    this.slice = load.lasting(sliceLength(driver, load));
    if (growsItsConnections()) {
      // We know how many requests a built-in server can keep waiting.
      boolean known = participant.setup().server().own().isEmpty();
      int atOnce = known ? participant.setup().waitingAtOnce() : 1;
      slice = slice.onConnections(Math.min(allConnections, LONGEST_QUEUE_IN_WAITS * atOnce));
    }
    Duration longest = limit().plus(load.deadline()).multipliedBy(servers);
    this.compiler = new CompilerWatch(participant.process().jstat(participant.folder()), longest);
    this.compiled = compiler.timeCompiling();
  }

  /** An outside tool takes whole seconds. Each slice opens all connections anew. */
  private static Duration sliceLength(LoadDriver driver, Load load) {
    Duration waits = load.scenario().expectWait().multipliedBy(WAITS_IN_A_SLICE);
    if (!driver.tool().capabilities().has(Trait.TAKES_TURNS)) {
      return LONG_SLICE;
    }
    if (load.connections() >= MANY_CONNECTIONS) {
      return SLICE_OF_MANY_CONNECTIONS;
    }
    return Collections.min(List.of(LONG_SLICE, Collections.max(List.of(SHORT_SLICE, waits))));
  }

  /** The warm-up of one of so many servers. */
  static WarmUpProgress of(Participant participant, int servers) throws IOException, TrialFailure {
    TrialSetup setup = participant.setup();
    Load load = participant.load();
    // We cannot restart it to measure threads and memory, so the warm-up must not raise them.
    if (setup.server().url().isPresent() && load.rate().isPresent()) {
      Load calm =
          load.scenario()
              .phases()
              .map(phases -> load.atRate(phases.steps().get(0).rate()))
              .orElse(load);
      return atRate(participant, calm, participant.checks().loneRequest().orElse(Duration.ZERO));
    }
    LoadDriver driver =
        setup.tool().capabilities().has(Trait.SLOW_START)
            ? participant.generator()
            : participant.driver();
    // At full speed first: at a low rate, the compiler looks idle long before it has finished.
    WarmUpProgress progress =
        new WarmUpProgress(
            participant, driver, load.asking(load.scenario().forWarmUp()).atFullSpeed(), servers);
    progress.thenAtRate = setup.slo().isPresent() || load.rate().isPresent();
    return progress;
  }

  /**
   * Uses only as many connections as the rate keeps busy (Little's law). More connections would
   * make the server's thread pools grow, and they do not shrink again.
   *
   * @param each the time of one request on a warm server
   */
  static WarmUpProgress atRate(Participant participant, Load load, Duration each)
      throws IOException {
    double busy = Math.ceil(load.rate().orElseThrow() * Durations.inSeconds(each));
    Load few = load.onConnections((int) Math.min(load.connections(), busy + 1));
    return new WarmUpProgress(participant, participant.generator(), few, 1);
  }

  Participant participant() {
    return participant;
  }

  LoadDriver driver() {
    return driver;
  }

  LoadDriver.Job nextSlice() {
    return new LoadDriver.Job(slice, participant.folder());
  }

  boolean isDone() {
    return done || !participant.isOk();
  }

  void charge(Duration time) {
    took = took.plus(time);
  }

  /** Reads the output of the slice that has just run, {@code alone} or beside others. */
  void loaded(boolean alone) throws IOException, TrialFailure {
    loadedAlone = alone;
    Optional<LoadResult> result = resultOfSlice();
    participant.folder().archive(OUTPUT, "warmup");
    latestRate = result.map(LoadResult::okRps);
    boolean asMeasured = slice.equals(participant.load().lasting(slice.duration()));
    participant.sampled(result.filter(any -> asMeasured));
    if (result.filter(LoadResult::isAllAnswered).isEmpty()) {
      participant.server().requireAlive();
    }
    // Also without a queue: the compiler must have seen our own requests. Or the check after the
    // warm-up would make it throw its code away.
    new ScenarioChecks(participant.server(), slice, driver.tool(), participant.setup().server())
        .awaitQueue();
    // Request threads take CPU time from the compiler, unless they mostly wait.
    pause =
        Optional.of(
            slice.scenario().waits() ? () -> true : new IdleCheck(participant.process())::isOver);
  }

  /** After a slice, the load pauses until the compiler is idle. */
  boolean isPaused() {
    return pause.isPresent();
  }

  /** Once the pause is over, judges the slice before it. */
  void review() throws IOException {
    if (pause.filter(BooleanSupplier::getAsBoolean).isEmpty()) {
      return;
    }
    pause = Optional.empty();
    Optional<Duration> before = compiled;
    compiled = compiler.timeCompiling();
    slices.add(
        new WarmUp.Slice(
            latestRate, before.flatMap(earlier -> compiled.map(now -> now.minus(earlier)))));

    WarmUpRule rule = new WarmUpRule(slice.duration());
    List<WarmUp.Slice> atThisRate = slices.subList(slicesBeforeThisRate, slices.size());

    boolean settled =
        loadedAlone
            ? rule.isSettled(atThisRate)
            : rule.isSettledBesideOthers(atThisRate) && nextConnections() == slice.connections();
    if (settled && !thenAtRate) {
      end(WarmUp.Outcome.SETTLED);
    } else if (took.compareTo(limit()) >= 0) {
      end(
          compiled.isPresent() || WarmUpRule.isClimbing(slices)
              ? WarmUp.Outcome.CUT_SHORT
              : WarmUp.Outcome.UNWATCHED);
    } else if (settled) {
      goOnAtRate();
    } else {
      slice = slice.onConnections(nextConnections());
    }
  }

  /**
   * Below full speed, and with the real path, a server runs other code, which is not compiled yet.
   */
  private void goOnAtRate() {
    Optional<Integer> firstPhase =
        participant.setup().scenario().phases().map(phases -> phases.steps().get(0).rate());
    // For a sweep, any rate that leaves the server time to spare will do.
    int forASweep = (int) Math.max(1, WarmUp.highestRate(slices).orElse(0.0) / 4);
    Load real = participant.load();
    slice =
        real.lasting(sliceLength(driver, real))
            .atRate(firstPhase.or(participant.setup().workload()::rate).orElse(forASweep));
    thenAtRate = false;
    slicesBeforeThisRate = slices.size();
  }

  private boolean growsItsConnections() {
    return slice.scenario().waits() && slice.rate().isEmpty();
  }

  /** One thread would need minutes to work off the requests of a thousand clients. */
  private int nextConnections() {
    if (!growsItsConnections()) {
      return slice.connections();
    }
    double servedAtOnce =
        latestRate.orElse(0.0) * Durations.inSeconds(slice.scenario().expectWait());
    long wanted =
        Math.max(slice.connections(), LONGEST_QUEUE_IN_WAITS * (long) Math.ceil(servedAtOnce));
    return (int) Math.min(allConnections, wanted);
  }

  private void end(WarmUp.Outcome outcome) {
    done = true;
    participant.warmedUp(new WarmUp(outcome, took, List.copyOf(slices)));
    close();
  }

  private Optional<LoadResult> resultOfSlice() throws IOException {
    try {
      return Optional.of(driver.read(participant.folder(), OUTPUT));
    } catch (TrialFailure noResult) {
      return Optional.empty(); // A slice may be too short for even one slow answer.
    }
  }

  private Duration limit() {
    return participant.setup().timing().warmUpLimit();
  }

  @Override
  public void close() {
    compiler.close();
  }
}
