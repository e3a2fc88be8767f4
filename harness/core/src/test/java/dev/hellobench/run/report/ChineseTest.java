package dev.hellobench.run.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.compare.CompareReport;
import dev.hellobench.compare.RowPairs;
import dev.hellobench.compare.RowPairs.ComparedRun;
import dev.hellobench.gate.report.GateReports;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.host.Host;
import dev.hellobench.host.JavaVersion;
import dev.hellobench.host.Platform;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.http.BasicRule;
import dev.hellobench.measure.http.Check;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.LoadTools;
import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.micro.MicroBenchmark;
import dev.hellobench.micro.MicroFolder;
import dev.hellobench.micro.MicroReports;
import dev.hellobench.render.TerminalText;
import dev.hellobench.report.ReportFiles;
import dev.hellobench.results.Preset;
import dev.hellobench.results.store.ResultFolder;
import dev.hellobench.results.store.StoredTexts;
import dev.hellobench.run.claims.Evidence;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.run.store.RunFolder.StoredRun;
import dev.hellobench.stats.Sides;
import dev.hellobench.suite.Catalogue;
import dev.hellobench.suite.Claim;
import dev.hellobench.suite.Part;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.file.Choices;
import dev.hellobench.suite.file.Suite;
import dev.hellobench.testing.Csv;
import dev.hellobench.testing.Examples;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Folders;
import dev.hellobench.testing.Pairs;
import dev.hellobench.text.Language;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a reader of Chinese gets, and what a script still gets. */
class ChineseTest {

  // Names and options stay, so English is told by its small words, or by three words in a row.
  private static final Pattern ENGLISH =
      Pattern.compile(
          "(?<![\\w./=-])(?:(?i:the|an|of|to|is|and|for|with|in|at|no|not|by|or)|[A-Za-z]+ [a-z]+"
              + " [a-z]+)(?![\\w\\\\./=-])");
  private static final Set<String> SENTENCES =
      Set.of("warnings", "notes", "reason", "limiter_evidence", "operation");

  private static Summary summary(String run) throws IOException {
    return Summary.of(RunFolder.open(Folders.published("reference/" + run)).read());
  }

  private static String chinese(Supplier<String> work) {
    return Messages.in(Language.ZH, work);
  }

  private static String translated(String english) {
    return chinese(() -> Messages.trDeclared(english));
  }

  private static void assertNoEnglish(String text) {
    assertThat(text.lines()).noneMatch(line -> ENGLISH.matcher(line).find());
  }

  /** With the data of its charts, and without its code. */
  private static String textOfThePage(String html) {
    return html.replaceAll("(?s)<(style|script)>.*?</\\1>", "").replaceAll("<[^>]*>", "\n");
  }

  private static void assertFitsTheTerminal(String text) {
    assertThat(text.lines())
        .allMatch(line -> TerminalText.width(line) <= 100, "fits 100 columns")
        .allMatch(Charset.forName("GBK").newEncoder()::canEncode, "fits code page 936");
  }

