package dev.hellobench.run.findings;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.report.RowColumns;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.Unit;
import dev.hellobench.stats.Interval;
import dev.hellobench.suite.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What a gateway adds to a request, against the backend that is asked directly. */
public record GatewayCost(Row direct, Row gateway) {

  /** Empty unless the section's part measures gateways. */
  public static List<GatewayCost> allIn(Section section, Plan plan) {
    Optional<String> name = plan.partOf(section.workload()).direct();
    return section.measured().stream()
        .filter(row -> name.equals(Optional.of(row.server())))
        .flatMap(
            direct ->
                section.measured().stream()
                    .filter(row -> !row.equals(direct))
                    .map(row -> new GatewayCost(direct, row)))
        .toList();
  }

  /** False if it answers by itself, or asks a backend that is not ours. */
  public boolean usesTheBackend() {
    return gateway.warnings().stream()
        .noneMatch(warning -> warning.kind() == Warning.Kind.NO_GATEWAY);
  }

  /** The backend does the same work either way, so all of the gateway's own CPU time is added. */
  public Optional<Double> addedCpuMicros() {
    return Figure.CPU_US_PER_REQUEST.of(gateway).filter(any -> usesTheBackend());
  }

  public Optional<Double> addedMillis(Figure latency) {
    return latency
        .of(gateway)
        .flatMap(more -> latency.of(direct).map(less -> more - less))
        .filter(any -> usesTheBackend());
  }

  /** With the 95% interval of the rounds' differences, if there is one. */
  public String addedMillisText(Figure latency) {
    List<Double> more = latency.eachRound(gateway);
    List<Double> less = latency.eachRound(direct);
    Optional<Double> added = addedMillis(latency);
    String value = Unit.MILLISECONDS.format(added);
    if (added.isEmpty() || more.size() != less.size() || more.size() < 2) {
      return value;
    }
    Interval ends =
        Interval.ofSignedMean(
                IntStream.range(0, more.size())
                    .mapToObj(round -> more.get(round) - less.get(round))
                    .toList())
            .including(added.get());
    return tr(
        "{0} ({1})",
        value, Unit.MILLISECONDS.range(Optional.of(ends.low()), Optional.of(ends.high())));
  }

  Finding finding() {
    String where = gateway.workload().scenario();
    List<Row> rows = List.of(gateway, direct);
    if (!usesTheBackend()) {
      return Finding.of(
          where,
          rows,
          List.of(
              tr(
                  "{0} does not pass its requests to our backend, so it is not a gateway.",
                  gateway.server())));
    }
    if (gateway.workload().rate().isPresent()) {
      return Finding.of(
          where,
          rows,
          List.of(
              tr(
                  "at {0} requests per second, {1} adds {2} ms to the median latency, which is {3}"
                      + " ms without it.",
                  Figure.OFFERED_RPS.cell(gateway),
                  gateway.server(),
                  addedMillisText(Figure.P50_MS),
                  Figure.P50_MS.cell(direct)),
              tr(
                  "p99 goes from {0} to {1} ms.",
                  Figure.P99_MS.cell(direct), Figure.P99_MS.cell(gateway))));
    }
    Figure cpu = Figure.CPU_US_PER_REQUEST;
    List<String> sentences = new ArrayList<>();
    sentences.add(
        tr(
            "{0} adds {1} µs of CPU time to each request. The backend alone needs {2} µs.",
            gateway.server(), cpu.cell(gateway), cpu.cell(direct)));
    if (Figure.KERNEL_CPU_US_PER_REQUEST.of(gateway).isPresent()) {
      sentences.add(
          tr(
              "{0} µs of the added time are in the kernel, which serves two connections for each"
                  + " request.",
              Figure.KERNEL_CPU_US_PER_REQUEST.cell(gateway)));
    }
    Function<Row, String> rate = RowColumns.of(Figure.OK_RPS).cell();
    sentences.add(
        tr(
            "The rate goes from {0} to {1} requests per second.",
            rate.apply(direct), rate.apply(gateway)));
    return Finding.of(where, rows, sentences);
  }
}
