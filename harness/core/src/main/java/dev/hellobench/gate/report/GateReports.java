package dev.hellobench.gate.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.Change;
import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Document;
import dev.hellobench.render.Grid;
import dev.hellobench.report.Counts;
import dev.hellobench.report.FigureNames;
import dev.hellobench.report.Percents;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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

  public String markdown() {
    return document().markdown();
  }

  public String terminal() {
    return document().terminal();
  }

  /** The worst cases come first. */
  private Document document() {
    List<Chapter> chapters = new ArrayList<>();
    chapters.add(
        Chapter.of(
            Chapter.Kind.FINDINGS,
            tr("{0}: {1}", "hellobench gate", GateWording.name(result.verdict())),
            Block.Paragraph.of(new GateWording(result).conclusion()),
            log(result.run().error())));
    result.caseResults().stream()
        .sorted(Comparator.comparing(CaseResult::verdict))
        .map(this::chapter)
        .forEach(chapters::add);
    result
        .run()
        .setup()
        .map(setup -> Chapter.conditions(GateConditions.of(result.run(), setup)))
        .ifPresent(chapters::add);
    return Document.of(chapters);
  }

  private Chapter chapter(CaseResult caseResult) {
    GateCase gateCase = caseResult.gateCase();
    List<String> outcome = new ArrayList<>(List.of(GateWording.name(caseResult.verdict())));
    if (!gateCase.pairs().isEmpty()) {
      outcome.add(Counts.pairs(gateCase.pairs().size()).text());
    }
    return Chapter.of(
        Chapter.Kind.RESULTS,
        tr("{0}: {1}", GateWording.title(gateCase), Messages.clauses(outcome)),
        Block.Paragraph.of(new GateWording(result).reason(caseResult)),
        log(gateCase.problem()),
        grid(caseResult),
        Block.Items.of(
            result
                .run()
                .setup()
                .map(setup -> GateConditions.doubts(caseResult, setup))
                .orElse(List.of())));
  }

  private static Block log(Optional<GateProblem> problem) {
    return new Block.Log(problem.map(GateProblem::logTail).orElse(List.of()));
  }

  /** Empty if the case has no figures. */
  static Grid grid(CaseResult caseResult) {
    List<List<String>> grid = new ArrayList<>();
    grid.add(
        List.of("", tr("baseline"), tr("candidate"), tr("change"), tr("interval"), tr("verdict")));
    for (GateFigure figure : GateFigure.values()) {
      grid.add(
          caseResult
              .change(figure)
              .map(GateReports::cells)
              .orElse(List.of(FigureNames.of(figure.figure()), "-", "-", "-", "-", "")));
    }
    return Grid.ofCells(caseResult.changes().isEmpty() ? grid.subList(0, 1) : grid);
  }

  private static List<String> cells(Change change) {
    Sides<String> values = change.values().map(change.figure().figure().unit()::withSuffix);
    return List.of(
        FigureNames.of(change.figure().figure()),
        values.baseline(),
        values.candidate(),
        Percents.signed(change.percent()),
        change.bounds().map(Percents::between).orElse("-"),
        change.verdict().map(GateWording::name).orElse(""));
  }
}
