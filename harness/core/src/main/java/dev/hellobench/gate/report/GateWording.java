package dev.hellobench.gate.report;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.CaseResult.Change;
import dev.hellobench.gate.rule.Criteria;
import dev.hellobench.gate.rule.Failures;
import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.report.Counts;
import dev.hellobench.report.Percents;
import dev.hellobench.results.Unit;
import dev.hellobench.stats.Side;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The sentences that give a gate's verdicts. */
public record GateWording(GateResult result) {
  static String name(GateVerdict verdict) {
    return switch (verdict) {
      case REGRESSION -> tr("regression");
      case ERROR -> tr("error");
      case UNDECIDED -> tr("cannot tell");
      case PASS -> tr("pass");
      case NEW -> tr("new");
      case REMOVED -> tr("removed");
      case SKIPPED -> tr("skipped");
    };
  }

  public static String title(GateCase gateCase) {
    return tr("{0} ({1})", gateCase.server(), gateCase.scenario());
  }

  static String title(GateFigure figure, CaseResult caseResult) {
    String title = figure.figure().title();
    if (!caseResult.criteria().hasTypicalCost() || !figure.isOfSpeed()) {
      return title;
    }
    return figure.isTypical() ? tr("typical {0}", title) : tr("total {0}", title);
  }

  /** A line of progress. */
  public String progress(GateCase gateCase) {
    CaseResult caseResult = result.gateRule().resultOf(gateCase);
    List<String> parts = new ArrayList<>(List.of(Counts.pairs(gateCase.pairs().size()).text()));
    for (Change change : caseResult.changes()) {
      change.verdict().ifPresent(any -> parts.add(brief(change, caseResult)));
    }
    if (!result.gateRule().wantsAnotherPair(gateCase)) {
      parts.add(name(caseResult.verdict()));
    }
    return tr("{0}: {1}", title(gateCase), Messages.clauses(parts));
  }

  /** The verdict on the whole gate. */
  public String conclusion() {
    Optional<GateProblem> error = result.run().error();
    if (error.isPresent()) {
      return tr("The gate could not run: {0}", error.get().reason());
    }
    if (result.skippedAll()) {
      return tr("Every server was skipped, so nothing was measured.");
    }
    String which =
        Messages.listed(
            result.with(result.verdict()).stream().map(each -> title(each.gateCase())).toList());
    return switch (result.verdict()) {
      case REGRESSION -> tr("The candidate is worse in {0}.", which);
      case ERROR -> tr("There is no verdict on {0}, because of an error.", which);
      case UNDECIDED -> which.isEmpty() ? whyCutShort(result.run()) : undecided(which);
      case PASS, NEW, REMOVED, SKIPPED ->
          which.isEmpty() ? tr("There was nothing to compare.") : ruledOutInAll();
    };
  }

  private String undecided(String which) {
    boolean cutShort = result.run().cases().stream().anyMatch(result.gateRule()::wantsAnotherPair);
    return cutShort
        ? Messages.sentences(
            List.of(tr("There is no verdict on {0}.", which), whyCutShort(result.run())))
        : tr("The measurements are too noisy for a verdict on {0}.", which);
  }

  /** Cases in which the same was ruled out share their sentences. */
  private String ruledOutInAll() {
    Map<String, List<String>> titles =
        result.with(GateVerdict.PASS).stream()
            .collect(
                groupingBy(
                    this::ruledOut,
                    LinkedHashMap::new,
                    mapping(each -> title(each.gateCase()), toList())));
    List<String> sentences = new ArrayList<>();
    titles.forEach(
        (text, which) ->
            sentences.addAll(
                List.of(tr("No regression was found in {0}.", Messages.listed(which)), text)));
    return Messages.sentences(sentences);
  }

  private String ruledOut(CaseResult caseResult) {
    return Messages.sentences(
        List.of(ruledOutInSpeed(caseResult.criteria()), ruledOutInP99(caseResult)));
  }

  private String ruledOutInSpeed(Criteria criteria) {
    if (!criteria.hasTypicalCost()) {
      return tr("A slowdown of {0} in total cost is ruled out.", threshold());
    }
    return criteria.totalPercent() > criteria.thresholds().thresholdPercent()
        ? tr(
            "A slowdown of {0} in typical cost is ruled out, and one of {1} in total cost.",
            threshold(), Percents.plain(criteria.totalPercent()))
        : tr("A slowdown of {0} is ruled out, in typical and in total cost.", threshold());
  }

  private String ruledOutInP99(CaseResult caseResult) {
    if (result.gateRule().rule().p99ThresholdPercent().isEmpty()) {
      return tr("This gate did not judge p99.");
    }
    return caseResult
        .change(GateFigure.P99_MS)
        .flatMap(Change::verdict)
        .map(
            verdict ->
                verdict == GateVerdict.PASS
                    ? tr("A rise in p99 of over {0} and 1 ms is ruled out.", p99Threshold())
                    : tr(
                        "A rise in p99 of over {0} and 1 ms is neither shown nor ruled out.",
                        p99Threshold()))
        .orElse(tr("There were too few requests to judge p99. A longer --duration gives more."));
  }

