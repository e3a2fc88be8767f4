package dev.hellobench.importer;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.report.Column;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A column of the tables of imported results. */
record ImportColumn(String heading, Function<Recording, Optional<? extends Number>> figure) {
  /** Those that the result's kind can have. */
  static List<ImportColumn> of(Recording recording) {
    return recording.gc().isEmpty() ? ofLoad() : ofCollector();
  }

  String cell(Recording recording) {
    return Column.number(figure.apply(recording).map(Number::doubleValue));
  }

  private static List<ImportColumn> ofLoad() {
    return List.of(
        new ImportColumn(tr("requests"), result -> result.load().map(LoadResult::completed)),
        new ImportColumn(tr("ok/s"), Recording::okRps),
        new ImportColumn(tr("reported/s"), Recording::reportedRps),
        new ImportColumn(tr("err %"), result -> result.load().flatMap(LoadResult::errorPercent)),
        new ImportColumn(tr("mean ms"), result -> result.millis(Latency::meanMillis)),
        new ImportColumn("p50 ms", result -> result.millis(Latency::p50Millis)),
        new ImportColumn("p99 ms", result -> result.millis(Latency::p99Millis)),
        new ImportColumn(tr("max ms"), result -> result.millis(Latency::maxMillis)));
  }

  private static List<ImportColumn> ofCollector() {
    return List.of(
        new ImportColumn(
            tr("young GCs"), result -> result.gc().flatMap(GcActivity::youngCollections)),
        new ImportColumn(tr("young GC ms"), result -> millis(result, GcActivity::youngSeconds)),
        new ImportColumn(
            tr("full GCs"), result -> result.gc().flatMap(GcActivity::fullCollections)),
        new ImportColumn(tr("full GC ms"), result -> millis(result, GcActivity::fullSeconds)),
        new ImportColumn(tr("GC pauses"), result -> result.gc().flatMap(GcActivity::pauses)),
        new ImportColumn(tr("GC pause ms"), result -> millis(result, GcActivity::pauseSeconds)));
  }

  static Optional<Double> millis(Recording result, Function<GcActivity, Optional<Double>> seconds) {
    return result.gc().flatMap(seconds).map(value -> 1000 * value);
  }
}
