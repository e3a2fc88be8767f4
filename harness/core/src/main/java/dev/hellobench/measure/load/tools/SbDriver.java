package dev.hellobench.measure.load.tools;

import dev.hellobench.host.HostProcesses;
import dev.hellobench.host.machine.Cores;
import dev.hellobench.host.process.ChildProcess;
import dev.hellobench.host.process.CpuUse;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.OpenLoad;
import dev.hellobench.measure.load.ToolDriver;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Runs sb, whose own figures cover more than its load. It takes seconds to start, sleeps at the
 * end, and on a busy machine it often stops after the first answers.
 */
final class SbDriver implements LoadDriver {
  private static final int ATTEMPTS = 5;
  private static final Duration POLL = Duration.ofMillis(50);
  // It prints this after each answer.
  private static final String PROGRESS = "(RPS:";
  private static final double LEAST_SHARE_OF_THE_TIME = 0.75;

  private final ToolDriver driver;
  private Optional<Run> latest = Optional.empty();

  SbDriver(ToolDriver driver) {
    this.driver = driver;
  }

  @Override
  public LoadTool tool() {
    return driver.tool();
  }

  @Override
  public Optional<CpuUse> run(String purpose, Load load, TrialFolder trialFolder, String name)
      throws IOException, TrialFailure {
    OpenLoad open = open(purpose, load, trialFolder, name);
    try {
      Optional<CpuUse> use;
      do {
        open.awaitStart();
        use = open.runUntil(load.duration(), Duration.ZERO).tool();
      } while (open.endedEarly());
      return use;
    } finally {
      open.finish();
    }
  }

  @Override
  public OpenLoad open(String purpose, Load load, TrialFolder trialFolder, String name) {
    latest = Optional.of(new Run(purpose, load, trialFolder, name));
    return latest.get();
  }

  @Override
  public LoadResult parse(TrialFolder trialFolder, String name)
      throws IOException, UnreadableOutputException {
    LoadResult printed = tool().read(trialFolder, name);
    Run run = latest.orElseThrow();
    if (run.log.isPresent()) {
      return printed.correctedTo(run.log.get().rps(run.load.connections(), printed));
    }
    // On another host, the log stays there.
    double seconds =
        Math.max(Sb.secondsBeforePause(printed), Durations.inSeconds(run.load.duration()));
    return printed.reportedRps() > 0 ? Sb.withoutPause(printed, seconds) : printed;
  }

  /** One load, with its attempts. */
  private final class Run implements OpenLoad {
    private final String purpose;
    private final Load load;
    private final TrialFolder trialFolder;
    private final String name;

    private Optional<ChildProcess> process = Optional.empty();
    private Optional<SbLog> log = Optional.empty();
    private int attempt;
    private long startNanos;

    Run(String purpose, Load load, TrialFolder trialFolder, String name) {
      this.purpose = purpose;
      this.load = load;
      this.trialFolder = trialFolder;
      this.name = name;
    }

    @Override
    public void awaitStart() throws IOException, TrialFailure {
      attempt++;
      startNanos = System.nanoTime();
      // It ends early if an answer comes before all its threads have started. One core makes that
      // likely.
      ToolDriver starter =
          attempt == 1 ? driver : new ToolDriver(driver.setup().unpinned(), tool());
      process = Optional.of(starter.start(purpose, load, trialFolder, name, files()));
      boolean waiting = true;
      while (waiting) {
        waiting = !endsWithin(POLL) && !trialFolder.output(name).contains(PROGRESS);
      }
      if (attempt > 1 && driver.setup().pinning().isPresent()) {
        pin(driver.setup().pinning().get().toolCores());
      }
    }

    private void pin(List<Integer> cores) throws IOException, TrialFailure {
      for (long pid : pids()) {
        if (!Cores.move("Move sb to its own cores", pid, cores, trialFolder)
            && ProcessHandle.of(pid).isPresent()) {
          throw new TrialFailure("taskset could not move sb to its cores. Run with --no-pin.");
        }
      }
    }

    /** Chocolatey's sb.exe only starts the real program. */
    private List<Long> pids() {
      return process
          .flatMap(ChildProcess::pid)
          .map(driver.setup().host().processes()::family)
          .orElse(List.of());
    }

    @Override
    public Turn runUntil(Duration time, Duration lost) throws IOException, TrialFailure {
      HostProcesses processes = driver.setup().host().processes();
      List<Long> pids = pids();
      Optional<Duration> before = processes.cpu(pids);
      long beganNanos = System.nanoTime();
      Duration left = time.minus(POLL);
      while (!left.isNegative()
          && !endsWithin(Collections.min(List.of(left, POLL.multipliedBy(10))))) {
        left = time.minus(POLL).minus(Durations.since(beganNanos));
      }
      Optional<Duration> after = processes.cpu(pids).filter(any -> process.orElseThrow().isAlive());
      return new Turn(
          Optional.empty(),
          before.flatMap(
              first ->
                  after.map(last -> new CpuUse(last.minus(first), Durations.since(beganNanos)))));
    }

    @Override
    public boolean endedEarly() throws IOException, TrialFailure {
      awaitExit();
      Optional<Message> lost = process.flatMap(ChildProcess::lostConnection);
      if (lost.isPresent()) {
        throw new TrialFailure(lost.get());
      }
      log = SbLog.read(trialFolder.folder().resolve(Sb.reportFolder(files())).resolve("run.log"));
      if (!wasCutShort()) {
        return false;
      }
      if (attempt == ATTEMPTS) {
        throw LoadDriver.failure(
            Message.of(
                "sb stopped right after its start, {0} times in a row. It does that on a busy"
                    + " machine: close other programs, or use --tool builtin.",
                ATTEMPTS),
            trialFolder.output(name));
      }
      trialFolder.archive(name, name + "-ended-early");
      return true;
    }

    /** It goes on until a request is answered after its time. */
    private void awaitExit() throws IOException, TrialFailure {
      boolean ended = false;
      while (!ended) {
        ended = endsWithin(POLL.multipliedBy(10));
      }
    }

    private boolean wasCutShort() throws IOException {
      String output = trialFolder.output(name);
      try {
        LoadResult printed = tool().parse(output);
        double seconds =
            log.map(rows -> rows.longestSeconds(printed))
                .orElseGet(() -> Sb.secondsBeforePause(printed));
        return seconds < LEAST_SHARE_OF_THE_TIME * Durations.inSeconds(load.duration());
      } catch (UnreadableOutputException noSummary) {
        return output.contains(Sb.FINISHED);
      }
    }

    @Override
    public void finish() {
      process.ifPresent(ChildProcess::close);
    }

    private boolean endsWithin(Duration time) throws IOException, TrialFailure {
      ChildProcess running = process.orElseThrow();
      if (running.endsWithin(time)) {
        return true;
      }
      driver.requireInTime(load, Durations.since(startNanos));
      driver.requireNoFlood(running, Durations.since(startNanos), trialFolder, name);
      return false;
    }

    /** sb would add random digits to the name of a folder that exists. */
    private String files() {
      return attempt == 1 ? name : name + attempt;
    }
  }
}
