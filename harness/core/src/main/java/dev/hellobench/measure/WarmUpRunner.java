package dev.hellobench.measure;

import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.probe.gc.Jstat;
import dev.hellobench.measure.probe.gc.JstatRow;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/**
 * Loads a server in short slices until its JIT compiler is idle and its rate has stopped rising.
 * Some servers need ten times longer than others, so a fixed time would be wasteful or unfair.
 */
record WarmUpRunner(
    RunningServer server,
    ServerProcess process,
    LoadDriver driver,
    TrialFolder trialFolder,
    ScenarioChecks checks,
    Duration limit) {
  private static final Duration SLICE = Duration.ofSeconds(1);
  private static final int QUIET_SLICES = 2;
  private static final Duration QUIET_COMPILING = Duration.ofMillis(100);
  private static final double CLIMBING = 1.1;

  private static final Duration IDLE_POLL = Duration.ofMillis(50);
  private static final Duration IDLE_CPU = Duration.ofMillis(20);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);
  private static final String OUTPUT = "warmup-slice";

  /**
   * Runs the load until the server has settled.
   *
   * @param paced gives a fixed rate to go on with after that, from the highest rate seen so far
   */
  WarmUp warmUp(Load load, Function<Double, Optional<Integer>> paced)
      throws IOException, TrialFailure {
    if (limit.isZero()) {
      return WarmUp.NONE;
    }
    try (CompilerWatch compiler =
        new CompilerWatch(process.jstat(trialFolder), limit.plus(load.deadline()))) {
      long startNanos = System.nanoTime();
      List<WarmUp.Slice> slices = new ArrayList<>(untilSettled(load, compiler, startNanos));
      boolean settled = isSettled(slices);
      Optional<Integer> rate = paced.apply(WarmUp.highestRate(slices).orElse(0.0));
      if (rate.isPresent()) {
        // Below full speed, a server runs other code, which is not compiled yet.
        List<WarmUp.Slice> more = untilSettled(load.atRate(rate.get()), compiler, startNanos);
        settled = isSettled(more);
        slices.addAll(more);
      }
      WarmUp.Outcome unsettled =
          compiler.timeCompiling().isPresent() || isClimbing(slices)
              ? WarmUp.Outcome.CUT_SHORT
              : WarmUp.Outcome.UNWATCHED;
      return new WarmUp(
          settled ? WarmUp.Outcome.SETTLED : unsettled, Durations.since(startNanos), slices);
    }
  }

  private List<WarmUp.Slice> untilSettled(Load load, CompilerWatch compiler, long startNanos)
      throws IOException, TrialFailure {
    List<WarmUp.Slice> slices = new ArrayList<>();
    Optional<Duration> before = compiler.hasBegun() ? compiler.timeCompiling() : Optional.empty();
    while (!isSettled(slices) && Durations.since(startNanos).compareTo(limit) < 0) {
      Optional<Double> rate = runSlice(load.lasting(SLICE));
      Optional<Duration> after = compiler.timeCompiling();
      slices.add(
          new WarmUp.Slice(
              rate, before.flatMap(earlier -> after.map(later -> later.minus(earlier)))));
      before = after;
    }
    return slices;
  }

  static boolean isSettled(List<WarmUp.Slice> slices) {
    if (slices.size() < QUIET_SLICES || isClimbing(slices)) {
      return false;
    }
    List<Duration> latest =
        slices.subList(slices.size() - QUIET_SLICES, slices.size()).stream()
            .flatMap(slice -> slice.compiling().stream())
            .toList();
    return latest.size() == QUIET_SLICES
        && latest.stream().reduce(Duration.ZERO, Duration::plus).compareTo(QUIET_COMPILING) <= 0;
  }

  /** Against the best slice so far, not the one before, which noise may have slowed. */
  private static boolean isClimbing(List<WarmUp.Slice> slices) {
    if (slices.isEmpty()) {
      return false;
    }
    Optional<Double> latest = slices.get(slices.size() - 1).okRps();
    return WarmUp.highestRate(slices.subList(0, slices.size() - 1))
        .flatMap(best -> latest.filter(rate -> rate > CLIMBING * best))
        .isPresent();
  }

  private Optional<Double> runSlice(Load slice) throws IOException, TrialFailure {
    driver.run("Warm up; repeated until the server has settled", slice, trialFolder, OUTPUT);
    Optional<Double> rate = rateOfSlice();
    trialFolder.archive(OUTPUT, "warmup");
    server.requireAlive();
    checks.awaitQueue();
    awaitIdle();
    return rate;
  }

  private Optional<Double> rateOfSlice() throws IOException {
    try {
      return Optional.of(driver.read(trialFolder, OUTPUT).okRps());
    } catch (TrialFailure noResult) {
      return Optional.empty(); // A slice may be too short for even one slow answer.
    }
  }

  /** Request threads take CPU time from the compiler, so the load pauses until it is idle. */
  private void awaitIdle() {
    long startNanos = System.nanoTime();
    Duration used;
    do {
      Duration before = cpu();
      LockSupport.parkNanos(IDLE_POLL.toNanos());
      used = cpu().minus(before);
    } while (used.compareTo(IDLE_CPU) >= 0
        && Durations.since(startNanos).compareTo(LONGEST_PAUSE) < 0);
  }

  private Duration cpu() {
    return process.cpu().plus(driver.cpu());
  }

  /** Follows the time that a server's JIT compiler has spent. It runs during the warm-up only. */
  private static final class CompilerWatch implements AutoCloseable {
    private static final String FILE = "jstat-compiler";
    private static final Duration INTERVAL = Duration.ofMillis(200);

    private final Optional<Jstat> jstat;
    private Optional<ChildProcess> sampler = Optional.empty();

    /**
     * Does not wait for jstat to start, so the first slice of the warm-up runs meanwhile.
     *
     * @param jstat empty for a server that is not a JVM
     */
    CompilerWatch(Optional<Jstat> jstat, Duration limit) throws IOException {
      this.jstat = jstat;
      if (jstat.isPresent()) {
        String purpose = "Watch the JIT compiler during the warm-up";
        String jvm = Long.toString(jstat.get().pid());
        sampler = jstat.get().startSampling(purpose, "-compiler", jvm, INTERVAL, limit, FILE);
      }
    }

    /** Whether {@link #timeCompiling} need not wait for jstat to start. */
    boolean hasBegun() throws IOException {
      return jstat.isEmpty() || !jstat.get().rows(FILE).isEmpty();
    }

    /** The total since the server started, or empty if jstat cannot see it. */
    Optional<Duration> timeCompiling() throws IOException {
      if (jstat.isEmpty()) {
        return Optional.of(Duration.ZERO);
      }
      if (sampler.isEmpty() || !jstat.get().awaitFirstRow(sampler.get(), FILE)) {
        return Optional.empty();
      }
      List<JstatRow> rows = jstat.get().rows(FILE);
      return rows.get(rows.size() - 1)
          .get("Time")
          .map(seconds -> Duration.ofMillis(Math.round(seconds * 1000)));
    }

    @Override
    public void close() {
      sampler.ifPresent(ChildProcess::close);
    }
  }
}