  /** Why a case has its verdict, and what to do about it. */
  String reason(CaseResult caseResult) {
    Optional<GateProblem> problem = caseResult.gateCase().problem();
    if (problem.isPresent()) {
      return reason(problem.get(), caseResult.gateCase());
    }
    if (caseResult.failures().areNew()) {
      return Messages.sentences(
          List.of(tr("The candidate has new errors."), errors(caseResult.failures())));
    }
    if (caseResult.verdict() == GateVerdict.ERROR) {
      return Messages.sentences(
          List.of(
              tr("Too many requests failed for the figures to be compared."),
              errors(caseResult.failures())));
    }
    if (caseResult.verdict() == GateVerdict.UNDECIDED) {
      return remedy(caseResult);
    }
    return caseResult.verdict() == GateVerdict.PASS ? ruledOut(caseResult) : slower(caseResult);
  }

  private static String reason(GateProblem problem, GateCase gateCase) {
    return switch (problem.kind()) {
      case NEW -> tr("The baseline has no such server, so there is nothing to compare it with.");
      case REMOVED -> tr("The candidate has no such server.");
      case SKIPPED -> gateCase.server() + " " + problem.reason().text();
      case BROKEN_CANDIDATE, ERROR -> problem.reason().text();
    };
  }

  static String errors(Failures failures) {
    String counts =
        tr(
            "Requests that failed or got no answer: {0} of the baseline's ({1}), {2} of the"
                + " candidate's ({3}).",
            Numbers.forPeople((double) failures.count(Side.BASELINE)),
            Percents.plain(failures.percent(Side.BASELINE)),
            Numbers.forPeople((double) failures.count(Side.CANDIDATE)),
            Percents.plain(failures.percent(Side.CANDIDATE)));
    return failures
        .example(Side.CANDIDATE)
        .or(() -> failures.example(Side.BASELINE))
        .map(example -> Messages.sentences(List.of(counts, tr("One of them: {0}", example))))
        .orElse(counts);
  }

  private String slower(CaseResult caseResult) {
    List<String> sentences = new ArrayList<>();
    List<String> figures = ofSpeed(caseResult, GateVerdict.REGRESSION);
    if (!figures.isEmpty()) {
      sentences.add(
          tr(
              "The candidate is slower, possibly by {0} or more: {1}.",
              threshold(), Messages.listed(figures)));
    }
    caseResult
        .change(GateFigure.P99_MS)
        .filter(change -> change.verdict().equals(Optional.of(GateVerdict.REGRESSION)))
        .map(change -> change.values().map(Unit.MILLISECONDS::withSuffix))
        .ifPresent(
            p99 ->
                sentences.add(
                    tr(
                        "p99 rose from {0} to {1}. That is clearly a rise of more than {2}.",
                        p99.baseline(), p99.candidate(), p99Threshold())));
    return Messages.sentences(sentences);
  }

  /** The figures of speed that have this verdict, with their intervals. */
  private static List<String> ofSpeed(CaseResult caseResult, GateVerdict verdict) {
    List<String> judged = new ArrayList<>();
    for (Change change : caseResult.changes()) {
      if (change.figure().isOfSpeed() && change.verdict().equals(Optional.of(verdict))) {
        String interval = change.bounds().map(Percents::between).orElse(tr("no interval yet"));
        judged.add(tr("{0} ({1})", brief(change, caseResult), interval));
      }
    }
    return judged;
  }

  private static String brief(Change change, CaseResult caseResult) {
    return title(change.figure(), caseResult) + " " + Percents.signed(change.percent());
  }

  private String remedy(CaseResult caseResult) {
    if (!caseResult.gateCase().pairs().isEmpty()
        && caseResult.change(GateFigure.CPU_US_PER_REQUEST).isEmpty()) {
      return tr(
          "The rate is not clearly lower, but a pass also needs the CPU time, which could not be"
              + " read. On Windows, turn the performance counters on: lodctr /e:PerfProc");
    }
    String advice = new GateAdvice(result, caseResult).towardsAVerdict();
    if (caseResult.gateCase().pairs().isEmpty()) {
      return advice;
    }
    List<String> open = ofSpeed(caseResult, GateVerdict.UNDECIDED);
    String state =
        open.isEmpty()
            ? tr("The speed passes, but the candidate may have more errors or a higher p99.")
            : tr(
                "The candidate is not clearly slower, but a slowdown of {0} is still possible:"
                    + " {1}.",
                threshold(), Messages.listed(open));
    return Messages.sentences(List.of(state, advice));
  }

  static String whyCutShort(GateRun run) {
    return run.ending() == GateRun.Ending.OUT_OF_TIME
        ? tr("The time ran out: raise --budget.")
        : tr("The gate had not finished.");
  }

  private String p99Threshold() {
    return Percents.plain(result.gateRule().rule().p99ThresholdPercent().orElseThrow());
  }

  private String threshold() {
    return Percents.plain(result.gateRule().rule().thresholdPercent());
  }
}
