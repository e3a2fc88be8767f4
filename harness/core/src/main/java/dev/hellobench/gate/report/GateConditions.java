package dev.hellobench.gate.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.gate.rule.CaseResult;
import dev.hellobench.gate.rule.Failures;
import dev.hellobench.gate.rule.GateVerdict;
import dev.hellobench.gate.store.GateRun;
import dev.hellobench.gate.store.GateSetup;
import dev.hellobench.gate.store.SideMeasurement;
import dev.hellobench.measure.diagnosis.WarmUp;
import dev.hellobench.report.Counts;
import dev.hellobench.report.MachineWording;
import dev.hellobench.report.Percents;
import dev.hellobench.stats.Side;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The conditions of a gate, and its warnings. */
final class GateConditions {
  private static final double SATURATED = 0.9;
  private static final double TOLERATED_IDLE_SHARE = 0.02;

  private GateConditions() {}

  static List<String> of(GateRun run, GateSetup setup) {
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
            run.started()),
        MachineWording.versions(List.of(setup.libraries()), Optional.empty()));
  }

  private static String sideSetup(GateSetup.SideSetup sideSetup) {
    List<String> parts = new ArrayList<>();
    parts.add(
        String.join(
            " ", Stream.concat(Stream.of(sideSetup.given()), sideSetup.args().stream()).toList()));
    sideSetup.commit().ifPresent(id -> parts.add(tr("commit {0}", id)));
    parts.add(MachineWording.java(sideSetup.jdk(), sideSetup.jvmFlags()));
    return Messages.clauses(parts);
  }

  static List<String> doubts(CaseResult caseResult, GateSetup setup) {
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
