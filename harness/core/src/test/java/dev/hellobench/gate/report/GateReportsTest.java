package dev.hellobench.gate.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateFolder;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.testing.Pairs;
import dev.hellobench.text.Json;
import dev.hellobench.text.Language;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;

class GateReportsTest {
  private static final String HOSTILE = "<b>|a]]>&\"\u001b[2J\n# b";
  private static final GateRun MIXED =
      Pairs.run(
          Pairs.costing("fine", 1, 1, 1, 1),
          Pairs.costing("slow", 2, 2, 2),
          Pairs.costing("open", 1.2, 0.85, 1.2, 0.85, 1.2, 0.85, 1.2, 0.85),
          Pairs.costing(HOSTILE)
              .with(
                  new GateProblem(
                      GateProblem.Kind.ERROR, Message.verbatim(HOSTILE), List.of(HOSTILE))),
          Pairs.costing("added").with(GateProblem.of(GateProblem.Kind.NEW, Message.of(""))));

  @TempDir Path folder;

  private static Map<String, String> files(GateRun run) {
    return new GateReports(GateResult.of(run)).files(Map.of());
  }

  private static String inJunit(GateRun run, String path) throws Exception {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(path, new InputSource(new StringReader(files(run).get("junit.xml"))));
  }

  @Test
  void withoutTheCpuTimeAGateCannotPassAndSaysWhy() {
    GateRun run = Pairs.run(Pairs.costing("blind", Double.NaN, Double.NaN, Double.NaN));
    assertThat(GateResult.of(run).verdict()).isEqualTo(GateVerdict.UNDECIDED);
    assertThat(files(run).get("summary.md")).contains("a pass also needs the CPU time");
  }

  @Test
  void junitTellsTheVerdictsApart() throws Exception {
    assertThat(inJunit(MIXED, "concat(/*/@tests, /*/@failures, /*/@errors, /*/@skipped)"))
        .isEqualTo("5112");
    assertThat(inJunit(MIXED, "name(//testcase[1]/*)")).isEqualTo("system-out");
    assertThat(inJunit(MIXED, "//testcase[2]/failure/@message"))
        .contains("CPU time per request +100%");
    assertThat(inJunit(MIXED, "//testcase[3]/skipped/@message")).startsWith("undecided: ");
    assertThat(inJunit(MIXED, "//testcase[4]/error/@message")).startsWith("<b>|a]]>&\"");
    assertThat(inJunit(MIXED, "//testcase[5]/skipped/@message")).startsWith("new: ");
  }

  @Test
  void jsonHasTheVerdictsAndLeavesWhatIsUnknownNull() {
    JsonNode json = Json.MAPPER.readTree(files(MIXED).get("gate.json"));

    assertThat(json.get("verdict").asString()).isEqualTo("regression");
    assertThat(json.get("results").valueStream().map(each -> each.get("verdict").asString()))
        .containsExactly("pass", "regression", "undecided", "error", "new");
    assertThat(json.at("/results/1/cpu_us_per_request/change_pct").asDouble()).isEqualTo(100);
    assertThat(json.at("/results/2/pairs_to_settle").asInt()).isGreaterThan(8);
    assertThat(json.at("/results/0/alloc_bytes_per_request").isNull()).isTrue();
    assertThat(json.at("/results/4/error_pct").isNull()).isTrue();
  }

  @Test
  void theSummaryLeadsWithTheWorstAndKeepsOtherPeoplesTextAsText() {
    assertThat(files(MIXED).get("summary.md"))
        .startsWith("## hellobench gate: regression")
        .containsSubsequence(
            "slow (hello): regression", ": error", "run again with --pairs ", "fine (hello): pass")
        .contains("## \\<b\\>\\|a")
        .doesNotContain("\n# b", "\u001b");
    assertThat(new GateReports(GateResult.of(MIXED)).terminal()).doesNotContain("\u001b");
  }

  private static String summary(
      GateThresholds thresholds, GateRun.Ending ending, List<GateCase.Pair> pairs) {
    return files(Pairs.run(thresholds, Pairs.gateCase("shop", pairs)).ended(ending))
        .get("summary.md");
  }

  @Test
  void aPassSaysExactlyWhatIsRuledOut() {
    GateThresholds sharp = GateThresholds.USUAL.withThreshold(3).withPairs(4);
    GateCase.Pair high = Pairs.withP99(75, 500, 2000);
    GateCase.Pair low = Pairs.withP99(75, 50, 2000);

    assertThat(
            summary(sharp, GateRun.Ending.COMPLETE, Collections.nCopies(4, Pairs.inBlocks(1, 1))))
        .contains(
            "A slowdown of 3% in typical cost is ruled out, and one of 10% in total cost. A rise in"
                + " p99 of over 25% and 1 ms is ruled out.");
    assertThat(summary(sharp, GateRun.Ending.COMPLETE, List.of(high, low, high, low)))
        .contains("gate: pass", "3% in total cost is ruled out", "neither shown nor ruled out");
    assertThat(
            summary(
                sharp, GateRun.Ending.COMPLETE, Collections.nCopies(4, Pairs.withP99(75, 500, 50))))
        .contains("gate: pass", "too few requests to judge p99");
  }

  @Test
  void aGateThatRanOutOfTimeIsToldWhatItLacks() {
    GateThresholds four = GateThresholds.USUAL.withPairs(4);

    assertThat(summary(four, GateRun.Ending.OUT_OF_TIME, Pairs.costing("shop", 1, 1).pairs()))
        .contains("after 2 of 4 pairs: raise --budget by about 40 s")
        .doesNotContain("--pairs", "too noisy");
    assertThat(
            summary(four, GateRun.Ending.OUT_OF_TIME, Pairs.costing("shop", 1.15, 0.85, 1).pairs()))
        .containsPattern("run again with --pairs ([5-9]|[1-9][0-9]), and raise --budget");
  }

  @Test
  void aGateThatNeverGotToAMatchIsNoPass() throws Exception {
    GateRun begun = GateRun.begun(Instant.EPOCH, List.of());

    assertThat(inJunit(begun, "//skipped/@message")).contains("had not finished");
    assertThat(inJunit(begun.ended(GateRun.Ending.OUT_OF_TIME), "//skipped/@message"))
        .contains("raise --budget");
  }

  @Test
  void anErrorAfterTheFirstPairsIsStillAnErrorInJunit() throws Exception {
    GateRun stopped =
        Pairs.run(Pairs.costing("fine", 1, 1, 1))
            .failed(GateProblem.of(GateProblem.Kind.ERROR, Message.of("no space")));

    assertThat(inJunit(stopped, "//error/@message")).contains("no space");
  }

  @Test
  void inChineseTheVerdictsForScriptsStayTheSame() {
    Map<String, String> chinese = Messages.in(Language.ZH, () -> files(MIXED));

    assertThat(chinese.get("summary.md")).contains("性能回退", "8 对").doesNotContain("slowdown");
    assertThat(chinese.get("gate.json")).isEqualTo(files(MIXED).get("gate.json"));
  }

  @Test
  void whatWasWrittenIsReadBackWholeAndANewerFormatIsRefused() throws IOException {
    GateFolder stored = GateFolder.create(folder);
    String json = files(MIXED).get("gate.json");

    stored.write("gate.json", json);
    assertThat(stored.read()).isEqualTo(MIXED);
    assertThatThrownBy(() -> GateFolder.create(folder)).hasMessageContaining("already holds");

    stored.write("gate.json", json.replace("\"format\": 1", "\"format\": 99"));
    assertThatThrownBy(stored::read).hasMessageContaining("Use a newer hellobench");
  }
}
