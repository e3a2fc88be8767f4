package dev.hellobench.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.Profile;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.Browser;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.FakeRun;
import dev.hellobench.testing.Folders;
import dev.hellobench.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report page in a real browser that has no network. */
class PageIT {
  private static final String MARKUP = "</script><img src=x onerror=console.error(1)>${1}";
  private static final String FIRST_TABLE = "#chapter-1 > .scrolls:nth-of-type(1) ";

  @TempDir static Path folder;
  private static Browser browser;
  private static Path reference;

  @BeforeAll
  static void start() throws IOException {
    browser = Needs.browser();
    reference =
        report(
            Folders.copyRun(
                Execution.HOME.resolve("results/reference"), folder.resolve("reference")));
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void nothingWasLoggedOrFetched() {
    assertThat(browser.console()).isEmpty();
    assertThat(browser.value("performance.getEntriesByType('resource').length")).isEqualTo(0L);
  }

  @Test
  void itOpensWithTheFindingsAndDrawsEachChartWithItsUnits() {
    browser.open(reference, 1280, "light");
    browser.awaitChartIn("#chapter-1");

    assertThat(browser.texts("main > :first-child .lead"))
        .first()
        .asString()
        .contains("hello: ", "CPU time per request", " times ");
    assertThat(browser.texts("#chapter-1 .chart h3"))
        .containsExactly(
            "Throughput",
            "CPU time per request",
            "Latency by percentile",
            "Warm-up",
            "Heap in use",
            "Time in GC pauses",
            "Threads",
            "Resident memory");
    assertThat(browser.texts("#chapter-1 .plot > div > svg")).hasSize(8);
    assertThat(browser.texts("#chapter-1 .plot text"))
        .contains(
            "netty",
            "fixed-pool (closes)",
            "successful requests per second",
            "ms, log scale",
            "p99.9",
            "MB");
    assertThat(browser.texts("#chapter-1 .plot:has(path[fill='#88CCEE'])"))
        .as("netty's colour, in all but the heap's chart, which needs a stored GC log")
        .hasSizeBetween(7, 8);
  }

  @Test
  void aTableSortsByNumberAndARowOpensToItsCommands() {
    browser.open(reference, 1280, "light");
    browser.awaitChartIn("#chapter-1");

    browser.click(FIRST_TABLE + "thead th:nth-child(3)");
    assertThat(figures()).hasSize(7).isSorted();
    browser.click(FIRST_TABLE + "thead th:nth-child(3)");
    assertThat(figures()).isSortedAccordingTo(Comparator.reverseOrder());

    String server = browser.texts(FIRST_TABLE + "tbody th").get(6).replace("*", "");
    browser.click(FIRST_TABLE + "tbody tr:last-child button");
    assertThat(browser.texts("dialog[open] details[open] pre"))
        .singleElement()
        .asString()
        .contains("-Xmx512m", server + ".jar");
    assertThat(browser.texts("dialog[open] summary"))
        .contains("builtin.txt", "jstat.txt", "server.log");
  }

  @Test
  @Tag("slow")
  void itFitsADarkPhoneAndPrintsEveryChart() {
    browser.open(reference, 360, "dark");
    browser.awaitChartIn("#chapter-1");

    assertThat(browser.value("document.documentElement.scrollWidth <= innerWidth")).isEqualTo(true);
    assertThat(browser.value("getComputedStyle(document.body).backgroundColor"))
        .isEqualTo("rgb(20, 23, 28)");
    assertThat(browser.texts("#chapter-3 .plot svg")).isEmpty();
    browser.print();
    assertThat(browser.texts(".plot:not(:has(svg))")).isEmpty();
  }

  @Test
  @Tag("slow")
  void sweepsClaimsAndProfilesAreDrawnAndForeignTextStaysText() throws IOException {
    Plan plan =
        FakeRun.plan(
            folder,
            """
            servers: [netty, tio-boot]
            scenarios: hello
            connections: [4, 40]
            rounds: 2
            claims: [{claim: '%s', figure: ok_rps, of: {server: netty}, at_least: 1}]
            """
                .formatted(MARKUP),
            Preset.QUICK);
    StoredRun run = FakeRun.run(FakeRun.withTools(plan, "wrk"), (trial, seen) -> {});
    RunFolder stored = RunFolder.create(folder.resolve("made-up"), run.record());
    for (TrialResult result : run.results()) {
      stored.save(result);
      stored.stored().files().write(result.trial().folder() + "/server.log", MARKUP);
    }
    Trial first = run.results().get(0).trial();
    stored.save(
        new Profile(first, Optional.empty(), Map.of("run;" + MARKUP, 30L, "run;write", 10L)));

    browser.open(report(stored.path()), 1280, "light");
    browser.awaitChartIn("#chapter-1");
    assertThat(browser.texts("#chapter-1 .plot text")).contains("connections, log scale");
    assertThat(browser.texts(".claim.holds p")).containsExactly("Holds " + MARKUP);
    assertThat(browser.texts(".flame button"))
        .containsExactly("all samples", "run", MARKUP, "write");
    browser.type(".search input", "WRITE");
    assertThat(browser.texts(".flame .match")).containsExactly("write");
    assertThat(browser.texts(".search output")).containsExactly("25.0%");
    browser.value("document.querySelector('.flame button:last-child').click()");
    assertThat(browser.texts(".flame button")).containsExactly("all samples", "run", "write");
    browser.value("document.querySelector('tr[data-detail]').click()");
    assertThat(browser.texts("dialog pre")).containsOnly(MARKUP);
    assertThat(browser.texts("img")).isEmpty();
  }

  private static List<Double> figures() {
    return browser.texts(FIRST_TABLE + "tbody td:nth-child(3)").stream()
        .map(cell -> Double.valueOf(cell.replaceAll("[^\\d.]", "")))
        .toList();
  }

  private static Path report(Path run) throws IOException {
    Execution.Ended ended = Execution.run(Execution.hellobench(folder, "report", run.toString()));
    assertThat(ended.exitCode()).as(ended.err()).isZero();
    return run.resolve("report.html");
  }
}