  private static List<Map<String, String>> forScripts(String csv) throws IOException {
    List<Map<String, String>> rows = Csv.rows(csv);
    rows.forEach(
        row ->
            row.replaceAll(
                (key, value) -> SENTENCES.contains(key) && !value.isEmpty() ? "words" : value));
    return rows;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "three-sockets",
        "slow-handler",
        "gc-pressure",
        "async-servlet",
        "many-connections"
      })
  void aReferenceRunIsChineseForPeopleAndUnchangedForScripts(String run) throws Exception {
    Summary summary = summary(run);
    String terminal = chinese(() -> Reports.terminal(summary));
    String csv = chinese(() -> ReportFiles.csv(RowRecords.of(summary)));

    assertNoEnglish(terminal);
    assertFitsTheTerminal(terminal);
    assertNoEnglish(chinese(() -> Reports.files(summary).document().markdown()));
    String page = chinese(() -> Reports.files(summary).document().html());
    // The source of a model is quoted as it is.
    assertNoEnglish(textOfThePage(page.replaceAll("(?s)<pre>package .*?</pre>", "")));
    assertNoEnglish(csv);
    assertThat(forScripts(csv)).isEqualTo(forScripts(ReportFiles.csv(RowRecords.of(summary))));
  }

  @Test
  void aVerdictKeepsItsKeysAndFiguresAndTranslatesItsSentences() throws Exception {
    Summary summary = summary("three-sockets");
    List<Map<String, Object>> english = summary.evidence().stream().map(Evidence::record).toList();
    List<Map<String, Object>> chinese =
        Messages.in(Language.ZH, () -> summary.evidence().stream().map(Evidence::record).toList());
    assertThat(chinese.get(0)).containsEntry("claim", "按经典做法，单线程和线程池一样快。");
    chinese.forEach(claim -> assertNoEnglish(claim.get("evidence") + " " + claim.get("note")));
    Stream.concat(english.stream(), chinese.stream())
        .forEach(claim -> claim.keySet().removeAll(Set.of("claim", "evidence", "note")));
    assertThat(chinese).isEqualTo(english);
  }

  @Test
  void soAreTheMicrobenchmarks() throws Exception {
    MicroReports reports =
        new MicroReports(
            new MicroFolder(ResultFolder.open(Folders.published("reference/micro"))).read());
    String terminal = chinese(reports::terminal);
    assertNoEnglish(terminal);
    assertFitsTheTerminal(terminal);
    assertNoEnglish(chinese(() -> reports.files().get("summary.md")));
    assertThat(forScripts(chinese(() -> reports.files().get("summary.csv"))))
        .isEqualTo(forScripts(reports.files().get("summary.csv")));
  }

  @Test
  void everyRuleDescriptionAndClaimThatIsBuiltInHasATranslation() throws Exception {
    List<String> texts = new ArrayList<>();
    Check.all().forEach(check -> texts.add(check.rule()));
    Stream.of(BasicRule.values()).forEach(basic -> texts.add(basic.rule()));
    // A new server may come without Chinese, so that adding one takes just two lines.
    Catalogue.allModels().values().stream()
        .map(ServerModel::description)
        .filter(text -> !translated(text).equals(text))
        .forEach(texts::add);
    Catalogue.scenarios().values().forEach(scenario -> texts.add(scenario.description()));
    MicroBenchmark.byName()
        .values()
        .forEach(benchmark -> texts.add(benchmark.operation().english()));
    try (Stream<Path> files = Files.list(Execution.HOME.resolve("harness/suites"))) {
      files
          .filter(file -> file.toString().endsWith(".yaml"))
          .map(Suite::read)
          .forEach(suite -> texts.addAll(textsOf(suite)));
    }
    assertThat(texts)
        .hasSizeGreaterThan(100)
        .allSatisfy(
            text -> {
              assertThat(translated(text)).containsPattern("\\p{IsHan}");
              assertNoEnglish(translated(text));
            });
  }

  private static List<String> textsOf(Suite suite) {
    Plan plan = suite.plan(Preset.FULL, Choices.NONE, List.of(), 1);
    List<String> texts = new ArrayList<>(List.of(suite.description()));
    for (Part part : plan.parts()) {
      part.description().ifPresent(texts::add);
      part.scenarios().forEach(scenario -> texts.add(scenario.description()));
    }
    for (Claim claim : plan.claims()) {
      texts.add(claim.text());
      claim.note().ifPresent(texts::add);
    }
    return texts;
  }

  @Test
  void soHasEveryReasonToSkipAToolOrAServer() {
    List<Message> reasons =
        new ArrayList<>(new JavaVersion(17, "17", "").obstacleTo(21).stream().toList());
    for (LoadTool tool : LoadTools.all().values()) {
      reasons.add(LoadTools.notInstalled(tool, Host.local()));
      Stream.of(Platform.values()).map(tool.installation()::howToInstall).forEach(reasons::add);
      for (Scenario scenario : Catalogue.scenarios().values()) {
        tool.capabilities().obstacle(tool.name(), scenario, 50_000).ifPresent(reasons::add);
      }
    }
    assertThat(reasons)
        .allSatisfy(
            reason ->
                assertThat(chinese(reason::text))
                    .doesNotContainPattern("\\b(is|it|It|has|Use|needs|with)\\b"));
  }

  @Test
  void aStoredReasonIsTranslatedWithAllThatItIsMadeOf() {
    Message reason =
        Message.of(
            "{0} See {1} in the trial's folder.",
            Message.of(
                "JMH ended with exit code {0}: {1}",
                1, Message.of("JMH did not finish every iteration.")),
            "jmh.txt");
    String terminal = terminalOfAStoredFailure(reason);
    assertThat(terminal).contains("netty 失败：");
    assertNoEnglish(terminal);
    assertFitsTheTerminal(terminal);
  }

  @Test
  void whatAServerSentIsQuotedAsItCame() {
    // It is one of our templates too.
    Message reason = Message.of("cannot run JMH: {0}.", Message.verbatim("all servers"));
    assertThat(terminalOfAStoredFailure(reason))
        .contains("all servers")
        .doesNotContain("cannot run");
  }

  private static String terminalOfAStoredFailure(Message reason) {
    TrialResult failed =
        TrialResult.failed(Examples.failed("netty", "").trial(), reason, List.of());
    StoredRun run =
        new StoredRun(
            Examples.record(Examples.plan(Preset.QUICK, "netty")),
            List.of(StoredTexts.scrubbed(failed)));
    return chinese(() -> Reports.terminal(Summary.of(run)));
  }

  @Test
  void aTrialThatTheRunHadNotReachedIsExplainedInChinese() {
    StoredRun run = new StoredRun(Examples.record(Examples.plan(Preset.QUICK, "netty")), List.of());
    assertNoEnglish(chinese(() -> Reports.terminal(Summary.of(run))));
  }

  @Test
  void soIsAGate() {
    GateRun run =
        Pairs.run(
            Pairs.costing("slow", 2, 2, 2),
            Pairs.costing("fine", 1, 1, 1, 1),
            Pairs.costing("open", 1, 1.3));
    GateReports reports = new GateReports(GateResult.of(run));
    assertNoEnglish(chinese(reports::terminal));
    assertNoEnglish(chinese(reports::markdown));
    assertFitsTheTerminal(chinese(reports::terminal));
  }

  @Test
  void soIsAComparison() throws Exception {
    Sides<Summary> runs = new Sides<>(summary("three-sockets"), summary("gc-pressure"));
    assertNoEnglish(
        chinese(
            () ->
                new CompareReport(new Sides<>("a", "b"), RowPairs.of(runs.map(ComparedRun::of)))
                    .terminal()));
  }

  @Test
  void aUsersOwnWordsAreLeftAlone() {
    assertThat(List.of("dawn to dusk", "My 2 servers (both new).", "Fast."))
        .allMatch(own -> translated(own).equals(own));
  }
}
