package dev.hellobench.run;

import dev.hellobench.model.Durations;
import dev.hellobench.model.Load;
import dev.hellobench.model.TrialFailure;
import dev.hellobench.model.WarmUp;
import dev.hellobench.probe.CompilerWatch;
import dev.hellobench.probe.Jstat;
import dev.hellobench.process.Workbench;
import dev.hellobench.server.RunningServer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Loads a server in short slices until its JIT compiler has nothing left to do. Servers differ
 * tenfold in how long that takes, so one fixed time would be either wasteful or unfair.
 */
final class Warmer {
  private static final Duration SLICE = Duration.ofSeconds(1);
  private static final int QUIET_SLICES = 2;
  private static final Duration QUIET_COMPILING = Duration.ofMillis(100);
  private static final Duration IDLE_POLL = Duration.ofMillis(50);
  private static final Duration IDLE_CPU = Duration.ofMillis(20);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);
  private static final String OUTPUT = "warmup-slice";

  private final RunningServer server;
  private final LoadDriver driver;
  private final Workbench bench;
  private final Runnable awaitQueue;

  /** {@code awaitQueue} returns once the server has worked off the requests that a slice left. */
  Warmer(RunningServer server, LoadDriver driver, Workbench bench, Runnable awaitQueue) {
    this.server = server;
    this.driver = driver;
    this.bench = bench;
    this.awaitQueue = awaitQueue;
  }

  WarmUp warmUp(Load load, Duration limit, Jstat jstat) throws IOException, TrialFailure {
    List<WarmUp.Slice> slices = new ArrayList<>();
    if (limit.isZero()) {
      return new WarmUp(WarmUp.Outcome.CUT_SHORT, Duration.ZERO, slices);
    }
    try (CompilerWatch compiler = new CompilerWatch(jstat, limit.plus(LoadDriver.deadline(load)))) {
      long startNanos = System.nanoTime();
      Optional<Duration> before = compiler.timeCompiling();
      while (!isSettled(slices) && Durations.since(startNanos).compareTo(limit) < 0) {
        Optional<Double> rate = runSlice(load.lasting(SLICE));
        Optional<Duration> after = compiler.timeCompiling();
        slices.add(
            new WarmUp.Slice(
                rate, before.flatMap(earlier -> after.map(later -> later.minus(earlier)))));
        before = after;
      }
      WarmUp.Outcome unsettled =
          before.isPresent() ? WarmUp.Outcome.CUT_SHORT : WarmUp.Outcome.UNWATCHED;
      return new WarmUp(
          isSettled(slices) ? WarmUp.Outcome.SETTLED : unsettled,
          Durations.since(startNanos),
          slices);
    }
  }

  static boolean isSettled(List<WarmUp.Slice> slices) {
    if (slices.size() < QUIET_SLICES) {
      return false;
    }
    List<Duration> latest =
        slices.subList(slices.size() - QUIET_SLICES, slices.size()).stream()
            .flatMap(slice -> slice.compiling().stream())
            .toList();
    return latest.size() == QUIET_SLICES
        && latest.stream().reduce(Duration.ZERO, Duration::plus).compareTo(QUIET_COMPILING) <= 0;
  }

  private Optional<Double> runSlice(Load slice) throws IOException, TrialFailure {
    driver.run("Warm up; repeated until the compiler is quiet", slice, OUTPUT);
    Optional<Double> rate = rateOfSlice();
    bench.archive(OUTPUT, "warmup");
    server.requireAlive();
    awaitQueue.run();
    awaitIdle();
    return rate;
  }

  private Optional<Double> rateOfSlice() throws IOException {
    try {
      return Optional.of(driver.read(OUTPUT).okRps());
    } catch (TrialFailure noResult) {
      return Optional.empty(); // A slice may be too short for even one slow answer.
    }
  }

  /** Busy request threads starve the compiler, so it gets the cores to itself until it rests. */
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
    return server.handle().info().totalCpuDuration().orElse(Duration.ZERO);
  }
}
