package dev.hellobench.micro;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Column;
import dev.hellobench.render.Document;
import dev.hellobench.render.Grid;
import dev.hellobench.report.CsvReport;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Unit;
import dev.hellobench.text.Json;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The reports of a run of microbenchmarks. Like any report, they depend on the stored run alone.
 */
public final class MicroReports {
  private final MicroRecord record;
  private final List<MicroRow> rows;

  public MicroReports(StoredMicroRun run) {
    this.record = run.record();
    this.rows = MicroRow.of(run);
  }

  /** Each file's content, by its name. */
  public Map<String, String> files() {
    return Map.of(
        "summary.md",
        document().markdown(),
        "summary.csv",
        CsvReport.of(records()),
        "summary.json",
        json());
  }

  public String terminal() {
    return document().terminal();
  }

  private Document document() {
    String caveat = Messages.sentences(List.of(MicroWording.caveat(record), MicroWording.legend()));
    return new Document(
        tr("hellobench microbenchmarks"),
        "",
        List.of(
            Chapter.of(Chapter.Kind.FINDINGS, "", Block.Paragraph.of(caveat)),
            Chapter.of(
                Chapter.Kind.RESULTS,
                "",
                table(),
                Block.Items.of(rows.stream().map(MicroWording::remark).toList())),
            Chapter.conditions(MicroWording.conditions(record))),
        List.of());
  }

  private String json() {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("kind", MicroRecord.KIND);
    document.put("format", MicroRecord.FORMAT);
    document.put("caveat", MicroWording.caveat(record));
    document.put("rows", records());
    document.put("run", record);
    return Json.write(document);
  }

  private Grid table() {
    return Grid.of(
        MicroWording.caption(record, rows),
        rows,
        List.of(
            Column.names(tr("benchmark"), row -> row.benchmark().name()),
            Column.of(tr("wall µs"), MicroReports::wallTimeOrStatus),
            spread(MicroRow::wallMicros),
            median(tr("CPU µs"), MicroRow::cpuMicros),
            spread(MicroRow::cpuMicros),
            median(tr("bytes"), MicroRow::allocatedBytes),
            spread(MicroRow::allocatedBytes)));
  }

  private static String wallTimeOrStatus(MicroRow row) {
    Status status = row.result().status();
    return status == Status.OK
        ? Unit.MICROSECONDS.format(row.wallMicros().median())
        : RowNames.status(status);
  }

  private static Column<MicroRow> median(String heading, Function<MicroRow, MicroRow.Cost> cost) {
    return Column.of(heading, cost.andThen(each -> Unit.NONE.format(each.median())));
  }

  private static Column<MicroRow> spread(Function<MicroRow, MicroRow.Cost> cost) {
    return Column.of(tr("spread"), cost.andThen(each -> Unit.NONE.range(each.low(), each.high())));
  }

  /** The rows as scripts read them, alike in the CSV and the JSON. Unknown is null. */
  private List<Map<String, @Nullable Object>> records() {
    return rows.stream().map(MicroReports::recordOf).toList();
  }

  private static Map<String, @Nullable Object> recordOf(MicroRow row) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    values.put("benchmark", row.benchmark().name());
    values.put("status", row.result().status().label());
    values.put("forks", row.result().forks().size());
    put("wall_us_per_op", row.wallMicros(), values);
    put("cpu_us_per_op", row.cpuMicros(), values);
    put("alloc_bytes_per_op", row.allocatedBytes(), values);
    values.put(
        "spread", row.hasInterval().map(interval -> interval ? "ci95" : "range").orElse(null));
    values.put("operation", row.benchmark().operation().text());
    values.put("reason", row.result().reason().map(Message::text).orElse(null));
    return values;
  }

  private static void put(String key, MicroRow.Cost cost, Map<String, @Nullable Object> values) {
    values.put(key, cost.median().map(Numbers::forScripts).orElse(null));
    values.put(key + "_low", cost.low().map(Numbers::forScripts).orElse(null));
    values.put(key + "_high", cost.high().map(Numbers::forScripts).orElse(null));
  }
}
