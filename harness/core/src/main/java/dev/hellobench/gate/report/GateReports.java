package dev.hellobench.gate.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.CaseResult.Change;
import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.GateProfile;
import dev.hellobench.gate.store.GateSetup;
import dev.hellobench.gate.store.PairStacks;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Document;
import dev.hellobench.render.Grid;
import dev.hellobench.report.Counts;
import dev.hellobench.report.MachineWording;
import dev.hellobench.report.Percents;
import dev.hellobench.results.Unit;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The reports of a gate. */
public record GateReports(GateResult result) {

  /** By their file names. {@code stacks} are by the folders of their profiles. */
  public Map<String, String> files(Map<String, PairStacks> stacks) {
    Map<String, String> files = new LinkedHashMap<>();
    files.put("summary.md", markdown());
    files.put("junit.xml", GateJunit.render(result));
    files.put("gate.json", GateJson.render(result));
    files.put("report.html", page(stacks));
    return files;
  }

  public String markdown() {
    return Document.of(chapters()).markdown();
  }

  public String terminal() {
    return Document.of(chapters()).terminal();
  }

  private String page(Map<String, PairStacks> stacks) {
    List<Block> graphs = new ArrayList<>();
    for (GateCase gateCase : result.run().cases()) {
      gateCase
          .profile()
          .flatMap(GateProfile::folder)
          .map(stacks::get)
          .ifPresent(
              known ->
                  graphs.addAll(ProfileBlocks.flameGraphs(GateWording.title(gateCase), known)));
    }
    List<Chapter> chapters = chapters();
    if (!graphs.isEmpty()) {
      graphs.add(0, ProfileBlocks.howToRead());
      chapters.add(new Chapter(Chapter.Kind.PROFILES, tr("Flame graphs"), graphs));
    }
    return new Document("", "gate", chapters, List.of()).html();
  }

  /** The worst cases come first. */
  private List<Chapter> chapters() {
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
    result.run().setup().map(this::conditions).map(Chapter::conditions).ifPresent(chapters::add);
    return chapters;
  }

  private Chapter chapter(CaseResult caseResult) {
    GateCase gateCase = caseResult.gateCase();
    List<String> outcome = new ArrayList<>(List.of(GateWording.name(caseResult.verdict())));
    if (!gateCase.pairs().isEmpty()) {
      outcome.add(Counts.pairs(gateCase.pairs().size()).text());
    }
    gateCase
        .load()
        .flatMap(GateCase.Load::rate)
        .ifPresent(rate -> outcome.add(tr("at {0}", Unit.PER_SECOND.withSuffix(rate))));
    List<Block> blocks = new ArrayList<>();
    blocks.add(Block.Paragraph.of(new GateWording(result).reason(caseResult)));
    blocks.add(log(gateCase.problem()));
    blocks.add(grid(caseResult));
    result
        .run()
        .setup()
        .ifPresent(
            setup -> blocks.add(Block.Items.of(new GateAdvice(result, caseResult).doubts(setup))));
    gateCase.profile().map(ProfileBlocks::tables).ifPresent(blocks::addAll);
    return new Chapter(
        Chapter.Kind.RESULTS,
        tr("{0}: {1}", GateWording.title(gateCase), Messages.clauses(outcome)),
        blocks);
  }

  private static Block log(Optional<GateProblem> problem) {
    return new Block.Log(problem.map(GateProblem::logTail).orElse(List.of()));
  }

  /** Empty if the case has no figures. */
  static Grid grid(CaseResult caseResult) {
    List<List<String>> grid = new ArrayList<>();
    grid.add(
        List.of("", tr("baseline"), tr("candidate"), tr("change"), tr("interval"), tr("verdict")));
    for (GateFigure figure : caseResult.criteria().shown()) {
      String title = GateWording.title(figure, caseResult);
      grid.add(
          caseResult
              .change(figure)
              .map(change -> cells(title, change))
              .orElse(List.of(title, "-", "-", "-", "-", "")));
    }
    return Grid.ofCells(caseResult.changes().isEmpty() ? grid.subList(0, 1) : grid);
  }

  private static List<String> cells(String title, Change change) {
    Sides<String> values = change.values().map(change.figure().figure().unit()::withSuffix);
    return List.of(
        title,
        values.baseline(),
        values.candidate(),
        Percents.signed(change.percent()),
        change.bounds().map(Percents::between).orElse("-"),
        change.verdict().map(GateWording::name).orElse(""));
  }

  private List<String> conditions(GateSetup setup) {
    List<String> lines =
        new ArrayList<>(
            List.of(
                tr("Baseline: {0}", sideSetup(setup.sides().baseline())),
                tr("Candidate: {0}", sideSetup(setup.sides().candidate())),
                MachineWording.machine(
                    setup.machine(), Optional.of(MachineWording.useOfCores(setup.pinning()))),
                tr(
                    "Gate: threshold {0}, up to {1} pairs, {2} of load on each JVM, {3}, started"
                        + " {4}",
                    Percents.plain(setup.rule().thresholdPercent()),
                    setup.rule().pairs(),
                    tr("{0} s", Numbers.forPeople(Durations.inSeconds(setup.duration()))),
                    connections(setup),
                    result.run().started()),
                MachineWording.versions(List.of(setup.libraries()), Optional.empty())));
    setup.inheritedJvmOptions().map(MachineWording::removedOptions).ifPresent(lines::add);
    return lines;
  }

  private static String sideSetup(GateSetup.SideSetup sideSetup) {
    Stream<String> words = Stream.concat(Stream.of(sideSetup.given()), sideSetup.args().stream());
    List<String> parts = new ArrayList<>(List.of(words.collect(joining(" "))));
    sideSetup.commit().ifPresent(id -> parts.add(tr("commit {0}", id)));
    parts.add(MachineWording.java(sideSetup.jdk(), sideSetup.jvmFlags()));
    return Messages.clauses(parts);
  }

  private String connections(GateSetup setup) {
    return Messages.listed(
        Stream.concat(
                Stream.of(setup.connections()),
                result.run().cases().stream()
                    .flatMap(each -> each.load().stream())
                    .map(GateCase.Load::connections))
            .distinct()
            .map(count -> Counts.connections(count).text())
            .toList());
  }
}
