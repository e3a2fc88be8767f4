package dev.hellobench.report;

import static java.util.stream.Collectors.joining;

import dev.hellobench.analysis.Decision;
import dev.hellobench.analysis.GateResult;
import dev.hellobench.analysis.Ruling;
import dev.hellobench.model.Match;
import dev.hellobench.model.Setback;
import java.util.ArrayList;
import java.util.List;

/** {@code junit.xml}: a test for each match, for the CI systems that show these. */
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
    result.rulings().forEach(ruling -> cases.add(of(ruling, wording)));
    if (cases.isEmpty() || result.skippedAll() || result.run().error().isPresent()) {
      List<String> log = result.run().error().map(Setback::logTail).orElse(List.of());
      cases.add(of("gate", 0, result.decision(), wording.conclusion(), log));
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

  private static Case of(Ruling ruling, GateWording wording) {
    Match match = ruling.match();
    List<String> details = new ArrayList<>(match.setback().map(Setback::logTail).orElse(List.of()));
    if (!ruling.changes().isEmpty()) {
      details.addAll(TerminalGrid.align(GateReports.grid(ruling), 0).lines().toList());
    }
    return of(
        match.server() + " (" + match.scenario() + ")",
        match.took().toSeconds(),
        ruling.decision(),
        wording.reason(ruling),
        details);
  }

  private static Case of(
      String name, long seconds, Decision decision, String reason, List<String> details) {
    String element =
        switch (decision) {
          case PASS -> "";
          case REGRESSION -> "failure";
          case ERROR -> "error";
          case UNDECIDED, NEW, REMOVED, SKIPPED -> "skipped";
        };
    return new Case(
        Document.plain(name),
        seconds,
        element,
        decision.label(),
        Document.plain(reason),
        details.stream().map(Document::plain).collect(joining("\n")));
  }

  private static long count(List<Case> cases, String element) {
    return cases.stream().filter(each -> each.element().equals(element)).count();
  }
}
