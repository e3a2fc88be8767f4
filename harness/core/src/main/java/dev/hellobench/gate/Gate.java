package dev.hellobench.gate;

import static java.util.Objects.requireNonNull;

import dev.hellobench.command.Terminal;
import dev.hellobench.gate.build.Build;
import dev.hellobench.gate.build.Builds;
import dev.hellobench.gate.build.SingleJar;
import dev.hellobench.gate.profile.MethodGains;
import dev.hellobench.gate.profile.PairProfiler;
import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateRule;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.GateProfile;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.gate.store.GateSetup;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.gate.store.PairStacks;
import dev.hellobench.host.Host;
import dev.hellobench.host.HostException;
import dev.hellobench.host.HostWatch;
import dev.hellobench.host.Versions;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.Environment;
import dev.hellobench.host.process.WorkFolder;
import dev.hellobench.measure.IdleWait;
import dev.hellobench.measure.TrialFailure;
import dev.hellobench.measure.probe.profile.StackSampler;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds both sides, and measures pairs until each case is decided or the budget is spent. */
final class Gate {
  private final GateRequest request;
  private final ChildProcesses children;
  private final GateFolder folder;
  private final GateRecorder recorder;
  private final IdleWait idleWait;

  private GateRun run;

  Gate(
      GateRequest request,
      GateRun begun,
      GateFolder folder,
      ChildProcesses children,
      GateRecorder recorder) {
    this.request = request;
    this.run = begun;
    this.children = children;
    this.folder = folder;
    this.recorder = recorder;
    this.idleWait = IdleWait.of(request.sides().baseline().launcher(), List.of(Host.local()));
  }

  GateRun run() throws IOException {
    try (Budget budget = new Budget(request.budget(), children);
        Builds builds = Builds.of(request, folder.path().resolve("builds"), children)) {
      run = run.with(setup(builds));
      try {
        prepare(builds);
        measure(builds, budget);
        profileRegressions(builds, budget);
      } catch (GateException failure) {
        if (!children.isCancelledAfter(/* failed= */ true)) {
          return run.with(List.of()).failed(failure.problem());
        }
      } catch (IOException e) {
        if (!children.isCancelledAfter(/* failed= */ true)) {
          throw e;
        }
      }
      return run.ended(ending(budget));
    }
  }

  private GateSetup setup(Builds builds) {
    return new GateSetup(
        request.rule(),
        Sides.each(side -> sideSetup(request.sides().of(side), builds.sides().of(side))),
        request.loads().get(0).workload().connections(),
        request.duration(),
        Host.local().describe(),
        request.sides().baseline().launcher().pinning(),
        Map.of("hellobench", requireNonNull(Versions.libraries().get("hellobench"))),
        Environment.inheritedJvmOptions());
  }

  private static GateSetup.SideSetup sideSetup(GateRequest.Entry entry, Build build) {
    ServerLauncher launcher = entry.launcher();
    return new GateSetup.SideSetup(
        entry.given(),
        build.commit(),
        launcher.jdk().version(),
        launcher.flags(entry.jvmArgs()),
        entry.args());
  }

  private void prepare(Builds builds) throws IOException, GateException {
    request.requireServices();
    builds.fetch();
    run = run.with(new GateCases(request, builds.sides()).cases());
    List<GateCase> measurable = run.cases().stream().filter(GateCase::hasBothSides).toList();
    Duration onePairEach =
        measurable.stream().map(request::timeForAPair).reduce(Duration.ZERO, Duration::plus);
    if (!measurable.isEmpty()) {
      recorder.estimated(
          onePairEach.multipliedBy(GateThresholds.FEWEST_PAIRS),
          onePairEach.multipliedBy(request.rule().pairs()));
    }
    builds.make(measurable.stream().map(GateCase::server).distinct().toList(), recorder::building);
  }

  private void measure(Builds builds, Budget budget) throws IOException {
    for (Optional<GateCase> next = next(budget); next.isPresent(); next = next(budget)) {
      GateCase before = next.get();
      GateCase after = withAnotherPair(before, builds);
      if (!after.equals(before)) {
        run = run.replace(before, after);
        recorder.measured(run, after);
      }
    }
  }

