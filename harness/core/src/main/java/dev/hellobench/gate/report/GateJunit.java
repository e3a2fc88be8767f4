package dev.hellobench.gate.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.render.Document;
import dev.hellobench.render.Templates;
import java.util.ArrayList;
import java.util.List;

/** {@code junit.xml}: a test for each case, for the CI systems that show these. */
final class GateJunit {
  record View(String timestamp, long failures, long errors, long skipped, List<Case> cases) {}

  /**
   * One test.
   *
   * @param element failure, error or skipped; empty for a pass
   */
  record Case(
      String name, long seconds, String element, String verdict, String message, String details) {}

  private GateJunit() {}

  static String render(GateResult result) {
    GateWording wording = new GateWording(result);
    List<Case> cases = new ArrayList<>();
    result.caseResults().forEach(caseResult -> cases.add(of(caseResult, wording)));
    if (cases.isEmpty() || result.skippedAll() || result.run().error().isPresent()) {
      List<String> log = result.run().error().map(GateProblem::logTail).orElse(List.of());
      cases.add(of("gate", 0, result.verdict(), wording.conclusion(), log));
    }
    return Templates.render(
        "junit.ftlx",
        new View(
            result.run().started().toString().replace("Z", ""),
            count(cases, "failure"),
            count(cases, "error"),
            count(cases, "skipped"),
            cases));
  }

  private static Case of(CaseResult caseResult, GateWording wording) {
    GateCase gateCase = caseResult.gateCase();
    List<String> details =
        new ArrayList<>(gateCase.problem().map(GateProblem::logTail).orElse(List.of()));
    Document.ofBlocks(GateReports.grid(caseResult)).terminal().lines().forEach(details::add);
    return of(
        gateCase.server() + " (" + gateCase.scenario() + ")",
        gateCase.took().toSeconds(),
        caseResult.verdict(),
        wording.reason(caseResult),
        details);
  }

  private static Case of(
      String name, long seconds, GateVerdict verdict, String reason, List<String> details) {
    String element =
        switch (verdict) {
          case PASS -> "";
          case REGRESSION -> "failure";
          case ERROR -> "error";
          case UNDECIDED, NEW, REMOVED, SKIPPED -> "skipped";
        };
    return new Case(
        Document.plain(name),
        seconds,
        element,
        verdict.label(),
        Document.plain(reason),
        details.stream().map(Document::plain).collect(joining("\n")));
  }

  private static long count(List<Case> cases, String element) {
    return cases.stream().filter(each -> each.element().equals(element)).count();
  }
}
