package dev.hellobench.gate.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.Failures;
import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateProblem;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.gate.store.Pair;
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
  public static String name(GateVerdict decision) {
    return switch (decision) {
      case REGRESSION -> tr("regression");
      case ERROR -> tr("error");
      case UNDECIDED -> tr("cannot tell");
      case PASS -> tr("pass");
      case NEW -> tr("new");
      case REMOVED -> tr("removed");
      case SKIPPED -> tr("skipped");
    };
  }

  public static String name(GateFigure figure) {
    return switch (figure) {
      case CPU_US_PER_REQUEST -> tr("CPU a request");
      case OK_RPS -> tr("successful rate");
      case P99_MS -> "p99";
      case ALLOC_BYTES_PER_REQUEST -> tr("allocation a request");
    };
  }

  public static String name(Side side) {
    return side == Side.BASELINE ? tr("baseline") : tr("candidate");
  }

  static String title(GateCase match) {
    return tr("{0} ({1})", match.server(), match.scenario());
  }

  /** A line of progress. */
  public String progress(GateCase match) {
    CaseResult caseResult = result.gateRule().rulingOn(match);
    List<String> parts = new ArrayList<>(List.of(Counts.pairs(match.pairs().size()).text()));
    caseResult.changes().stream()
        .filter(change -> change.decision().isPresent())
        .forEach(
            change -> parts.add(name(change.figure()) + " " + Percents.signed(change.percent())));
    if (!result.gateRule().wantsAnotherPair(match)) {
      parts.add(name(caseResult.decision()));
    }
    return tr("{0}: {1}", title(match), Messages.clauses(parts));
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
            result.with(result.decision()).stream()
                .map(caseResult -> title(caseResult.match()))
                .toList());
    return switch (result.decision()) {
      case REGRESSION -> tr("The candidate is worse in {0}.", which);
      case ERROR -> tr("There is no verdict on {0}, because of an error.", which);
      case UNDECIDED -> which.isEmpty() ? whyCutShort() : tr("The data do not settle {0}.", which);
      case PASS, NEW, REMOVED, SKIPPED ->
          which.isEmpty()
              ? tr("There was nothing to compare.")
              : tr("A slowdown of {0} is ruled out in {1}.", threshold(), which);
    };
  }

  /** Why a match has its verdict, and what to do about it. */
  String reason(CaseResult caseResult) {
    Optional<GateProblem> setback = caseResult.match().setback();
    if (setback.isPresent()) {
      return reason(setback.get(), caseResult.match());
    }
    if (caseResult.failures().areNew()) {
      return Messages.sentences(
          List.of(tr("The candidate has new errors."), errors(caseResult.failures())));
    }
    if (caseResult.decision() == GateVerdict.ERROR) {
      return Messages.sentences(
          List.of(
              tr("Too many requests failed for the figures to be compared."),
              errors(caseResult.failures())));
    }
    if (caseResult.decision() == GateVerdict.UNDECIDED) {
      return remedy(caseResult);
    }
    String figures = Messages.listed(judged(caseResult, caseResult.decision()));
    return caseResult.decision() == GateVerdict.PASS
        ? tr("A slowdown of {0} is ruled out: {1}.", threshold(), figures)
        : tr(
            "A slowdown is established, and one of {0} is not ruled out: {1}.",
            threshold(), figures);
  }

  private static String reason(GateProblem setback, GateCase match) {
    return switch (setback.kind()) {
      case NEW -> tr("The baseline has no such server, so there is nothing to compare it with.");
      case REMOVED -> tr("The candidate has no such server.");
      case SKIPPED -> match.server() + " " + setback.reason().text();
      case BROKEN_CANDIDATE, ERROR -> setback.reason().text();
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

  private static List<String> judged(CaseResult caseResult, GateVerdict decision) {
    return caseResult.changes().stream()
        .filter(change -> change.decision().equals(Optional.of(decision)))
        .map(
            change ->
                tr(
                    "{0} ({1})",
                    name(change.figure()) + " " + Percents.signed(change.percent()),
                    change.bounds().map(Percents::between).orElse(tr("no interval yet"))))
        .toList();
  }

  private String remedy(CaseResult caseResult) {
    List<Pair> pairs = caseResult.match().pairs();
    List<String> sentences = new ArrayList<>();
    List<String> open = judged(caseResult, GateVerdict.UNDECIDED);
    if (!open.isEmpty()) {
      sentences.add(
          tr(
              "No slowdown is established, and one of {0} is not ruled out: {1}.",
              threshold(), Messages.listed(open)));
    }
    if (result.gateRule().wantsAnotherPair(caseResult.match())) {
      sentences.add(whyCutShort());
    }
    if (!pairs.isEmpty()) {
      sentences.add(whatWouldSettle(caseResult.match()));
    }
    return Messages.sentences(sentences);
  }

  private String whatWouldSettle(GateCase match) {
    Duration each = match.took().dividedBy(match.pairs().size());
    return result
        .gateRule()
        .pairsToSettle(match)
        .map(
            count ->
                tr(
                    "At this noise, about {0} pairs would settle it, in {1}: run again with --pairs"
                        + " {2}.",
                    count,
                    Durations.approximately(each.multipliedBy(count)),
                    Math.max(count, result.gateRule().rule().pairs())))
        .orElse(
            tr(
                "More pairs would hardly settle it: use a quieter machine, a longer --duration or a"
                    + " higher --threshold."));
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
