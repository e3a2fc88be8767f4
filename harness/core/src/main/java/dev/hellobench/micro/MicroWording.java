package dev.hellobench.micro;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.report.Counts;
import dev.hellobench.report.MachineWording;
import dev.hellobench.report.RowNames;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The sentences of the microbenchmarks' reports. */
final class MicroWording {
  private MicroWording() {}

  static String legend() {
    return tr(
        "CPU time is that of the whole process, in user code and in the kernel. Bytes are the heap"
            + " allocations of all threads, without the stacks of platform threads. Waiting for"
            + " another thread includes up to two wake-ups, which a busy server often avoids."
            + " Ending a thread counts as CPU time, but not always as wall time.");
  }

  static String caveat(MicroRecord record) {
    return switch (record.preset()) {
      case SMOKE ->
          tr(
              "A smoke run shows that things work. There is no time to warm up, so do not use its"
                  + " figures.");
      case QUICK ->
          tr(
              "Indicative only: a few short forks can show only large differences. Use --preset"
                  + " full for figures to quote.");
      case FULL -> tr("Each figure is the median of its forks.");
    };
  }

  static List<String> conditions(MicroRecord record) {
    MicroTiming timing = record.timing();

    return List.of(
        tr(
            "Run: microbenchmarks, preset {0}, in each fork {1} warm-up and {2} of {3} s, started"
                + " {4}",
            record.preset().label(),
            timing.warmUpIterations(),
            Counts.measuredIterations(timing.iterations()),
            Numbers.forPeople(Durations.inSeconds(timing.iteration())),
            record.started()),
        MachineWording.machine(record.machine(), Optional.empty()),
        MachineWording.java(record.jdk(), record.jvmFlags()),
        MachineWording.versions(List.of(record.libraries()), record.commit()));
  }

  static String caption(MicroRecord record, List<MicroRow> rows) {
    Message forks = Counts.forks(record.timing().forks());
    return rows.stream()
        .flatMap(row -> row.hasInterval().stream())
        .findFirst()
        .map(
            interval ->
                interval
                    ? tr(
                        "The cost of one operation ({0}; the spread is the median's 95% interval)",
                        forks)
                    : tr(
                        "The cost of one operation ({0}, too few for an interval; the spread is"
                            + " their range)",
                        forks))
        .orElse(tr("The cost of one operation ({0}; the spread is unknown)", forks));
  }

  /** What the row's operation is, or why it has no figures. */
  static String remark(MicroRow row) {
    MicroResult result = row.result();
    return tr(
        "{0}: {1}",
        row.benchmark().name(),
        result
            .reason()
            .map(reason -> RowNames.status(result.status(), reason))
            .orElseGet(() -> operation(row)));
  }

  private static String operation(MicroRow row) {
    List<String> sentences = new ArrayList<>();
    sentences.add(tr("{0}.", row.benchmark().operation()));
    if (row.cpuMicros().median().isEmpty()) {
      sentences.add(tr("The system did not report the CPU time."));
    }
    if (row.allocatedBytes().median().isEmpty()) {
      sentences.add(tr("This JVM keeps no total of allocated bytes; Java 21 and newer do."));
    }
    return Messages.sentences(sentences);
  }
}