  /**
   * Each case gets its minimum of pairs first, so that a short budget still gives some verdicts.
   */
  private Optional<GateCase> next(Budget budget) {
    return open()
        .filter(any -> !children.isCancelled())
        // A first pair is always begun: the estimate is rough, and the alarm keeps the budget.
        .filter(
            gateCase ->
                gateCase.pairs().isEmpty() || budget.hasRoomFor(request.timeForAPair(gateCase)))
        .min(
            Comparator.comparing(
                gateCase -> Math.max(GateThresholds.FEWEST_PAIRS - 1, gateCase.pairs().size())));
  }

  private Stream<GateCase> open() {
    return run.cases().stream().filter(GateRule.of(request.rule(), run.cases())::wantsAnotherPair);
  }

  private GateCase withAnotherPair(GateCase gateCase, Builds builds) throws IOException {
    int number = gateCase.pairs().size() + 1;
    PairSetup setup = request.setup(gateCase, builds.jars(gateCase.server()));
    Side first = number % 2 == 1 ? Side.BASELINE : Side.CANDIDATE;
    return HostWatch.repeatAfterPauses(
            List.of(Host.local()),
            (watch, attempt) -> {
              GateCase after;
              String name =
                  "pairs/"
                      + folderOf(gateCase)
                      + "-p"
                      + number
                      + (attempt == 1 ? "" : "-attempt" + attempt);
              try (WorkFolder work = new WorkFolder(folder.path().resolve(name), children)) {
                after =
                    gateCase.with(
                        new PairRunner(work.trialFolder(), watch).run(setup, first, idleWait));
              } catch (GateException failure) {
                after =
                    children.isCancelledAfter(/* failed= */ true)
                        ? gateCase
                        : gateCase.with(failure.problem());
              }
              if (children.isCancelled()) {
                watch.cutOff();
                return watch.pause().isPresent() ? gateCase : after;
              }
              return after;
            },
            Terminal::tellOfPause)
        .orElseGet(() -> gateCase.with(GateProblem.of(GateProblem.Kind.ERROR, HostWatch.reason())));
  }

  private void profileRegressions(Builds builds, Budget budget) throws IOException {
    for (CaseResult result : GateResult.of(run).caseResults()) {
      if (result.isSlower()) {
        GateCase gateCase = result.gateCase();
        run = run.replace(gateCase, gateCase.with(profile(gateCase, builds, budget)));
      }
    }
  }

  /** The verdict stands whatever happens to its profile. */
  private GateProfile profile(GateCase gateCase, Builds builds, Budget budget) {
    if (!budget.hasRoomFor(request.timeForAPair(gateCase))) {
      return GateProfile.missing(Message.of("the time ran out. Raise --budget."));
    }
    String name = "profiles/" + folderOf(gateCase);
    Message stopped = Message.of("the gate was stopped.");
    if (children.isCancelled()) {
      return GateProfile.missing(stopped);
    }
    recorder.profiling(gateCase);
    try (WorkFolder work = new WorkFolder(folder.path().resolve(name), children);
        StackSampler sampler = StackSampler.best()) {
      PairSetup setup = request.setup(gateCase, builds.jars(gateCase.server()));
      PairStacks stacks = new PairProfiler(sampler).run(setup, work.trialFolder(), idleWait);
      folder.save(name, stacks);
      MethodGains gains = new MethodGains(SingleJar.ownMainClass(setup.jars().candidate().file()));
      return new GateProfile(
          Optional.of(name),
          Optional.empty(),
          gains.largest(stacks.cpuMicros()),
          gains.largest(stacks.allocatedBytes()));
    } catch (TrialFailure e) {
      return GateProfile.missing(
          children.isCancelledAfter(/* failed= */ true) ? stopped : e.reason());
    } catch (IOException e) {
      return GateProfile.missing(
          Message.of("the operating system reported an error: {0}", HostException.reasonOf(e)));
    }
  }

  private String folderOf(GateCase gateCase) {
    String name = (gateCase.server() + "-" + gateCase.scenario()).replaceAll("[^A-Za-z0-9-]+", "_");
    return String.format(Locale.ROOT, "%02d-%.60s", run.cases().indexOf(gateCase) + 1, name);
  }

  private GateRun.Ending ending(Budget budget) {
    if (!run.cases().isEmpty() && open().findAny().isEmpty()) {
      return GateRun.Ending.COMPLETE;
    }
    return children.isCancelled() && budget.hasRoomFor(Duration.ZERO)
        ? GateRun.Ending.UNFINISHED
        : GateRun.Ending.OUT_OF_TIME;
  }
}
