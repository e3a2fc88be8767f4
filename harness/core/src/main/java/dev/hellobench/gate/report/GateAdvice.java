package dev.hellobench.gate.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.Failures;
import dev.hellobench.gate.rule.GateFigure;
import dev.hellobench.gate.rule.GateResult;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateCase;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.gate.store.GateSetup;
import dev.hellobench.gate.store.GateThresholds;
import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.report.Percents;
import dev.hellobench.stats.Side;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import dev.hellobench.text.Numbers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** What the user can do about a case that has no verdict, or a doubtful one. */
record GateAdvice(GateResult result, CaseResult caseResult) {
  private static final double SATURATED = 0.9;
  private static final double TOLERATED_IDLE_SHARE = 0.02;
  private static final double KEPT_UP = 0.95;

  /** For an undecided case. */
  String towardsAVerdict() {
    GateCase gateCase = caseResult.gateCase();
    int done = gateCase.pairs().size();
    int most = result.gateRule().rule().pairs();
    boolean outOfTime = result.run().ending() == GateRun.Ending.OUT_OF_TIME;
    if (done == 0 || (done < most && !outOfTime)) {
      return GateWording.whyCutShort(result.run());
    }
    // One or two pairs say too little about the noise.
    Optional<Integer> needed =
        done < GateThresholds.FEWEST_PAIRS
            ? Optional.of(most)
            : result.gateRule().pairsToSettle(gateCase);
    if (needed.isEmpty()) {
      return tr(
          "More pairs are unlikely to help: use a quieter machine, a longer --duration or a higher"
              + " --threshold.");
    }
    int count = Math.max(most, needed.get());
    Duration onePair = gateCase.took().dividedBy(done);
    Message more = Durations.approximately(onePair.multipliedBy((long) count - done));
    if (count == most) {
      return tr(
          "The time ran out after {0} of {1} pairs: raise --budget by about {2}.",
          done, most, more);
    }
    return outOfTime
        ? tr(
            "The time ran out, and a verdict needs more pairs: run again with --pairs {0}, and"
                + " raise --budget by about {1}.",
            count, more)
        : tr(
            "About {0} pairs would give a verdict, in {1}: run again with --pairs {2}.",
            count, Durations.approximately(onePair.multipliedBy(count)), count);
  }

  List<String> doubts(GateSetup setup) {
    List<SideMeasurement> jvms = caseResult.gateCase().jvms();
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
    Optional<Integer> rate = caseResult.gateCase().load().flatMap(GateCase.Load::rate);
    if (rate.isPresent()) {
      missedRate(rate.get()).ifPresent(doubts::add);
    } else if (mean(jvms, SideMeasurement::toolBusyShare) > SATURATED) {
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

  private Optional<String> missedRate(int rate) {
    return caseResult
        .change(GateFigure.OK_RPS)
        .map(change -> change.values().baseline())
        .filter(answered -> answered < KEPT_UP * rate)
        .map(
            answered ->
                tr(
                    "The baseline answered only {0} requests per second, so p99 shows a growing"
                        + " queue. Lower the rate, or raise --connections.",
                    Numbers.forPeople(answered)));
  }

  private static double mean(List<SideMeasurement> jvms, ToDoubleFunction<SideMeasurement> figure) {
    return jvms.stream().mapToDouble(figure).average().orElse(0);
  }
}
