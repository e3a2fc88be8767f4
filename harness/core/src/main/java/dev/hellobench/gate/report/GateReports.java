package dev.hellobench.gate.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.Change;
import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.render.Document;
import dev.hellobench.report.Percents;
import dev.hellobench.report.Wording;
import dev.hellobench.stats.Side;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The reports of a gate. */
public record GateReports(GateResult result) {
  /** By their file names. */
  public Map<String, String> files() {
    Map<String, String> files = new LinkedHashMap<>();
    files.put("summary.md", markdown());
    files.put("junit.xml", GateJunit.render(result));
    files.put("gate.json", GateJson.render(result));
    return files;
  }

  /** The verdict comes first, and the gravest matches follow it. */
  public String markdown() {
    Document page = new Document();
    verdict(page);
    result.caseResults().stream()
        .sorted(Comparator.comparing(CaseResult::decision))
        .forEach(caseResult -> match(page, caseResult));
    conditions(page);
    return page.markdown();
  }

  /** The verdict comes last, where the eye is. */
  public String terminal() {
    Document page = new Document();
    conditions(page);
    result.caseResults().forEach(caseResult -> match(page, caseResult));
    verdict(page);
    return page.terminal();
  }

  private void verdict(Document page) {
    page.heading(2, tr("{0}: {1}", "hellobench gate", GateWording.name(result.decision())))
        .paragraph(new GateWording(result).conclusion())
        .log(result.run().error().map(GateProblem::logTail).orElse(List.of()));
  }

  private void conditions(Document page) {
    result
        .run()
        .setup()
        .ifPresent(
            setup ->
                page.heading(3, tr("Conditions")).items(GateConditions.of(result.run(), setup)));
  }

  private void match(Document page, CaseResult caseResult) {
    GateCase match = caseResult.match();
    String pairs =
        match.pairs().isEmpty()
            ? ""
            : Wording.comma() + Wording.count(match.pairs().size(), "pair");
    page.heading(
            3,
            tr(
                "{0}: {1}",
                GateWording.title(match), GateWording.name(caseResult.decision()) + pairs))
        .paragraph(new GateWording(result).reason(caseResult))
        .log(match.setback().map(GateProblem::logTail).orElse(List.of()));
    if (!caseResult.changes().isEmpty()) {
      page.table(grid(caseResult));
    }
    result.run().setup().ifPresent(setup -> page.items(GateConditions.doubts(caseResult, setup)));
  }

  static List<List<String>> grid(CaseResult caseResult) {
    List<List<String>> grid = new ArrayList<>();
    grid.add(
        List.of(
            "",
            GateWording.name(Side.BASELINE),
            GateWording.name(Side.CANDIDATE),
            tr("change"),
            tr("interval"),
            tr("verdict")));
    for (GateFigure figure : GateFigure.values()) {
      grid.add(
          caseResult
              .change(figure)
              .map(GateReports::cells)
              .orElse(List.of(GateWording.name(figure), "-", "-", "-", "-", "")));
    }
    return grid;
  }

  private static List<String> cells(Change change) {
    Sides<String> values =
        change.values().map(value -> Numbers.forPeople(value) + GateWording.unit(change.figure()));
    return List.of(
        GateWording.name(change.figure()),
        values.baseline(),
        values.candidate(),
        Percents.signed(change.percent()),
        change.bounds().map(Percents::between).orElse("-"),
        change.decision().map(GateWording::name).orElse(""));
  }
}
