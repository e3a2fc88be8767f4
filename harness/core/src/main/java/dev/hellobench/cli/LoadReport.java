package dev.hellobench.cli;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.diagnosis.WarningWording;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.render.TerminalGrid;
import dev.hellobench.render.TerminalText;
import dev.hellobench.report.Column;
import dev.hellobench.text.Json;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The result of one load by the built-in generator, outside any run. */
public record LoadReport(LoadResult result, List<Warning> warnings) {
  private static final int MOST_SECONDS_IN_TEXT = 60;
  private static final List<String> ERROR_KINDS =
      List.of("connect", "reset", "timeout", "status", "body");

  public String text() {
    LoadDetail detail = result.detail().orElseThrow();
    Latency latency = result.latency();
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
    lines.add(
        tr(
            "Latency in ms: mean {0}, p50 {1}, p90 {2}, p99 {3}, max {4}",
            Column.number(latency.meanMillis()),
            Column.number(latency.p50Millis()),
            Column.number(latency.p90Millis()),
            Column.number(latency.p99Millis()),
            Column.number(latency.maxMillis())));
    if (result.unsuccessful() > 0) {
      lines.add(
          tr(
              "Latency of the successful answers in ms: p50 {0}, p99 {1}",
              Column.number(result.okP50Millis()), Column.number(result.okP99Millis())));
    }
    lines.add(tr("Generator: {0}% of a core", Math.round(100 * detail.busyCores())));
    warnings.forEach(warning -> lines.add("* " + WarningWording.of(warning)));
    String summary = TerminalText.paragraphs(lines) + "\n";
    return detail.seconds().size() > MOST_SECONDS_IN_TEXT
        ? summary
        : seconds(detail.seconds()) + "\n\n" + summary;
  }

  /** One line. */
  public String json() {
    LoadDetail detail = result.detail().orElseThrow();
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("tool", Workload.BUILT_IN_TOOL);
    record.put("completed", result.completed());
    record.put("ok", result.ok());
    record.put("failed", result.failed());
    record.put("reported_rps", result.reportedRps());
    record.put("ok_rps", result.okRps());
    record.put("mean_ms", result.latency().meanMillis());
    record.put("p50_ms", result.latency().p50Millis());
    record.put("p90_ms", result.latency().p90Millis());
    record.put("p99_ms", result.latency().p99Millis());
    record.put("max_ms", result.latency().maxMillis());
    List.of("young_gcs", "young_gc_s", "full_gcs").forEach(unknown -> record.put(unknown, null));
    record.put("warnings", warnings.stream().map(WarningWording::of).toList());
    Map<String, Long> errors = new LinkedHashMap<>();
    ERROR_KINDS.forEach(kind -> errors.put(kind, result.errors().getOrDefault(kind, 0L)));
    record.put("errors", errors);
    Json.MAPPER.valueToTree(detail).forEachEntry(record::putIfAbsent);
    return Json.line(record);
  }

  private static String seconds(List<LoadDetail.Second> seconds) {
    List<List<String>> grid = new ArrayList<>();
    grid.add(List.of(tr("second"), tr("ok"), tr("failed"), "p50 ms", "p99 ms", tr("max ms")));
    for (LoadDetail.Second second : seconds) {
      grid.add(
          List.of(
              Integer.toString(grid.size()),
              whole(second.ok()),
              whole(second.failed()),
              Column.number(second.p50Ms()),
              Column.number(second.p99Ms()),
              Column.number(second.maxMs())));
    }
    return TerminalGrid.align(grid, 0);
  }

  private static String whole(long count) {
    return Numbers.forPeople((double) count);
  }
}
