package dev.hellobench.report;

import static dev.hellobench.language.Words.tr;
import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.analysis.Decision;
import dev.hellobench.analysis.Failures;
import dev.hellobench.analysis.GateFigure;
import dev.hellobench.analysis.GateResult;
import dev.hellobench.analysis.Ruling;
import dev.hellobench.language.Words;
import dev.hellobench.model.Durations;
import dev.hellobench.model.GateRun;
import dev.hellobench.model.Match;
import dev.hellobench.model.Pair;
import dev.hellobench.model.Setback;
import dev.hellobench.model.Side;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The sentences that give a gate's verdicts. */
public record GateWording(GateResult result) {
  public static String name(Decision decision) {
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

  static String name(GateFigure figure) {
    return switch (figure) {
      case CPU_US_PER_REQUEST -> tr("CPU a request");
      case OK_RPS -> tr("successful rate");
      case P99_MS -> "p99";
      case ALLOC_BYTES_PER_REQUEST -> tr("allocation a request");
    };
  }

  static String name(Side side) {
    return side == Side.BASELINE ? tr("baseline") : tr("candidate");
  }

  static String unit(GateFigure figure) {
    return switch (figure) {
      case CPU_US_PER_REQUEST -> " us";
      case OK_RPS -> "/s";
      case P99_MS -> " ms";
      case ALLOC_BYTES_PER_REQUEST -> " B";
    };
  }

  static String title(Match match) {
    return tr("{0} ({1})", match.server(), match.scenario());
  }

  /** A line of progress. */
  public String progress(Match match) {
    Ruling ruling = result.referee().rulingOn(match);
    List<String> parts = new ArrayList<>(List.of(Wording.count(match.pairs().size(), "pair")));
    ruling.changes().stream()
        .filter(change -> change.decision().isPresent())
        .forEach(
            change -> parts.add(name(change.figure()) + " " + Percents.signed(change.percent())));
    if (!result.referee().wantsAnotherPair(match)) {
      parts.add(name(ruling.decision()));
    }
    return tr("{0}: {1}", title(match), Words.clauses(parts));
  }

  /** The verdict on the whole gate. */
  public String conclusion() {
    Optional<Setback> error = result.run().error();
    if (error.isPresent()) {
      return tr("The gate could not run: {0}", trFinished(error.get().reason()));
    }
    if (result.skippedAll()) {
      return tr("Every server was skipped, so nothing was measured.");
    }
    String which =
        Words.listed(
            result.with(result.decision()).stream().map(ruling -> title(ruling.match())).toList());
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
  String reason(Ruling ruling) {
    Optional<Setback> setback = ruling.match().setback();
    if (setback.isPresent()) {
      return reason(setback.get(), ruling.match());
    }
    if (ruling.failures().areNew()) {
      return Words.sentences(
          List.of(tr("The candidate has new errors."), errors(ruling.failures())));
    }
    if (ruling.decision() == Decision.ERROR) {
      return Words.sentences(
          List.of(
              tr("Too many requests failed for the figures to be compared."),
              errors(ruling.failures())));
    }
    if (ruling.decision() == Decision.UNDECIDED) {
      return remedy(ruling);
    }
    String figures = Words.listed(judged(ruling, ruling.decision()));
    return ruling.decision() == Decision.PASS
        ? tr("A slowdown of {0} is ruled out: {1}.", threshold(), figures)
        : tr(
            "A slowdown is established, and one of {0} is not ruled out: {1}.",
            threshold(), figures);
  }

  private static String reason(Setback setback, Match match) {
    return switch (setback.kind()) {
      case NEW -> tr("The baseline has no such server, so there is nothing to compare it with.");
      case REMOVED -> tr("The candidate has no such server.");
      case SKIPPED -> match.server() + " " + trFinished(setback.reason());
      case BROKEN_CANDIDATE, ERROR -> trFinished(setback.reason());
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
        .map(example -> Words.sentences(List.of(counts, tr("One of them: {0}", example))))
        .orElse(counts);
  }

  private static List<String> judged(Ruling ruling, Decision decision) {
    return ruling.changes().stream()
        .filter(change -> change.decision().equals(Optional.of(decision)))
        .map(
            change ->
                tr(
                    "{0} ({1})",
                    name(change.figure()) + " " + Percents.signed(change.percent()),
                    change.bounds().map(Percents::between).orElse(tr("no interval yet"))))
        .toList();
  }

  private String remedy(Ruling ruling) {
    List<Pair> pairs = ruling.match().pairs();
    List<String> sentences = new ArrayList<>();
    List<String> open = judged(ruling, Decision.UNDECIDED);
    if (!open.isEmpty()) {
      sentences.add(
          tr(
              "No slowdown is established, and one of {0} is not ruled out: {1}.",
              threshold(), Words.listed(open)));
    }
    if (result.referee().wantsAnotherPair(ruling.match())) {
      sentences.add(whyCutShort());
    }
    if (!pairs.isEmpty()) {
      sentences.add(whatWouldSettle(ruling.match()));
    }
    return Words.sentences(sentences);
  }

  private String whatWouldSettle(Match match) {
    Duration each = match.took().dividedBy(match.pairs().size());
    return result
        .referee()
        .pairsToSettle(match)
        .map(
            count ->
                tr(
                    "At this noise, about {0} pairs would settle it, in {1}: run again with --pairs"
                        + " {2}.",
                    count,
                    trFinished(Durations.approximately(each.multipliedBy(count))),
                    Math.max(count, result.referee().rule().pairs())))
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
    return Percents.plain(result.referee().rule().thresholdPercent());
  }
}
