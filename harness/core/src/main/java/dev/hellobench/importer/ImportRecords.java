package dev.hellobench.importer;

import dev.hellobench.importer.read.ImportedSetup;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.diagnosis.WarningWording;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.gc.GcActivity;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Imported results as scripts read them. Unknown is null. */
public final class ImportRecords {
  private ImportRecords() {}

  /** The object of {@code import --json}. */
  static Map<String, @Nullable Object> of(Imported result) {
    Recording recording = result.recording();
    ImportedSetup setup = recording.setup();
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
    known.put("reported_rps", recording.reportedRps());
    known.put("ok_rps", recording.okRps());
    known.put("error_pct", load.flatMap(LoadResult::errorPercent));
    known.put("mean_ms", recording.millis(Latency::meanMillis));
    known.put("p50_ms", recording.millis(Latency::p50Millis));
    known.put("p90_ms", recording.millis(Latency::p90Millis));
    known.put("p99_ms", recording.millis(Latency::p99Millis));
    known.put("max_ms", recording.millis(Latency::maxMillis));
    known.put("young_gcs", gc.flatMap(GcActivity::youngCollections));
    known.put("young_gc_s", gc.flatMap(GcActivity::youngSeconds));
    known.put("full_gcs", gc.flatMap(GcActivity::fullCollections));
    known.put("full_gc_s", gc.flatMap(GcActivity::fullSeconds));
    known.put("gc_pauses", gc.flatMap(GcActivity::pauses));
    known.put("gc_pause_s", gc.flatMap(GcActivity::pauseSeconds));
    known.put("errors", load.map(LoadResult::errors));
    known.put(
        "warnings", Optional.of(recording.warnings().stream().map(WarningWording::of).toList()));
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    known.forEach((key, value) -> record.put(key, plain(value)));
    return record;
  }

  /** A row of the summaries: those columns of a live run, and then where the result is from. */
  public static Map<String, @Nullable Object> row(Imported result, Collection<String> columns) {
    Recording recording = result.recording();
    Map<String, @Nullable Object> known = of(result);
    known.put("server", result.name());
    known.put("status", Status.OK.label());
    known.put("rounds", 1);
    known.put("notes", List.of());
    known.put(
        "requests_per_connection",
        plain(recording.setup().keepAlive().filter(kept -> !kept).map(any -> 1)));
    known.put("young_gc_ms", plain(ImportColumn.millis(recording, GcActivity::youngSeconds)));
    known.put("full_gc_ms", plain(ImportColumn.millis(recording, GcActivity::fullSeconds)));
    known.put("gc_pause_ms", plain(ImportColumn.millis(recording, GcActivity::pauseSeconds)));
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    Stream.concat(
            columns.stream(),
            Stream.of("file", "line", "target", "duration_s", "completed", "failed"))
        .forEach(key -> row.put(key, known.get(key)));
    return row;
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
