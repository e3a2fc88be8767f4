package dev.hellobench.run.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.diagnosis.LoadSettings.Prediction;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.render.Document;
import dev.hellobench.report.ReportFiles;
import dev.hellobench.results.Preset;
import dev.hellobench.results.Row;
import dev.hellobench.run.findings.Finding;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.Plan;
import dev.hellobench.testing.Examples;
import dev.hellobench.testing.FakeMeasurement;
import dev.hellobench.testing.FakeRun;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingsTest {
  private static final String THREE =
      "servers: [nio-reactor, thread-per-request, servlet-sync]\nrounds: 5\n";
  private static final String MANY_WAITING =
      "servers: [nio-reactor, thread-per-request, servlet-sync, single-thread]\nrounds: 2\n";

  @TempDir Path folder;

  private Summary run(String suite, BiConsumer<Trial, FakeMeasurement> change) throws IOException {
    return Summary.of(
        FakeRun.run(FakeRun.plan(folder, suite + "\ntools: builtin", Preset.QUICK), change));
  }

  private static List<String> texts(Summary summary) {
    return summary.findings().stream().map(Finding::text).toList();
  }

  private static List<String> doubts(Summary summary) {
    return new FindingsChapter(
            summary, summary.findings(), new ModelChapters(summary.record().plan()))
        .doubts();
  }

  private static void costs(FakeMeasurement seen, double userMicros, double kernelMicros) {
    seen.serverBusy = 1;
    seen.rate = 1e6 / (userMicros + kernelMicros);
    seen.kernelShare = kernelMicros / (userMicros + kernelMicros);
  }

  private static void shortWork(Trial trial, FakeMeasurement seen) {
    switch (trial.server()) {
      case "nio-reactor" -> costs(seen, 1, 7);
      case "thread-per-request" -> costs(seen, 2, 10);
      default -> costs(seen, 20, 12);
    }
    seen.switchesPerRequest = trial.server().equals("nio-reactor") ? 1.0 / 30 : 1;
    seen.edenBytesPerRequest = trial.server().equals("servlet-sync") ? 8000.0 : 10;
  }

  /** Each request waits 100 ms, and holds a thread in the two blocking servers. */
  private static void waiting(Trial trial, FakeMeasurement seen) {
    int clients = trial.workload().connections();
    seen.heldThreads = Map.of("single-thread", 1, "servlet-sync", 200).get(trial.server());
    int atOnce = seen.heldThreads == null ? clients : Math.min(clients, seen.heldThreads);
    seen.scenario = "many-waiting";
    seen.connections = clients;
    seen.loneRequest = Duration.ofMillis(100);
    seen.prediction = new Prediction(atOnce, seen.loneRequest);
    seen.rate = 10 * atOnce;
    seen.serverBusy = 0.2;
    seen.latenciesMicros = new long[] {100_000};
    seen.reused = !trial.server().equals("single-thread");
    seen.neverServed = seen.reused ? 0 : Math.max(0, clients - 100);
    seen.threads = trial.server().equals("thread-per-request") ? 17 + clients : 17;
    seen.residentMegabytes = trial.server().equals("thread-per-request") ? 200 : 80;
  }

  @Test
  void shortWorkNamesTheCheapestAndTwoCausesOfMoreCost() throws IOException {
    assertThat(texts(run(THREE, FindingsTest::shortWork)))
        .containsExactly(
            "hello: nio-reactor is cheapest, at 8 µs of CPU time per request. thread-per-request"
                + " needs 1.50 times that (1.47 to 1.53): it switches threads once per request,"
                + " where nio-reactor does so once in 30 requests. servlet-sync needs 4.00 times as"
                + " much as nio-reactor (3.92 to 4.09): it spends 20 µs in user code and allocates"
                + " 8,000 bytes per request, against 1 µs and 10 bytes.");
  }

  @Test
  void startedThreadsAreTheReasonWhereTheyWereCounted() throws IOException {
    Summary summary =
        run(
            THREE,
            (trial, seen) -> {
              shortWork(trial, seen);
              seen.threadsStartedPerRequest = trial.server().equals("thread-per-request") ? 1.0 : 0;
            });

    assertThat(texts(summary).get(0))
        .contains("it starts a thread once per request.")
        .doesNotContain("switches");
  }

  @Test
  void withoutEvidenceOfACauseItSaysOnlyWhereTheTimeWent() throws IOException {
    Summary summary =
        run(
            "servers: [nio-reactor, thread-per-request]",
            (trial, seen) -> {
              shortWork(trial, seen);
              seen.switchesPerRequest =
                  trial.server().equals("nio-reactor") ? null : seen.switchesPerRequest;
            });

    assertThat(texts(summary).get(0))
        .endsWith("most of the extra time is in the kernel, 10 µs against 7.");
  }

  @Test
  void noWinnerIsMadeOfATie() throws IOException {
    assertThat(texts(run(THREE, (trial, seen) -> {})))
        .containsExactly(
            "hello: nio-reactor, thread-per-request and servlet-sync are too close to rank, at 49.5"
                + " µs of CPU time per request.");
  }

  @Test
  void whereRequestsWaitItTellsWhoKeepsUpAndWhatThatCosts() throws IOException {
    assertThat(texts(run(MANY_WAITING + "scenarios: many-waiting", FindingsTest::waiting)))
        .satisfiesExactly(
            rate ->
                assertThat(rate)
                    .startsWith(
                        "many-waiting: nio-reactor and thread-per-request serve 10,000 requests per"
                            + " second. single-thread reaches only 10, and is 1,000 times slower"
                            + " than nio-reactor (")
                    .contains(
                        "each request holds its only thread for 100 ms.",
                        "servlet-sync at 2,000 (threads: 200)",
                        "single-thread left 900 of 1,000 clients"),
            cost ->
                assertThat(cost)
                    .contains(
                        "nio-reactor keeps 1,000 clients waiting with 17 threads and 80 MB",
                        "thread-per-request needs 200 MB, 2.50 times that (",
                        "1,017 threads, one for each client"));
  }

  @Test
  void aSweepOverConnectionsTellsWhoStopsGrowing() throws IOException {
    List<String> findings =
        texts(
            run(
                "servers: [nio-reactor, servlet-sync]\n"
                    + "scenarios: sleep\n"
                    + "connections: [10, 200, 1000]",
                FindingsTest::waiting));

    assertThat(findings).hasSize(2);
    assertThat(findings.get(0))
        .isEqualTo(
            "sleep, by connections: nio-reactor goes from 100 requests per second with 10"
                + " connections to 10,000 with 1000 connections. servlet-sync gains little beyond"
                + " 200 connections, and reaches 2,000 at most: each request holds one of its 200"
                + " threads for 100 ms.");
  }

  @Test
  void aSweepOverRatesTellsWhoFallsBehind() throws IOException {
    Summary summary =
        run(
            THREE + "rates: [1000, 50000]",
            (trial, seen) -> {
              int offered = trial.workload().rate().orElseThrow();
              seen.offering(offered).rate =
                  trial.server().equals("servlet-sync") ? Math.min(offered, 30_000) : offered;
            });

    assertThat(texts(summary).get(0))
        .contains(
            "held is 50,000 requests per second, by nio-reactor and thread-per-request.",
            "servlet-sync falls behind at 50,000, and answers 30,000");
  }

  @Test
  void anExperimentsFindingsAreAboutTheFiguresOfItsClaims() throws IOException {
    String claim =
        "claims: [{claim: More., figure: young_gcs, of: {server: servlet-sync}, against: {server:"
            + " nio-reactor}, at_least: 2}]";
    Summary summary =
        run(
            THREE + claim,
            (trial, seen) -> {
              shortWork(trial, seen);
              seen.youngCollections = trial.server().equals("servlet-sync") ? 100 : 5;
            });

    assertThat(texts(summary))
        .singleElement()
        .asString()
        .contains(
            "nio-reactor has 5 young collections",
            "20.0 times that (",
            "8,000 bytes per request, against 10.");
  }

  @Test
  void thereAreNeverMoreThanFive() throws IOException {
    assertThat(
            texts(
                run(
                    THREE + "scenarios: [hello, hello-close, json, cpu, pipelined, sleep]",
                    FindingsTest::shortWork)))
        .hasSize(5);
  }

  @Test
  void aFindingLinksToThePictureAndTheSourceOfEachBuiltInModel() throws IOException {
    ReportFiles files = Reports.files(run(THREE, FindingsTest::shortWork));

    assertThat(files.document().markdown())
        .contains("](#how-nio-reactor-works)", "## How nio-reactor works", "[selector]");
    assertThat(files.document().html()).contains("class NioReactorServer");
    assertThat(files.summaries().get("summary.json"))
        .containsPattern("\"findings\"[^}]*\"servers\"[^}]*\"text\"[^}]*\"scenario\"");
  }

  @Test
  void eachPictureNamesASourceFileThatIsInTheJar() {
    Plan plan =
        Examples.plan(
            Preset.QUICK,
            Catalogue.servers().values().stream()
                .filter(model -> model.baseline().isEmpty())
                .map(ServerSpec::plain)
                .toList(),
            List.of(40),
            Optional.empty());
    for (ServerSpec server : plan.servers()) {
      Finding finding = new Finding(List.of(new Row(server.name(), Examples.HELLO, List.of())), "");
      ModelPicture.of(server.name())
          .ifPresent(
              picture ->
                  assertThat(Document.of(new ModelChapters(plan).chapters(List.of(finding))).html())
                      .contains("class " + picture.mainClass()));
    }
  }

  @Test
  void aUsersOwnServerHasNoLink() throws IOException {
    Summary summary =
        run("servers: [{name: mine, url: 'http://127.0.0.1:1'}]", (trial, seen) -> {});

    assertThat(
            FakeRun.report(
                new StoredRun(summary.record(), summary.rows().get(0).trials()), "summary.md"))
        .contains("mine serves 20,000")
        .doesNotContain("How ");
  }

  @Test
  void aSmokeRunHasNoFindingsAndEachStarHasItsWarning() throws IOException {
    Plan plan = FakeRun.plan(folder, THREE + "tools: builtin", Preset.SMOKE);
    List<TrialResult> cold = new ArrayList<>();
    for (TrialResult warm : FakeRun.run(plan, FindingsTest::shortWork).results()) {
      Warning warning = Warning.Kind.NOT_WARMED_UP.with(Map.of("limit", "1 s"));
      cold.add(
          new TrialResult(
              warm.trial(),
              Status.OK,
              warm.reason(),
              warm.warmUp(),
              warm.measurement(),
              warm.limiter(),
              warm.sweep(),
              List.of(warning),
              List.of(),
              Optional.empty(),
              Optional.empty()));
    }

    assertThat(Reports.terminal(Summary.of(new StoredRun(Examples.record(plan), cold))))
        .contains(
            "This run ranks no server against another.",
            "nio-reactor*",
            "* all servers: Not warmed up");
  }

  @Test
  void aHealthyRunHasNoDoubtsEvenIfTheToolLimitsItsRates() throws IOException {
    Summary summary =
        run(
            THREE,
            (trial, seen) -> {
              seen.toolBusy = 0.99;
              seen.serverBusy = 0.5;
            });

    assertThat(summary.rows()).allMatch(Row::isLowerBound);
    assertThat(doubts(summary)).isEmpty();
  }

  @Test
  void failuresAndErrorsAreAmongTheDoubts() {
    StoredRun run =
        new StoredRun(
            Examples.record(Examples.plan(Preset.QUICK, "a", "b", "c")),
            List.of(
                Examples.ok("a", Examples.load(1000, 5, 1), true),
                Examples.failed("b", "it ended.")));

    assertThat(doubts(Summary.of(run)))
        .containsExactly(
            "Trials failed, and their rows have no rank: b.",
            "Not measured in some tables, or in all: c.",
            "Some requests failed, and are not counted as throughput: a.");
  }
}
