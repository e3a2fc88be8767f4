package dev.hellobench.benchmark;

import dev.hellobench.measure.Timing;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.StoredRun;
import dev.hellobench.stats.Medians;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.Browser;
import dev.hellobench.testing.Examples;
import dev.hellobench.testing.Folders;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Times the reports of runs of over 1,000 trials, which it puts together from copies of the
 * reference run's. Start it in the hellobench folder, with a new folder for those runs.
 */
public final class ReportTargets {
  private static final Path REFERENCE = Path.of("results/reference");
  private static final int ATTEMPTS = 3;

  private ReportTargets() {}

  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    List<Path> runs =
        List.of(
            Folders.copyRun(REFERENCE, folder.resolve("reference")),
            enlarged(folder.resolve("deep"), 4, 10),
            enlarged(folder.resolve("wide"), 38, 1));
    System.out.println(
        "| trials | workloads | `report` | of the 10 s | page | opens in | of the 2 s |\n"
            + "|--:|--:|--:|--:|--:|--:|--:|");
    for (Path run : runs) {
      StoredRun stored = RunFolder.open(run).read();
      double reporting = reportSeconds(run);
      double opening = openSeconds(run.resolve("report.html"));
      System.out.printf(
          Locale.ROOT,
          "| %,d | %d | %.1f s | %.2f | %.1f MB | %.2f s | %.2f |%n",
          stored.results().size(),
          stored.record().plan().workloads().size(),
          reporting,
          reporting / 10,
          Files.size(run.resolve("report.html")) / 1e6,
          opening,
          opening / 2);
    }
  }

  private static double reportSeconds(Path run) throws Exception {
    List<Double> seconds = new ArrayList<>();
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      long startNanos = System.nanoTime();
      if (new ProcessBuilder("scripts/hellobench", "report", run.toString())
              .inheritIO()
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start()
              .waitFor()
          != 0) {
        System.exit(1);
      }
      seconds.add(Durations.inSeconds(Durations.since(startNanos)));
    }
    return Medians.of(seconds).orElseThrow();
  }

  /** Until the first chart is drawn, each time in a new browser. */
  private static double openSeconds(Path page) {
    List<Double> seconds = new ArrayList<>();
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      try (Browser browser = Browser.start().orElseThrow()) {
        browser.open(page, 1280, "light");
        browser.awaitChartIn("#chapter-1");
        seconds.add(((Number) browser.value("performance.now()")).doubleValue() / 1000);
      }
    }
    return Medians.of(seconds).orElseThrow();
  }

  private static Path enlarged(Path path, int connectionCounts, int rounds) throws IOException {
    StoredRun reference = RunFolder.open(REFERENCE).read();
    Plan small = reference.record().plan();
    Timing timing = small.parts().get(0).timing();
    Plan plan =
        new Plan(
            small.suite(),
            small.preset(),
            small.servers(),
            small.scenarios(),
            List.of("builtin"),
            IntStream.rangeClosed(1, connectionCounts).boxed().toList(),
            Optional.empty(),
            new Timing(
                timing.duration(),
                timing.warmUpLimit(),
                timing.timeout(),
                rounds,
                Optional.empty()),
            List.of(),
            1);
    RunFolder run = RunFolder.create(path, Examples.record(plan));
    for (Trial trial : plan.passes().stream().flatMap(pass -> pass.trials().stream()).toList()) {
      TrialResult real =
          reference.results().stream()
              .filter(
                  result ->
                      result.trial().server().equals(trial.server())
                          && result
                              .trial()
                              .workload()
                              .scenario()
                              .equals(trial.workload().scenario()))
              .findFirst()
              .orElseThrow();
      Folders.copy(REFERENCE.resolve(real.trial().folder()), run.folderFor(trial));
      run.save(
          new TrialResult(
              trial,
              real.status(),
              real.reason(),
              real.warmUp(),
              real.measurement(),
              real.limiter(),
              real.sweep(),
              real.warnings(),
              real.logTail(),
              Optional.empty()));
    }
    return path;
  }
}
