package dev.hellobench.gate;

import static java.util.Objects.requireNonNull;

import dev.hellobench.analysis.Referee;
import dev.hellobench.machine.Machines;
import dev.hellobench.model.GateRule;
import dev.hellobench.model.GateRun;
import dev.hellobench.model.GateSetup;
import dev.hellobench.model.Match;
import dev.hellobench.model.Setback;
import dev.hellobench.model.Side;
import dev.hellobench.model.Sides;
import dev.hellobench.model.Status;
import dev.hellobench.process.Children;
import dev.hellobench.process.HostWatch;
import dev.hellobench.process.WorkFolder;
import dev.hellobench.run.Provenance;
import dev.hellobench.run.TrialSetup;
import dev.hellobench.server.ServerJar;
import dev.hellobench.server.ServerLauncher;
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

    void measured(GateRun soFar, Match match) throws IOException;
  }

  private final GateRequest request;
  private final Children children;
  private final Path folder;
  private final Listener listener;
  private GateRun run;

  public Gate(
      GateRequest request, GateRun begun, Path folder, Children children, Listener listener) {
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
      } catch (Mishap mishap) {
        if (!children.isCancelledAfter(Status.FAILED)) {
          return run.with(List.of()).failed(mishap.setback());
        }
      } catch (IOException e) {
        if (!children.isCancelledAfter(Status.FAILED)) {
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
        Map.of("hellobench", requireNonNull(Provenance.libraries().get("hellobench"))));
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

  private void prepare(Builds builds) throws IOException, Mishap {
    builds.fetch();
    run = run.with(new Lineup(request, builds.sides()).matches());
    List<Match> contested = run.matches().stream().filter(Match::contested).toList();
    Duration onePairEach =
        contested.stream().map(request::timeForAPair).reduce(Duration.ZERO, Duration::plus);
    if (!contested.isEmpty()) {
      listener.estimated(
          onePairEach.multipliedBy(GateRule.FEWEST_PAIRS),
          onePairEach.multipliedBy(request.rule().pairs()));
    }
    builds.make(contested.stream().map(Match::server).distinct().toList(), listener::building);
  }

  private void measure(Builds builds, Budget budget) throws IOException {
    for (Optional<Match> next = next(budget); next.isPresent(); next = next(budget)) {
      Match before = next.get();
      Match after = withAnotherPair(before, builds);
      if (!after.equals(before)) {
        run =
            run.with(
                run.matches().stream().map(each -> each.equals(before) ? after : each).toList());
        listener.measured(run, after);
      }
    }
  }

  /** Each match reaches its first look before the next begins, so a short budget settles some. */
  private Optional<Match> next(Budget budget) {
    return open()
        .filter(any -> !children.isCancelled())
        // A first pair is always begun: the estimate is rough, and the alarm keeps the budget.
        .filter(match -> match.pairs().isEmpty() || budget.hasRoomFor(request.timeForAPair(match)))
        .min(
            Comparator.comparing(
                match -> Math.max(GateRule.FEWEST_PAIRS - 1, match.pairs().size())));
  }

  private Stream<Match> open() {
    return run.matches().stream()
        .filter(Referee.of(request.rule(), run.matches())::wantsAnotherPair);
  }

  private Match withAnotherPair(Match match, Builds builds) throws IOException {
    int number = match.pairs().size() + 1;
    Sides<ServerJar> jars = builds.jars(match.server());
    // Our own servers make themselves a certificate, which nobody has signed.
    boolean trust =
        request.insecure() || jars.both().allMatch(jar -> SingleJar.isBuiltIn(jar.file()));
    Sides<TrialSetup> setups =
        Sides.each(side -> request.rig(side, match.server(), request.scenario(match)))
            .map(rig -> rig.setupOf(rig.plan().firstRound().get(0)).trustingAnyCertificate(trust));
    for (int attempt = 1; attempt <= HostWatch.MOST_ATTEMPTS; attempt++) {
      HostWatch watch = HostWatch.ofThisMachine();
      Match after;
      String name = folderOf(match, number) + (attempt == 1 ? "" : "-attempt" + attempt);
      try (WorkFolder work = new WorkFolder(folder.resolve(name), children)) {
        after =
            match.with(
                new PairRunner(setups, jars, work.bench(), watch)
                    .run(number % 2 == 1 ? Side.BASELINE : Side.CANDIDATE));
      } catch (Mishap mishap) {
        after = children.isCancelledAfter(Status.FAILED) ? match : match.with(mishap.setback());
      }
      Optional<Duration> pause = watch.pause();
      if (pause.isEmpty()) {
        return after;
      }
      if (children.isCancelled()) {
        return match;
      }
      listener.repeating(pause.get());
    }
    return match.with(Setback.of(Setback.Kind.ERROR, HostWatch.reason()));
  }

  private String folderOf(Match match, int pair) {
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
