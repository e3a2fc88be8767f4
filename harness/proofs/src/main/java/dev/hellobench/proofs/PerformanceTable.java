package dev.hellobench.proofs;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.results.store.RunArchive;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The table of docs/performance.md, from what {@link PerformanceTargets} has stored. */
final class PerformanceTable {
  private static final double NO_LIMIT = Double.POSITIVE_INFINITY;

  private final StringBuilder lines =
      new StringBuilder(
          "| what | target | measured (95% interval) | n | verdict |\n|---|---|---|---|---|\n");

  private PerformanceTable() {}

  static String of(Path folder) throws IOException {
    PerformanceTable table = new PerformanceTable();
    table.reactors(Rounds.read(folder, "hello"), Rounds.read(folder, "pipelined"));
    table.frameworks(Rounds.read(folder, "spring"), Rounds.read(folder, "tio"));
    table.allocation(Rounds.read(folder, "allocation"));
    table.connections(folder.resolve("ten-thousand"));
    table.connections(folder.resolve("ten-thousand-virtual"));
    table.harness(folder);
    return table.lines.toString();
  }

  private void reactors(Rounds hello, Rounds pipelined) {
    for (String server : List.of("nio-reactor", "netty")) {
      cpu(hello, "hello", server, "floor", server.equals("netty") ? 1.10 : 1.05);
      cpu(hello, "hello", server, "nginx", 1);
      cpu(hello, "hello", server, "vertx", 1);
    }
    ratio(
        "`nio-reactor` / `floor`, requests per CPU second, `pipelined`",
        "at least 0.70",
        pipelined,
        "floor",
        "nio-reactor",
        0.7,
        NO_LIMIT);
    cpu(pipelined, "pipelined", "nio-reactor", "vertx", 1);
    cpu(pipelined, "pipelined", "netty", "vertx", 1);
  }

  private void frameworks(Rounds spring, Rounds tio) {
    cpu(spring, "hello", "servlet-sync", "minimal-spring", 1.05);
    cpu(spring, "hello", "servlet-async", "minimal-spring", 1.05);
    cpu(tio, "hello", "tio-boot", "minimal-tio", 1.05);
  }

  private void allocation(Rounds rounds) {
    mean(
        "`nio-reactor`, bytes allocated per request", "under 16", rounds.values("nio-reactor"), 16);
    PerformanceTargets.BLOCKING.forEach(
        server ->
            mean(
                "`" + server + "`, the same with keep-alive",
                "under 500",
                rounds.values(server),
                500));
  }

  private void connections(Path run) throws IOException {
    for (TrialResult result :
        Hellobench.results(run).stream()
            .sorted(Comparator.comparing(each -> each.trial().server()))
            .toList()) {
      String what = "`" + result.trial().server() + "`, 10,000 connections that wait 1 s";
      Optional<LoadResult> load = result.measurement().map(Measurement::load);
      if (load.isEmpty()) {
        line(
            what,
            "no errors",
            result.status().label(),
            1,
            result.status() == Status.FAILED ? "**missed**" : "not measured");
      } else {
        long starved = load.get().detail().orElseThrow().neverServed().count();
        long errors = load.get().unsuccessful();
        String measured =
            String.format(
                Locale.ROOT,
                "%,d errors, %,d answers, %,d connections without one",
                errors,
                load.get().ok(),
                starved);
        line(
            what,
            "no errors",
            measured,
            1,
            errors + starved == 0 && result.status() == Status.OK ? "met" : "**missed**");
      }
    }
  }

  private void harness(Path folder) throws IOException {
    for (String scenario : List.of("hello", "pipelined")) {
      cpu(Rounds.read(folder, "tools-" + scenario), scenario, "builtin", "wrk", 0.8);
    }
    try (RunArchive run = RunArchive.open(folder.resolve("harness"))) {
      HarnessCost cost = new HarnessCost(run.folder(), Hellobench.results(run.folder()));
      mean(
          "harness and probes, % of a core while measuring", "at most 1", cost.percentOfACore(), 1);
      ratio(
          "rate with probes / without",
          "0.97 to 1.03",
          Rounds.read(folder, "probes"),
          "watched",
          "unwatched",
          0.97,
          1.03);
      mean(
          "seconds per trial beyond start, warm-up and measuring",
          "at most 1",
          cost.overheadSeconds(),
          1);
    }
  }

  private void cpu(Rounds rounds, String scenario, String ours, String theirs, double most) {
    ratio(
        "`" + ours + "` / `" + theirs + "`, CPU time per request, `" + scenario + "`",
        most == 1 ? "below 1" : String.format(Locale.ROOT, "at most %.2f", most),
        rounds,
        ours,
        theirs,
        0,
        most);
  }

  private void ratio(
      String what,
      String target,
      Rounds rounds,
      String above,
      String below,
      double least,
      double most) {
    List<Double> ratios = rounds.ratios(above, below);
    long errors =
        Stream.concat(rounds.of(above).stream(), rounds.of(below).stream())
            .mapToLong(Reading::unsuccessful)
            .sum();
    if (errors > 0) {
      line(what, target, errors + " requests failed", ratios.size(), "failed");
    } else {
      judge(what, target, Estimate.ofRatios(ratios), ratios.size(), least, most);
    }
  }

  private void mean(String what, String target, List<Double> values, double most) {
    judge(what, target, Estimate.ofMean(values), values.size(), 0, most);
  }

  private void judge(
      String what,
      String target,
      Optional<Estimate> estimate,
      int count,
      double least,
      double most) {
    line(
        what,
        target,
        estimate.map(Estimate::toString).orElse("n/a"),
        count,
        estimate.map(known -> known.verdict(least, most)).orElse("not measured"));
  }

  private void line(String what, String target, String measured, int count, String verdict) {
    lines
        .append("| ")
        .append(String.join(" | ", what, target, measured, Integer.toString(count), verdict))
        .append(" |\n");
  }
}
