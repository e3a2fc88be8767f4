package dev.hellobench.micro;

import static dev.hellobench.text.Messages.tr;
import static dev.hellobench.text.Messages.trFinished;

import dev.hellobench.measure.Status;
import dev.hellobench.render.Markdown;
import dev.hellobench.render.TerminalGrid;
import dev.hellobench.render.TerminalText;
import dev.hellobench.report.Column;
import dev.hellobench.report.CsvReport;
import dev.hellobench.report.RowNames;
import dev.hellobench.text.Json;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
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
        "summary.md", markdown(), "summary.csv", CsvReport.of(records()), "summary.json", json());
  }

  public String terminal() {
    return new StringJoiner("\n\n", "", "\n")
        .add(TerminalText.paragraphs(MicroWording.conditions(record)))
        .add(
            MicroWording.caption(record, rows)
                + "\n"
                + TerminalGrid.align(grid(tr("us"), name -> name), 0))
        .add(TerminalText.paragraphs(remarks()))
        .add(TerminalText.wrap(caveatAndLegend(), ""))
        .toString();
  }

  private String markdown() {
    return new StringJoiner("\n\n", "", "\n")
        .add("# " + tr("hellobench microbenchmarks"))
        .add(caveatAndLegend())
        .add(Markdown.bullets(MicroWording.conditions(record)))
        .add("**" + MicroWording.caption(record, rows) + "**")
        .add(Markdown.table(grid(tr("µs"), Markdown::escape), 0))
        .add(Markdown.bullets(remarks()))
        .toString();
  }

  private String caveatAndLegend() {
    return Messages.sentences(List.of(MicroWording.caveat(record), MicroWording.legend()));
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

  private List<String> remarks() {
    return rows.stream().map(MicroWording::remark).toList();
  }

  private List<List<String>> grid(String micros, UnaryOperator<String> escape) {
    List<List<String>> grid = new ArrayList<>();
    grid.add(
        List.of(
            tr("benchmark"),
            tr("wall {0}", micros),
            tr("spread"),
            "CPU " + micros,
            tr("spread"),
            tr("bytes"),
            tr("spread")));
    for (MicroRow row : rows) {
      List<String> cells = new ArrayList<>(List.of(escape.apply(row.benchmark().name())));
      for (MicroRow.Cost cost : List.of(row.wallMicros(), row.cpuMicros(), row.allocatedBytes())) {
        cells.add(Column.number(cost.median()));
        cells.add(
            cost.low().isEmpty()
                ? Column.MISSING
                : tr("{0} to {1}", Column.number(cost.low()), Column.number(cost.high())));
      }
      if (row.result().status() != Status.OK) {
        cells.set(1, RowNames.status(row.result().status()));
      }
      grid.add(cells);
    }
    return grid;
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
    values.put("operation", trFinished(row.benchmark().operation()));
    values.put("reason", row.result().reason().map(Messages::trFinished).orElse(null));
    return values;
  }

  private static void put(String key, MicroRow.Cost cost, Map<String, @Nullable Object> values) {
    values.put(key, cost.median().map(Numbers::forScripts).orElse(null));
    values.put(key + "_low", cost.low().map(Numbers::forScripts).orElse(null));
    values.put(key + "_high", cost.high().map(Numbers::forScripts).orElse(null));
  }
}
