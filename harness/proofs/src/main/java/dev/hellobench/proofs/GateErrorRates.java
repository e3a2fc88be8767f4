package dev.hellobench.proofs;

import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.results.store.RunArchive;
import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Ratios;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hipparchus.distribution.continuous.BetaDistribution;

/** Prints the tables of docs/ci.md, from the zip of gates that scripts/prove-gate.sh makes. */
public final class GateErrorRates {
  private static final double WANTED_DETECTION_PERCENT = 90;

  private final List<GateRun> identical;
  private final List<GateRun> planted;

  GateErrorRates(Path zip) throws IOException {
    try (TempFolder folder = new TempFolder()) {
      RunArchive.unpackAll(zip, folder.path());
      identical = read(folder.path(), "identical-");
      planted = read(folder.path(), "planted-");
    }
  }

  public static void main(String[] args) throws IOException {
    System.out.print(
        "# Error rates of the gate\n\n"
            + String.join("\n", new GateErrorRates(Path.of(args[0])).tables()));
  }

  List<String> tables() {
    return Stream.<Supplier<String>>of(
            this::measured, this::counted, this::simulated, this::smallestCaught)
        .parallel()
        .map(Supplier::get)
        .toList();
  }

  private static List<GateRun> read(Path folder, String prefix) throws IOException {
    List<GateRun> runs = new ArrayList<>();
    try (Stream<Path> all = Files.list(folder)) {
      for (Path each :
          all.filter(path -> path.getFileName().toString().startsWith(prefix)).sorted().toList()) {
        runs.add(new GateFolder(each).read());
      }
    }
    return runs;
  }

  private static List<Pair> pairs(List<GateRun> runs) {
    return runs.stream()
        .flatMap(run -> run.cases().stream())
        .flatMap(gateCase -> gateCase.pairs().stream())
        .toList();
  }

  private String measured() {
    return "| builds | pairs | CPU time per request | its noise | successful rate | its noise |\n"
        + "|---|--:|--:|--:|--:|--:|\n"
        + measured("identical", pairs(identical))
        + measured("planted", pairs(planted));
  }

  private static String measured(String name, List<Pair> pairs) {
    StringBuilder line = new StringBuilder(format("| %s | %d |", name, pairs.size()));
    for (GateFigure figure : List.of(GateFigure.CPU_US_PER_REQUEST, GateFigure.OK_RPS)) {
      Ratios ratios =
          Ratios.of(pairs.stream().map(pair -> GateSimulation.ratio(pair, figure)).toList(), 0);
      Interval interval = ratios.interval(0.025, 0.025);
      line.append(
          format(
              " %+.1f%% (%+.1f to %+.1f) | %.1f%% |",
              100 * (ratios.geometricMean() - 1),
              100 * (interval.low() - 1),
              100 * (interval.high() - 1),
              100 * ratios.deviation()));
    }
    return line + "\n";
  }

  private String counted() {
    return "| builds | runs | pass | regression | cannot tell | error |\n"
        + "|---|--:|--:|--:|--:|--:|\n"
        + counted("identical", identical)
        + counted("planted", planted);
  }

  private static String counted(String name, List<GateRun> runs) {
    List<GateVerdict> verdicts = runs.stream().map(run -> GateResult.of(run).verdict()).toList();
    return format(
        "| %s | %d | %s | %s | %d | %d |\n",
        name,
        runs.size(),
        withInterval(Collections.frequency(verdicts, GateVerdict.PASS), runs.size()),
        withInterval(Collections.frequency(verdicts, GateVerdict.REGRESSION), runs.size()),
        Collections.frequency(verdicts, GateVerdict.UNDECIDED),
        Collections.frequency(verdicts, GateVerdict.ERROR));
  }

  /** Clopper and Pearson's exact 95% interval. */
  private static String withInterval(int count, int of) {
    double low =
        count == 0
            ? 0
            : new BetaDistribution(count, of - count + 1).inverseCumulativeProbability(0.025);
    double high =
        count == of
            ? 1
            : new BetaDistribution(count + 1, of - count).inverseCumulativeProbability(0.975);
    return format("%d (%.0f to %.0f%%)", count, 100 * low, 100 * high);
  }

  private String simulated() {
    StringBuilder table =
        new StringBuilder(
            """
            | builds | noise | pass | regression | cannot tell | pairs per server |
            |---|---|--:|--:|--:|--:|
            """);
    for (int noise = 1; noise <= 2; noise++) {
      table
          .append(simulated("identical", noise, resampled(GateThresholds.USUAL, 1, noise, 0)))
          .append(
              simulated(
                  "identical, nine servers", noise, resampled(GateThresholds.USUAL, 9, noise, 0)))
          .append(simulated("5% more CPU", noise, resampled(GateThresholds.USUAL, 1, noise, 5)))
          .append(simulated("10% more CPU", noise, resampled(GateThresholds.USUAL, 1, noise, 10)));
    }
    List<Pair> slowed = pairs(planted);
    GateSimulation asPlanted =
        new GateSimulation(
            GateThresholds.USUAL, 1, random -> slowed.get(random.nextInt(slowed.size())));
    return table + simulated("the planted pairs", 1, asPlanted.run());
  }

  private static String simulated(String name, int noise, GateSimulation.Tally tally) {
    return format(
        "| %s | %s | %.1f%% | %.1f%% | %.1f%% | %.1f |\n",
        name,
        name(noise),
        tally.percent(GateVerdict.PASS),
        tally.percent(GateVerdict.REGRESSION),
        tally.percent(GateVerdict.UNDECIDED),
        tally.pairsPerServer());
  }

  private String smallestCaught() {
    StringBuilder table =
        new StringBuilder(
            """
            | noise | by default | with `--threshold 1%` | with that and `--pairs 20` |
            |---|--:|--:|--:|
            """);
    for (int noise = 1; noise <= 2; noise++) {
      table.append(
          format(
              "| %s | %d%% | %d%% | %d%% |\n",
              name(noise),
              smallestCaught(GateThresholds.USUAL, noise),
              smallestCaught(new GateThresholds(1, 8), noise),
              smallestCaught(new GateThresholds(1, 20), noise)));
    }
    return table.toString();
  }

  private int smallestCaught(GateThresholds rule, int noise) {
    int missed = 0;
    int caught = 64;
    while (caught - missed > 1) {
      int middle = (missed + caught) / 2;
      if (resampled(rule, 1, noise, middle).percent(GateVerdict.REGRESSION)
          >= WANTED_DETECTION_PERCENT) {
        caught = middle;
      } else {
        missed = middle;
      }
    }
    return caught;
  }

  private GateSimulation.Tally resampled(
      GateThresholds rule, int servers, int noise, int slowdown) {
    return new GateSimulation(
            rule, servers, GateSimulation.resampling(pairs(identical), noise, slowdown))
        .run();
  }

  private static String name(int noise) {
    return noise == 1 ? "as recorded" : "doubled";
  }

  private static String format(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }
}
