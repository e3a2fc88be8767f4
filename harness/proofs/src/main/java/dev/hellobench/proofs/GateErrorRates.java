package dev.hellobench.proofs;

import static java.util.stream.Collectors.joining;

import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase.Pair;
import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.host.process.TempFolder;
import dev.hellobench.proofs.GateSimulation.Slowdown;
import dev.hellobench.results.store.RunArchive;
import dev.hellobench.stats.Bounds;
import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Ratios;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Prints the tables of docs/ci.md, from the zip of gates that scripts/prove-gate.sh makes. */
public final class GateErrorRates {
  private static final List<Series> SERIES =
      List.of(
          new Series("reactor-identical", "`nio-reactor`, identical"),
          new Series("reactor-slower", "`nio-reactor`, 3% more CPU"),
          new Series("spring-identical", "Spring, identical"),
          new Series("spring-slower", "Spring, 5% more CPU"),
          new Series("sample-garbage", "sample app, more garbage"),
          new Series("sample-timer", "sample app, a periodic task"),
          new Series("sample-rare", "sample app, a rare slow request"),
          new Series("sample-tail", "sample app, a longer tail"));

  private final Map<String, List<GateRun>> gates = new HashMap<>();

  /** Gates of the same two builds. Their folders' names start with the prefix. */
  private record Series(String prefix, String title) {}

  /** One row of the simulation, which draws from the pairs of that series. */
  private record Simulated(
      String title, String prefix, int threshold, int servers, int noise, Slowdown slowdown) {}

  GateErrorRates(Path zip) throws IOException {
    try (TempFolder folder = new TempFolder()) {
      RunArchive.unpackAll(zip, folder.path());
      try (Stream<Path> all = Files.list(folder.path())) {
        for (Path each : all.sorted().toList()) {
          String prefix = String.valueOf(each.getFileName()).replaceFirst("-[0-9]+$", "");
          gates.computeIfAbsent(prefix, any -> new ArrayList<>()).add(new GateFolder(each).read());
        }
      }
    }
  }

  public static void main(String[] args) throws IOException {
    System.out.print(
        "# Error rates of the gate\n\n"
            + String.join("\n", new GateErrorRates(Path.of(args[0])).tables()));
  }

  List<String> tables() {
    return List.of(
        """
        | builds | pairs | typical CPU time | its noise | total CPU time | its noise | p99 |
        |---|--:|--:|--:|--:|--:|--:|
        """
            + SERIES.stream().map(this::measured).collect(joining()),
        """
        | builds | gates | pass | regression | cannot tell | longest gate |
        |---|--:|--:|--:|--:|--:|
        """
            + SERIES.stream().map(this::counted).collect(joining()),
        """
        | builds | noise | threshold | pass | regression | cannot tell | time per server |
        |---|---|--:|--:|--:|--:|--:|
        """
            + simulations().parallelStream().map(this::simulated).collect(joining()));
  }

  private List<GateRun> runs(String prefix) {
    return gates.getOrDefault(prefix, List.of());
  }

  private List<Pair> pairs(String prefix) {
    return runs(prefix).stream()
        .flatMap(run -> run.cases().stream())
        .flatMap(gateCase -> gateCase.pairs().stream())
        .toList();
  }

  private String measured(Series series) {
    List<Pair> pairs = pairs(series.prefix());
    boolean inTurns = pairs.stream().anyMatch(pair -> pair.typical().isPresent());
    return format(
        "| %s | %d | %s | %s | %.2f times |\n",
        series.title(),
        pairs.size(),
        inTurns
            ? withNoise(
                ratios(
                    pairs.stream().filter(pair -> pair.typical().isPresent()).toList(),
                    GateFigure.TYPICAL_CPU_US_PER_REQUEST))
            : "n/a | n/a",
        withNoise(ratios(pairs, GateFigure.CPU_US_PER_REQUEST)),
        ratios(pairs, GateFigure.P99_MS).geometricMean());
  }

  private static Ratios ratios(List<Pair> pairs, GateFigure figure) {
    return Ratios.of(pairs.stream().map(pair -> GateSimulation.ratio(pair, figure)).toList(), 0);
  }

  private static String withNoise(Ratios ratios) {
    Interval interval = ratios.interval(0.025, 0.025);
    return format(
        "%+.1f%% (%+.1f to %+.1f) | %.1f%%",
        Bounds.percent(ratios.geometricMean()),
        Bounds.percent(interval.low()),
        Bounds.percent(interval.high()),
        100 * ratios.deviation());
  }

  private String counted(Series series) {
    List<GateRun> runs = runs(series.prefix());
    List<GateVerdict> verdicts = runs.stream().map(run -> GateResult.of(run).verdict()).toList();
    return format(
        "| %s | %d | %d | %d | %d | %s |\n",
        series.title(),
        runs.size(),
        Collections.frequency(verdicts, GateVerdict.PASS),
        Collections.frequency(verdicts, GateVerdict.REGRESSION),
        Collections.frequency(verdicts, GateVerdict.UNDECIDED),
        minutes(Collections.max(runs.stream().map(run -> run.cases().get(0).took()).toList())));
  }

  private static List<Simulated> simulations() {
    return Stream.concat(
            simulations("`nio-reactor`", "reactor-identical", 3),
            simulations("Spring", "spring-identical", 5))
        .toList();
  }

  private static Stream<Simulated> simulations(String server, String prefix, int threshold) {
    String slower = server + ", " + threshold + "% more CPU";
    int usual = (int) GateThresholds.USUAL.thresholdPercent();
    return Stream.of(
        new Simulated(server + ", identical", prefix, threshold, 1, 1, Slowdown.NONE),
        new Simulated(slower, prefix, threshold, 1, 1, Slowdown.inEveryRequest(threshold)),
        new Simulated(server + ", a rare cost of 10%", prefix, threshold, 1, 1, Slowdown.rare(10)),
        new Simulated(server + ", identical", prefix, threshold, 1, 2, Slowdown.NONE),
        new Simulated(slower, prefix, threshold, 1, 2, Slowdown.inEveryRequest(threshold)),
        new Simulated("nine like " + server + ", identical", prefix, usual, 9, 2, Slowdown.NONE));
  }

  private String simulated(Simulated row) {
    GateSimulation.Tally tally =
        new GateSimulation(
                GateThresholds.USUAL.withThreshold(row.threshold()),
                row.servers(),
                GateSimulation.resampling(pairs(row.prefix()), row.noise(), row.slowdown()))
            .run();
    return format(
        "| %s | %s | %d%% | %.1f%% | %.1f%% | %.1f%% | %s |\n",
        row.title(),
        row.noise() == 1 ? "as recorded" : "doubled",
        row.threshold(),
        tally.percent(GateVerdict.PASS),
        tally.percent(GateVerdict.REGRESSION),
        tally.percent(GateVerdict.UNDECIDED),
        minutes(tally.perServer()));
  }

  private static String minutes(Duration time) {
    return format("%.1f min", time.toSeconds() / 60.0);
  }

  private static String format(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }
}
