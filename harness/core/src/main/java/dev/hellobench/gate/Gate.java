package dev.hellobench.gate;

import static java.util.Objects.requireNonNull;

import dev.hellobench.gate.build.Build;
import dev.hellobench.gate.build.Builds;
import dev.hellobench.gate.build.SingleJar;
import dev.hellobench.gate.rule.GateRule;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.gate.store.GateSetup;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.host.Host;
import dev.hellobench.host.HostWatch;
import dev.hellobench.host.Versions;
import dev.hellobench.host.machine.Machines;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.WorkFolder;
import dev.hellobench.measure.TrialSetup;
import dev.hellobench.measure.server.ServerJar;
import dev.hellobench.measure.server.ServerLauncher;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds both sides, and measures pairs until each match is decided or the budget is spent. */
public final class Gate {
  /** Hears how it goes. */
  public interface Listener {
    void building(Side side);

    /** The time if every match is clear at its first look, and if none ever is. */
    void estimated(Duration least, Duration most);

    /** The machine has slept or was stopped, so the pair begins again. */
    void repeating(Duration pause);

    void measured(GateRun soFar, GateCase match) throws IOException;
  }

  private final GateRequest request;
  private final ChildProcesses children;
  private final Path folder;
  private final Listener listener;
  private GateRun run;

  public Gate(
      GateRequest request, GateRun begun, Path folder, ChildProcesses children, Listener listener) {
    this.request = request;
    this.run = begun;
    this.children = children;
    this.folder = folder;
    this.listener = listener;
  }

  public GateRun run() throws IOException {
    try (Budget budget = new Budget(request.budget(), children);
        Builds builds = Builds.of(request, folder.resolve("builds"), children)) {
      run = run.with(setup(builds));
      try {
        prepare(builds);
        measure(builds, budget);
      } catch (GateException failure) {
        if (!children.isCancelledAfter(/* failed= */ true)) {
          return run.with(List.of()).failed(failure.setback());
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
        Sides.each(side -> entrant(request.sides().of(side), builds.sides().of(side))),
        request.connections(),
        request.duration(),
        Machines.describe(),
        request.sides().baseline().launcher().pinning(),
        Map.of("hellobench", requireNonNull(Versions.libraries().get("hellobench"))));
  }

  private static GateSetup.Entrant entrant(GateRequest.Entry entry, Build build) {
    ServerLauncher launcher = entry.launcher();
    return new GateSetup.Entrant(
        entry.given(),
        build.commit(),
        launcher.jdk().version(),
        launcher.flags(launcher.jvmArgs()),
        entry.args());
  }

  private void prepare(Builds builds) throws IOException, GateException {
    builds.fetch();
    run = run.with(new GateCases(request, builds.sides()).matches());
    List<GateCase> contested = run.matches().stream().filter(GateCase::contested).toList();
    Duration onePairEach =
        contested.stream().map(request::timeForAPair).reduce(Duration.ZERO, Duration::plus);
    if (!contested.isEmpty()) {
      listener.estimated(
          onePairEach.multipliedBy(GateThresholds.FEWEST_PAIRS),
          onePairEach.multipliedBy(request.rule().pairs()));
    }
    builds.make(contested.stream().map(GateCase::server).distinct().toList(), listener::building);
  }

  private void measure(Builds builds, Budget budget) throws IOException {
    for (Optional<GateCase> next = next(budget); next.isPresent(); next = next(budget)) {
      GateCase before = next.get();
      GateCase after = withAnotherPair(before, builds);
      if (!after.equals(before)) {
        run =
            run.with(
                run.matches().stream().map(each -> each.equals(before) ? after : each).toList());
        listener.measured(run, after);
      }
    }
  }

  /** Each match reaches its first look before the next begins, so a short budget settles some. */
  private Optional<GateCase> next(Budget budget) {
    return open()
        .filter(any -> !children.isCancelled())
        // A first pair is always begun: the estimate is rough, and the alarm keeps the budget.
        .filter(match -> match.pairs().isEmpty() || budget.hasRoomFor(request.timeForAPair(match)))
        .min(
            Comparator.comparing(
                match -> Math.max(GateThresholds.FEWEST_PAIRS - 1, match.pairs().size())));
  }

  private Stream<GateCase> open() {
    return run.matches().stream()
        .filter(GateRule.of(request.rule(), run.matches())::wantsAnotherPair);
  }

  private GateCase withAnotherPair(GateCase match, Builds builds) throws IOException {
    int number = match.pairs().size() + 1;
    Sides<ServerJar> jars = builds.jars(match.server());
    // Our own servers make themselves a certificate, which nobody has signed.
    boolean trust =
        request.insecure() || jars.both().allMatch(jar -> SingleJar.isBuiltIn(jar.file()));
    Sides<TrialSetup> setups = Sides.each(side -> request.setup(side, match, trust));
    Side first = number % 2 == 1 ? Side.BASELINE : Side.CANDIDATE;
    return HostWatch.repeatAfterPauses(
            List.of(Host.local()),
            (watch, attempt) -> {
              GateCase after;
              String name = folderOf(match, number) + (attempt == 1 ? "" : "-attempt" + attempt);
              try (WorkFolder work = new WorkFolder(folder.resolve(name), children)) {
                after =
                    match.with(new PairRunner(setups, jars, work.trialFolder(), watch).run(first));
              } catch (GateException failure) {
                after =
                    children.isCancelledAfter(/* failed= */ true)
                        ? match
                        : match.with(failure.setback());
              }
              if (children.isCancelled()) {
                watch.cutOff();
                return watch.pause().isPresent() ? match : after;
              }
              return after;
            },
            listener::repeating)
        .orElseGet(() -> match.with(GateProblem.of(GateProblem.Kind.ERROR, HostWatch.reason())));
  }

  private String folderOf(GateCase match, int pair) {
    String name = (match.server() + "-" + match.scenario()).replaceAll("[^A-Za-z0-9-]+", "_");
    return String.format(
        Locale.ROOT, "pairs/%02d-%.60s-p%d", run.matches().indexOf(match) + 1, name, pair);
  }

  private GateRun.Ending ending(Budget budget) {
    if (!run.matches().isEmpty() && open().findAny().isEmpty()) {
      return GateRun.Ending.COMPLETE;
    }
    return children.isCancelled() && budget.hasRoomFor(Duration.ZERO)
        ? GateRun.Ending.UNFINISHED
        : GateRun.Ending.OUT_OF_TIME;
  }
}
