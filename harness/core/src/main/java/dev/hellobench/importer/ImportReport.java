package dev.hellobench.importer;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import dev.hellobench.importer.read.ImportNote;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.report.ReportFiles;
import dev.hellobench.report.RowKeys;
import dev.hellobench.results.Figure;
import dev.hellobench.results.store.RawFile;
import dev.hellobench.text.Json;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The reports of imported results. */
public record ImportReport(List<Imported> results) {
  private static final List<Figure> OF_A_LOAD =
      List.of(
          Figure.REPORTED_RPS,
          Figure.OK_RPS,
          Figure.ERROR_PCT,
          Figure.MEAN_MS,
          Figure.P50_MS,
          Figure.P90_MS,
          Figure.P99_MS,
          Figure.MAX_MS);

  public static String caveat() {
    return tr(
        "Imported: each result was recorded elsewhere, once, on a machine and a server that are"
            + " unknown here. So there are no ranks and no intervals, and you can compare two"
            + " results only if you know that their setups were the same.");
  }

  public String terminal() {
    return results.isEmpty() ? "" : new ImportDocument(results, Map.of()).compose().terminal();
  }

  /** A line for each result. */
  public String json() {
    return results.stream().map(ImportReport::object).map(Json::line).collect(joining());
  }

  /** The files of an import's folder. The page shows each result's raw output. */
  public ReportFiles files(ImportRecord record, Map<Trial, List<RawFile>> rawOutput) {
    List<Map<String, @Nullable Object>> rows = results.stream().map(ImportReport::row).toList();
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("format", ImportRecord.FORMAT);
    json.put("caveat", caveat());
    json.put("claims", List.of());
    json.put("rows", rows);
    json.put("run", run(record));
    return new ReportFiles(new ImportDocument(results, rawOutput).compose(), rows, json);
  }

  /** The object of {@code import --json}. Unknown is null. */
  private static Map<String, @Nullable Object> object(Imported result) {
    Recording recording = result.recording();
    Recording.Setup setup = recording.setup();
    Optional<LoadResult> load = recording.load();
    Optional<GcActivity> gc = recording.gc();
    Map<String, Optional<?>> known = new LinkedHashMap<>();
    known.put("tool", Optional.of(recording.tool()));
    known.put("file", Optional.of(result.file()));
    known.put("line", Optional.of(recording.line()));
    known.put("target", setup.target());
    known.put("connections", setup.connections());
    known.put("connections_reused", setup.keepAlive());
    known.put("offered_rps", setup.rate());
    known.put("duration_s", setup.seconds());
    known.put("completed", load.map(LoadResult::completed));
    known.put("ok", load.map(LoadResult::ok));
    known.put("failed", load.map(LoadResult::failed));
    OF_A_LOAD.forEach(figure -> known.put(figure.key(), figure.of(result.readings())));
    known.put("young_gcs", gc.flatMap(GcActivity::youngCollections));
    known.put("young_gc_s", gc.flatMap(GcActivity::youngSeconds));
    known.put("full_gcs", gc.flatMap(GcActivity::fullCollections));
    known.put("full_gc_s", gc.flatMap(GcActivity::fullSeconds));
    known.put("gc_pauses", gc.flatMap(GcActivity::pauses));
    known.put("gc_pause_s", gc.flatMap(GcActivity::pauseSeconds));
    if (recording.tool().equals(Recording.GC_LOG)) {
      known.put(Figure.MAX_MS.key(), Figure.GC_PAUSE_MAX_MS.of(result.readings()));
      Stream.of(Figure.GC_PAUSE_P50_MS, Figure.GC_PAUSE_P99_MS, Figure.ALLOCATION_STALLS)
          .forEach(figure -> known.put(figure.key(), figure.of(result.readings())));
    }
    known.put("errors", load.map(LoadResult::errors));
    known.put(
        "warnings", Optional.of(recording.warnings().stream().map(ImportNote::text).toList()));
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    known.forEach((key, value) -> record.put(key, plain(value)));
    return record;
  }

  /** A row of the summaries: the columns of a run, and then where the result is from. */
  static Map<String, @Nullable Object> row(Imported result) {
    Map<String, @Nullable Object> known = object(result);
    for (Figure figure : Figure.values()) {
      known.putIfAbsent(figure.key(), plain(figure.of(result.readings())));
    }
    known.put("server", result.name());
    known.put("status", Status.OK.label());
    known.put("rounds", 1);
    known.put("notes", List.of());
    known.put(
        Figure.REQUESTS_PER_CONNECTION.key(),
        plain(result.recording().setup().keepAlive().filter(kept -> !kept).map(any -> 1)));
    return RowKeys.inOrder(
        known, List.of("file", "line", "target", "duration_s", "completed", "failed"));
  }

  /**
   * The object {@code run} in {@code summary.json}. Scripts expect the keys that a measured run
   * has.
   */
  private static Map<String, Object> run(ImportRecord record) {
    Map<String, Object> run = new LinkedHashMap<>();
    run.put("format", record.format());
    run.put("started", record.started());
    run.put("arguments", record.arguments());
    run.put("commit", Optional.empty());
    run.put("jdks", Map.of());
    run.put("jvm_flags", List.of());
    run.put("pinning", Optional.empty());
    run.put("tools", Map.of());
    run.put("libraries", record.libraries());
    run.put("language", record.language());
    run.put("imported", true);
    return run;
  }

  /** Ten digits keep all that a tool prints, and drop the noise of floating point. */
  private static @Nullable Object plain(Optional<?> value) {
    return value
        .<Object>map(
            known ->
                known instanceof Double number
                    ? new BigDecimal(number, new MathContext(10)).stripTrailingZeros()
                    : known)
        .orElse(null);
  }
}
