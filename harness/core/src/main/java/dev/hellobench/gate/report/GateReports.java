package dev.hellobench.gate.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.CaseResult.Change;
import dev.hellobench.gate.rule.Failures;
import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.GateSetup;
import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Document;
import dev.hellobench.render.Grid;
import dev.hellobench.report.Counts;
import dev.hellobench.report.MachineWording;
import dev.hellobench.report.Percents;
import dev.hellobench.stats.Side;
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
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The reports of a gate. */
public record GateReports(GateResult result) {
  private static final double SATURATED = 0.9;
  private static final double TOLERATED_IDLE_SHARE = 0.02;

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
    result.run().setup().map(this::conditions).map(Chapter::conditions).ifPresent(chapters::add);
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
            result.run().setup().map(setup -> doubts(caseResult, setup)).orElse(List.of())));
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
              .orElse(List.of(figure.figure().title(), "-", "-", "-", "-", "")));
    }
    return Grid.ofCells(caseResult.changes().isEmpty() ? grid.subList(0, 1) : grid);
  }

  private static List<String> cells(Change change) {
    Sides<String> values = change.values().map(change.figure().figure().unit()::withSuffix);
    return List.of(
        change.figure().figure().title(),
        values.baseline(),
        values.candidate(),
        Percents.signed(change.percent()),
        change.bounds().map(Percents::between).orElse("-"),
        change.verdict().map(GateWording::name).orElse(""));
  }

  private List<String> conditions(GateSetup setup) {
    return List.of(
        tr("Baseline: {0}", sideSetup(setup.sides().baseline())),
        tr("Candidate: {0}", sideSetup(setup.sides().candidate())),
        MachineWording.machine(
            setup.machine(), Optional.of(MachineWording.useOfCores(setup.pinning()))),
        tr(
            "Gate: threshold {0}, up to {1} pairs, {2} of load on each JVM, {3}, started {4}",
            Percents.plain(setup.rule().thresholdPercent()),
            setup.rule().pairs(),
            tr("{0} s", Numbers.forPeople(Durations.inSeconds(setup.duration()))),
            Counts.connections(setup.connections()),
            result.run().started()),
        MachineWording.versions(List.of(setup.libraries()), Optional.empty()));
  }

  private static String sideSetup(GateSetup.SideSetup sideSetup) {
    Stream<String> words = Stream.concat(Stream.of(sideSetup.given()), sideSetup.args().stream());
    List<String> parts = new ArrayList<>(List.of(words.collect(joining(" "))));
    sideSetup.commit().ifPresent(id -> parts.add(tr("commit {0}", id)));
    parts.add(MachineWording.java(sideSetup.jdk(), sideSetup.jvmFlags()));
    return Messages.clauses(parts);
  }

  private static List<String> doubts(CaseResult caseResult, GateSetup setup) {
    List<SideMeasurement> jvms =
        caseResult.gateCase().pairs().stream()
            .flatMap(pair -> Stream.of(pair.baseline(), pair.candidate()))
            .toList();
    List<String> doubts = new ArrayList<>();
    Failures failures = caseResult.failures();
    boolean toldAlready = failures.areNew() || caseResult.verdict() == GateVerdict.ERROR;
    if (!toldAlready && failures.count(Side.BASELINE) + failures.count(Side.CANDIDATE) > 0) {
      doubts.add(GateWording.errors(failures));
    }
    long cold = jvms.stream().filter(jvm -> jvm.warmUp() == WarmUp.Outcome.CUT_SHORT).count();
    if (cold > 0) {
      doubts.add(tr("{0} of {1} JVMs were not warm yet. Raise --warmup.", cold, jvms.size()));
    }
    if (mean(jvms, SideMeasurement::toolBusyShare) > SATURATED) {
      doubts.add(
          tr(
              "The generator was at its limit, so the rate may hide a slowdown. Look at the CPU"
                  + " time per request."));
    }
    double idleShare =
        mean(jvms, jvm -> Durations.inSeconds(jvm.cpuWhileIdle()))
            / Durations.inSeconds(setup.duration());
    if (idleShare > TOLERATED_IDLE_SHARE) {
      doubts.add(
          tr(
              "The idle JVM used {0} of a core, which may have slowed the other one.",
              Percents.plain(100 * idleShare)));
    }
    return doubts;
  }

  private static double mean(List<SideMeasurement> jvms, ToDoubleFunction<SideMeasurement> figure) {
    return jvms.stream().mapToDouble(figure).average().orElse(0);
  }
}
