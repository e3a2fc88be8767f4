package dev.hellobench.micro;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.Status;
import dev.hellobench.micro.MicroFolder.StoredMicroRun;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Column;
import dev.hellobench.render.Document;
import dev.hellobench.render.Grid;
import dev.hellobench.report.Counts;
import dev.hellobench.report.MachineWording;
import dev.hellobench.report.ReportFiles;
import dev.hellobench.report.RowNames;
import dev.hellobench.results.Unit;
import dev.hellobench.stats.Medians;
import dev.hellobench.stats.Spread;
import dev.hellobench.text.Durations;
import dev.hellobench.text.Json;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    String markdown = document().markdown();
    return Map.of(
        "summary.md", markdown, "summary.csv", ReportFiles.csv(records()), "summary.json", json());
  }

  public String terminal() {
    return document().terminal();
  }

  private Document document() {
    String caveat = Messages.sentences(List.of(caveat(), legend()));
    return new Document(
        tr("hellobench microbenchmarks"),
        "",
        List.of(
            Chapter.of(Chapter.Kind.FINDINGS, "", Block.Paragraph.of(caveat)),
            Chapter.of(
                Chapter.Kind.RESULTS,
                "",
                table(),
                Block.Items.of(rows.stream().map(MicroReports::remark).toList())),
            Chapter.conditions(conditions())),
        List.of());
  }

  private String json() {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("kind", MicroRecord.KIND);
    document.put("format", MicroRecord.FORMAT);
    document.put("caveat", caveat());
    document.put("rows", records());
    document.put("run", record);
    return Json.write(document);
  }

  private Grid table() {
    return Grid.of(
        caption(),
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

  private static String legend() {
    return tr(
        "CPU time is that of the whole process, in user code and in the kernel. Bytes are the heap"
            + " allocations of all threads, without the stacks of platform threads. Waiting for"
            + " another thread includes up to two wake-ups, which a busy server often avoids."
            + " Ending a thread counts as CPU time, but not always as wall time.");
  }

  private String caveat() {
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

  private List<String> conditions() {
    MicroTiming timing = record.timing();

    List<String> lines =
        new ArrayList<>(
            List.of(
                tr(
                    "Run: microbenchmarks, preset {0}, in each fork {1} warm-up and {2} of {3} s,"
                        + " started {4}",
                    record.preset().label(),
                    timing.warmUpIterations(),
                    Counts.measuredIterations(timing.iterations()),
                    Numbers.forPeople(Durations.inSeconds(timing.iteration())),
                    record.started()),
                MachineWording.machine(record.machine(), Optional.empty()),
                MachineWording.java(record.jdk(), record.jvmFlags()),
                MachineWording.versions(List.of(record.libraries()), record.commit())));
    record.inheritedJvmOptions().map(MachineWording::removedOptions).ifPresent(lines::add);
    return lines;
  }

  private String caption() {
    Message forks = Counts.forks(record.timing().forks());
    Optional<Boolean> interval =
        rows.stream().flatMap(row -> row.hasInterval().stream()).findFirst();
    if (interval.isEmpty()) {
      return tr("The cost of one operation ({0}; the spread is unknown)", forks);
    }
    return interval.get()
        ? tr("The cost of one operation ({0}; the spread is the median's 95% interval)", forks)
        : tr(
            "The cost of one operation ({0}, too few for an interval; the spread is their range)",
            forks);
  }

  /** What the row's operation is, or why it has no figures. */
  private static String remark(MicroRow row) {
    Optional<String> obstacle =
        row.result().reason().map(reason -> RowNames.status(row.result().status(), reason));
    return tr("{0}: {1}", row.benchmark().name(), obstacle.orElseGet(() -> operation(row)));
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

  /** A microbenchmark's line in the table: each cost of one operation, over the forks. */
  private record MicroRow(MicroBenchmark benchmark, MicroResult result) {

    /** The median of the forks and their {@link Spread}. What is unknown is empty. */
    record Cost(Optional<Double> median, Optional<Double> low, Optional<Double> high) {}

    /** A row for each benchmark that was asked for, even one without a result. */
    static List<MicroRow> of(StoredMicroRun run) {
      return run.record().benchmarks().stream()
          .map(benchmark -> new MicroRow(benchmark, resultOf(benchmark.name(), run)))
          .toList();
    }

    Cost wallMicros() {
      return cost(fork -> Optional.of(fork.wallMicros()));
    }

    Cost cpuMicros() {
      return cost(MicroResult.Fork::cpuMicros);
    }

    Cost allocatedBytes() {
      return cost(MicroResult.Fork::allocatedBytes);
    }

    /** Whether the spread is a 95% interval, or else a range. Empty if there is none. */
    Optional<Boolean> hasInterval() {
      return Spread.of(result.forks().stream().map(MicroResult.Fork::wallMicros).toList())
          .map(Spread::isInterval);
    }

    private Cost cost(Function<MicroResult.Fork, Optional<Double>> figure) {
      List<Double> known = result.forks().stream().map(figure).flatMap(Optional::stream).toList();
      // A figure that some forks lack is left out, as the table states the number of forks.
      List<Double> values = known.size() == result.forks().size() ? known : List.of();
      Optional<Spread> spread = Spread.of(values);
      return new Cost(Medians.of(values), spread.map(Spread::low), spread.map(Spread::high));
    }

    private static MicroResult resultOf(String name, StoredMicroRun run) {
      return run.results().stream()
          .filter(result -> result.benchmark().equals(name))
          .findFirst()
          .orElseGet(
              () -> MicroResult.skipped(name, Message.of("the run ended before it was measured.")));
    }
  }
}
