package dev.hellobench.report;

import static dev.hellobench.language.Words.tr;

import dev.hellobench.analysis.Change;
import dev.hellobench.analysis.GateFigure;
import dev.hellobench.analysis.GateResult;
import dev.hellobench.analysis.Ruling;
import dev.hellobench.model.Match;
import dev.hellobench.model.Setback;
import dev.hellobench.model.Side;
import dev.hellobench.model.Sides;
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
    result.rulings().stream()
        .sorted(Comparator.comparing(Ruling::decision))
        .forEach(ruling -> match(page, ruling));
    conditions(page);
    return page.markdown();
  }

  /** The verdict comes last, where the eye is. */
  public String terminal() {
    Document page = new Document();
    conditions(page);
    result.rulings().forEach(ruling -> match(page, ruling));
    verdict(page);
    return page.terminal();
  }

  private void verdict(Document page) {
    page.heading(2, tr("{0}: {1}", "hellobench gate", GateWording.name(result.decision())))
        .paragraph(new GateWording(result).conclusion())
        .log(result.run().error().map(Setback::logTail).orElse(List.of()));
  }

  private void conditions(Document page) {
    result
        .run()
        .setup()
        .ifPresent(
            setup ->
                page.heading(3, tr("Conditions")).items(GateConditions.of(result.run(), setup)));
  }

  private void match(Document page, Ruling ruling) {
    Match match = ruling.match();
    String pairs =
        match.pairs().isEmpty()
            ? ""
            : Wording.comma() + Wording.count(match.pairs().size(), "pair");
    page.heading(
            3,
            tr("{0}: {1}", GateWording.title(match), GateWording.name(ruling.decision()) + pairs))
        .paragraph(new GateWording(result).reason(ruling))
        .log(match.setback().map(Setback::logTail).orElse(List.of()));
    if (!ruling.changes().isEmpty()) {
      page.table(grid(ruling));
    }
    result.run().setup().ifPresent(setup -> page.items(GateConditions.doubts(ruling, setup)));
  }

  static List<List<String>> grid(Ruling ruling) {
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
          ruling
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
