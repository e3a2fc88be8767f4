package dev.hellobench.report;

import dev.hellobench.analysis.MicroRow;
import dev.hellobench.model.Durations;
import dev.hellobench.model.MicroRecord;
import dev.hellobench.model.MicroResult;
import dev.hellobench.model.MicroTiming;
import java.util.List;

/** The sentences of the microbenchmarks' reports. */
final class MicroWording {
  static final String LEGEND =
      "CPU is the whole process's, user and kernel, as for the servers. Bytes are those of all"
          + " threads on the heap, so a platform thread's stack is not among them. Waiting for"
          + " another thread holds up to two wake-ups, which a busy server often saves; the end of"
          + " a new thread is in the CPU time, but may not be in the wall time.";

  private MicroWording() {}

  static String caveat(MicroRecord record) {
    return switch (record.preset()) {
      case SMOKE ->
          "A smoke run shows that things work. Nothing has time to warm up, so its figures say"
              + " nothing of cost.";
      case QUICK ->
          "Indicative only: so few and short forks tell only large differences apart. Use --preset"
              + " full for figures to quote.";
      case FULL -> "Each figure is the median of its forks.";
    };
  }

  static List<String> conditions(MicroRecord record) {
    MicroTiming timing = record.timing();

    return List.of(
        "Run: microbenchmarks, preset "
            + record.preset().label()
            + ", in each fork "
            + timing.warmUpIterations()
            + " warm-up and "
            + Wording.count(timing.iterations(), "measured iteration")
            + " of "
            + Numbers.forPeople(Durations.inSeconds(timing.iteration()))
            + " s, started "
            + record.started(),
        Conditions.machine(record.machine(), ""),
        Conditions.java(record.jdk(), record.jvmFlags()),
        Conditions.versions(List.of(record.libraries()), record.commit()));
  }

  static String caption(MicroRecord record, List<MicroRow> rows) {
    String spread =
        rows.stream()
            .flatMap(row -> row.hasInterval().stream())
            .findFirst()
            .map(
                interval ->
                    interval
                        ? "; the spread is the median's 95% interval"
                        : ", too few for an interval; the spread is their range")
            .orElse("; the spread is unknown");
    return "The cost of one operation ("
        + Wording.count(record.timing().forks(), "fork")
        + spread
        + ")";
  }

  /** What the row's operation is, or why it has no figures. */
  static String remark(MicroRow row) {
    MicroResult result = row.result();
    return row.benchmark().name()
        + ": "
        + result
            .reason()
            .map(reason -> result.status().label() + ": " + reason)
            .orElseGet(() -> row.benchmark().operation() + "." + gaps(row));
  }

  private static String gaps(MicroRow row) {
    return (row.cpuMicros().median().isEmpty() ? " The system did not tell its CPU time." : "")
        + (row.allocatedBytes().median().isEmpty()
            ? " This JVM keeps no total of allocated bytes; Java 21 and newer do."
            : "");
  }
}
