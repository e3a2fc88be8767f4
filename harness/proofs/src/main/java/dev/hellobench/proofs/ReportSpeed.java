package dev.hellobench.proofs;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.Programs;
import dev.hellobench.measure.Timing;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.results.store.RunArchive;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.suite.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/**
 * Times the reports of runs with over 1,000 trials, which are copies of the reference run's trials.
 * The argument is a new folder for these runs. It needs Chromium and chromedriver.
 */
public final class ReportSpeed {
  private static final String MILLIS_UNTIL_FIRST_CHART =
      """
      const done = arguments[0];
      const chapter = document.querySelector("#chapter-1");
      chapter.scrollIntoView();
      (function look() {
        chapter.querySelector(".plot svg") ? done(performance.now()) : requestAnimationFrame(look);
      })();
      """;

  private ReportSpeed() {}

  public static void main(String[] args) throws Exception {
    Path driver =
        Programs.onPath("chromedriver")
            .orElseThrow(() -> new IOException("chromedriver is not on the PATH. Install it."));
    Path reference = Path.of(args[0], "reference");
    RunArchive.unpackAll(MadeUpRun.REFERENCE.resolve("run.zip"), reference);
    List<Path> runs =
        List.of(
            reference,
            enlarge(reference, Path.of(args[0], "deep"), 4, 10),
            enlarge(reference, Path.of(args[0], "wide"), 38, 1));
    System.out.println(
        "| trials | workloads | `report` | of the 10 s | page | opens in | of the 2 s |\n"
            + "|--:|--:|--:|--:|--:|--:|--:|");
    for (Path run : runs) {
      StoredRun stored = RunFolder.open(run).read();
      Path page = run.resolve("report.html");
      ProcessBuilder report =
          new ProcessBuilder(Hellobench.SCRIPT, "report", run.toString())
              .inheritIO()
              .redirectOutput(ProcessBuilder.Redirect.DISCARD);
      double reporting = Hellobench.medianOfThree(() -> Hellobench.run(report));
      double opening = Hellobench.medianOfThree(() -> secondsToOpen(page, driver));
      System.out.printf(
          Locale.ROOT,
          "| %,d | %d | %.1f s | %.2f | %.1f MB | %.2f s | %.2f |%n",
          stored.results().size(),
          stored.record().plan().workloads().size(),
          reporting,
          reporting / 10,
          Files.size(page) / 1e6,
          opening,
          opening / 2);
    }
  }

  /** Until a new browser has drawn the first chart. */
  private static double secondsToOpen(Path page, Path driver) {
    ChromeDriver browser =
        new ChromeDriver(
            // Without a named driver, Selenium would download one.
            new ChromeDriverService.Builder().usingDriverExecutable(driver.toFile()).build(),
            // Containers run as root, where the sandbox does not work.
            new ChromeOptions()
                .addArguments(
                    "--headless",
                    "--no-sandbox",
                    "--disable-gpu",
                    "--disable-dev-shm-usage",
                    "--host-resolver-rules=MAP * ~NOTFOUND"));
    try {
      browser.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", 1280, "height", 900, "deviceScaleFactor", 1, "mobile", false));
      browser.get(page.toUri().toString());
      Number millis = (Number) browser.executeAsyncScript(MILLIS_UNTIL_FIRST_CHART);
      return requireNonNull(millis).doubleValue() / 1000;
    } finally {
      browser.quit();
    }
  }

  private static Path enlarge(Path reference, Path run, int connectionCounts, int rounds)
      throws IOException {
    StoredRun small = RunFolder.open(reference).read();
    Timing timing = small.record().plan().parts().get(0).timing();
    Plan plan =
        MadeUpRun.plan(
            small.record().plan().servers(),
            small.record().plan().scenarios(),
            List.of("builtin"),
            IntStream.rangeClosed(1, connectionCounts).boxed().toList(),
            new Timing(
                timing.duration(),
                timing.warmUpLimit(),
                timing.timeout(),
                rounds,
                Optional.empty(),
                Optional.empty()));
    for (Trial trial : MadeUpRun.create(run, plan)) {
      Path original =
          small.results().stream()
              .map(TrialResult::trial)
              .filter(real -> real.server().equals(trial.server()))
              .filter(real -> real.workload().scenario().equals(trial.workload().scenario()))
              .map(real -> reference.resolve(real.folder()))
              .findFirst()
              .orElseThrow();
      Path copy = Files.createDirectories(run.resolve(trial.folder()));
      try (Stream<Path> files = Files.list(original)) {
        for (Path file : files.toList()) {
          Files.copy(file, copy.resolve(file.getFileName()));
        }
      }
      MadeUpRun.save(run, trial, MadeUpRun.read(original.resolve("result.json")));
    }
    return run;
  }
}
