package dev.hellobench.cli;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.render.Block;
import dev.hellobench.render.Document;
import dev.hellobench.results.Figure;
import dev.hellobench.results.Readings;
import dev.hellobench.text.Json;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The result of one load by the built-in generator, outside any run. */
record LoadReport(LoadResult result, List<Warning> warnings) {

  private static final List<Figure> LATENCIES =
      List.of(Figure.MEAN_MS, Figure.P50_MS, Figure.P90_MS, Figure.P99_MS, Figure.MAX_MS);
  private static final List<String> ERROR_KINDS =
      List.of("connect", "reset", "timeout", "status", "body");

  String text() {
    LoadDetail detail = result.detail().orElseThrow();
    Readings readings = readings();
    List<String> lines = new ArrayList<>();
    String rate = Numbers.forPeople(result.okRps());
    lines.add(
        detail
            .offeredRps()
            .map(offered -> tr("Rate: {0} ok/s of {1} offered", rate, Numbers.forPeople(offered)))
            .orElse(tr("Rate: {0} ok/s", rate)));
    lines.add(
        tr(
            "Requests: {0} sent, {1} ok, {2} failed, {3} unanswered",
            whole(detail.sent()),
            whole(result.ok()),
            whole(result.failed()),
            whole(detail.unanswered().count())));
    lines.add(
        tr(
            "Connections: {0} opened, {1} never served",
            whole(detail.connectionsOpened()), whole(detail.neverServed().count())));
    Object[] latencies = LATENCIES.stream().map(figure -> figure.cell(readings)).toArray();
    lines.add(tr("Latency in ms: mean {0}, p50 {1}, p90 {2}, p99 {3}, max {4}", latencies));
    if (result.unsuccessful() > 0) {
      lines.add(
          tr(
              "Latency of the successful answers in ms: p50 {0}, p99 {1}",
              Figure.OK_P50_MS.cell(readings), Figure.OK_P99_MS.cell(readings)));
    }
    lines.add(tr("Generator: {0}% of a core", Math.round(100 * detail.busyCores())));
    warnings.forEach(warning -> lines.add("* " + warning.text()));
    return "\n" + Document.ofBlocks(Block.Items.of(lines)).terminal();
  }

  /** One line. */
  String json() {
    LoadDetail detail = result.detail().orElseThrow();
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("tool", Workload.BUILT_IN_TOOL);
    record.put("completed", result.completed());
    record.put("ok", result.ok());
    record.put("failed", result.failed());
    Stream.concat(Stream.of(Figure.REPORTED_RPS, Figure.OK_RPS), LATENCIES.stream())
        .forEach(figure -> record.put(figure.key(), figure.of(readings())));
    List.of("young_gcs", "young_gc_s", "full_gcs").forEach(unknown -> record.put(unknown, null));
    record.put("warnings", warnings.stream().map(Warning::text).toList());
    Map<String, Long> errors = new LinkedHashMap<>();
    ERROR_KINDS.forEach(kind -> errors.put(kind, result.errors().getOrDefault(kind, 0L)));
    record.put("errors", errors);
    Json.MAPPER.valueToTree(detail).forEachEntry(record::putIfAbsent);
    return Json.line(record);
  }

  private Readings readings() {
    return Readings.of(Measurement.ofLoad(result, Optional.empty()));
  }

  private static String whole(long count) {
    return Numbers.forPeople((double) count);
  }
}
