package dev.hellobench.gate.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.CaseResult.Change;
import dev.hellobench.gate.rule.Failures;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.report.Counts;
import dev.hellobench.report.Percents;
import dev.hellobench.stats.Side;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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

  static String title(GateCase gateCase) {
    return tr("{0} ({1})", gateCase.server(), gateCase.scenario());
  }

  /** A line of progress. */
  public String progress(GateCase gateCase) {
    CaseResult caseResult = result.gateRule().resultOf(gateCase);
    List<String> parts = new ArrayList<>(List.of(Counts.pairs(gateCase.pairs().size()).text()));
    for (Change change : caseResult.changes()) {
      change.verdict().ifPresent(any -> parts.add(brief(change)));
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
      case UNDECIDED ->
          which.isEmpty()
              ? whyCutShort()
              : tr("The measurements are too noisy for a verdict on {0}.", which);
      case PASS, NEW, REMOVED, SKIPPED ->
          which.isEmpty()
              ? tr("There was nothing to compare.")
              : tr("A slowdown of {0} is ruled out in {1}.", threshold(), which);
    };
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
    String figures = Messages.listed(judged(caseResult, caseResult.verdict()));
    return caseResult.verdict() == GateVerdict.PASS
        ? tr("A slowdown of {0} is ruled out: {1}.", threshold(), figures)
        : tr("The candidate is slower, possibly by {0} or more: {1}.", threshold(), figures);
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

  private static List<String> judged(CaseResult caseResult, GateVerdict verdict) {
    List<String> judged = new ArrayList<>();
    for (Change change : caseResult.changes()) {
      if (change.verdict().equals(Optional.of(verdict))) {
        String interval = change.bounds().map(Percents::between).orElse(tr("no interval yet"));
        judged.add(tr("{0} ({1})", brief(change), interval));
      }
    }
    return judged;
  }

  private static String brief(Change change) {
    return change.figure().figure().title() + " " + Percents.signed(change.percent());
  }

  private String remedy(CaseResult caseResult) {

    List<String> sentences = new ArrayList<>();
    List<String> open = judged(caseResult, GateVerdict.UNDECIDED);
    if (!open.isEmpty()) {
      sentences.add(
          tr(
              "The candidate is not clearly slower, but a slowdown of {0} is still possible: {1}.",
              threshold(), Messages.listed(open)));
    }
    if (result.gateRule().wantsAnotherPair(caseResult.gateCase())) {
      sentences.add(whyCutShort());
    }
    if (!caseResult.gateCase().pairs().isEmpty()) {
      sentences.add(whatWouldSettle(caseResult.gateCase()));
    }
    return Messages.sentences(sentences);
  }

  private String whatWouldSettle(GateCase gateCase) {
    Optional<Integer> needed = result.gateRule().pairsToSettle(gateCase);
    if (needed.isEmpty()) {
      return tr(
          "More pairs are unlikely to help: use a quieter machine, a longer --duration or a higher"
              + " --threshold.");
    }
    int count = needed.get();
    Duration time = gateCase.took().dividedBy(gateCase.pairs().size()).multipliedBy(count);
    return tr(
        "About {0} pairs would give a verdict, in {1}: run again with --pairs {2}.",
        count, Durations.approximately(time), Math.max(count, result.gateRule().rule().pairs()));
  }

  private String whyCutShort() {
    return result.run().ending() == GateRun.Ending.OUT_OF_TIME
        ? tr("The time ran out: raise --budget.")
        : tr("The gate had not finished.");
  }

  private String threshold() {
    return Percents.plain(result.gateRule().rule().thresholdPercent());
  }
}
