package dev.hellobench.generator;

import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.HdrHistogram.Histogram;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** Writes a result as one line of ASCII. docs/generator.md describes its keys. */
final class LoadResultJson {
  private static final JsonFactory FACTORY =
      JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  private final JsonGenerator json;

  private LoadResultJson(JsonGenerator json) {
    this.json = json;
  }

  static String write(LoadResult result) {
    return object(
        writer -> {
          writer.counts(result.totals());
          writer.rates(result);
          writer.latency(result.totals().latencyMicros);
          writer.okLatency(result.totals().okLatencyMicros);
          writer.array("seconds", result.seconds(), writer::second);
          writer.breakdown(result);
        });
  }

  static String write(Timeline.Second second) {
    return object(writer -> writer.second(second));
  }

  private static String object(Consumer<LoadResultJson> content) {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), line)) {
      json.writeStartObject();
      content.accept(new LoadResultJson(json));
      json.writeEndObject();
    }
    return line.toString();
  }

  private void counts(Totals totals) {
    json.writeStringProperty("tool", "builtin")
        .writeNumberProperty("sent", totals.sent)
        .writeNumberProperty("completed", totals.completed)
        .writeNumberProperty("ok", totals.ok)
        .writeNumberProperty("failed", totals.failed())
        .writeNumberProperty("connections_opened", totals.connectionsOpened);
    json.writeObjectPropertyStart("errors");
    for (ErrorKind kind : ErrorKind.values()) {
      json.writeNumberProperty(kind.key(), totals.errors.getOrDefault(kind, 0L));
    }
    json.writeEndObject().writeObjectPropertyStart("first_errors");
    totals.firstErrors.forEach((kind, reason) -> json.writeStringProperty(kind.key(), reason));
    json.writeEndObject();
    json.writeObjectPropertyStart("statuses");
    totals.statuses.forEach((status, count) -> json.writeNumberProperty(status.toString(), count));
    json.writeEndObject();
    waiting("unanswered", totals.unanswered);
    waiting("never_served", totals.neverServed);
  }

  private void waiting(String name, Waiting waiting) {
    json.writeObjectPropertyStart(name).writeNumberProperty("count", waiting.count());
    millis("longest_wait_ms", waiting.longestNanos() / 1000, waiting.count() > 0);
    json.writeEndObject();
  }

  private void rates(LoadResult result) {
    Totals totals = result.totals();
    double seconds = result.load().duration().toNanos() / 1e9;
    Optional<Integer> rate = result.load().rate();
    // In an open loop, a late response is one that the server did not keep up with.
    json.writeNumberProperty(
            "reported_rps",
            rate.isPresent() ? totals.completedInTime / seconds : totals.completedRps)
        .writeNumberProperty("ok_rps", rate.isPresent() ? totals.okInTime / seconds : totals.okRps)
        .writeNumberProperty("sent_rps", totals.sentInTime / seconds)
        .writeName("offered_rps");
    rate.ifPresentOrElse(json::writeNumber, json::writeNull);
    millis("lag_p99_ms", totals.lagMicros.getValueAtPercentile(99), rate.isPresent());
    double workingNanos = Math.max(0, result.cpu().toNanos() - totals.pollingNanos);
    json.writeNumberProperty("busy_cores", workingNanos / 1e9 / seconds)
        .writeNumberProperty("live_heap_bytes", result.liveHeapBytes());
  }

  private void latency(Histogram micros) {
    boolean any = micros.getTotalCount() > 0;
    millis("mean_ms", Math.round(micros.getMean()), any);
    millis("min_ms", micros.getMinValue(), any);
    millis("p50_ms", micros.getValueAtPercentile(50), any);
    millis("p90_ms", micros.getValueAtPercentile(90), any);
    millis("p99_ms", micros.getValueAtPercentile(99), any);
    millis("max_ms", micros.getMaxValue(), any);
    histogram("histogram", micros);
  }

  private void okLatency(Histogram micros) {
    boolean any = micros.getTotalCount() > 0;
    millis("ok_p50_ms", micros.getValueAtPercentile(50), any);
    millis("ok_p99_ms", micros.getValueAtPercentile(99), any);
    histogram("ok_histogram", micros);
  }

  private void histogram(String name, Histogram micros) {
    ByteBuffer encoded = ByteBuffer.allocate(micros.getNeededByteBufferCapacity());
    int length = micros.encodeIntoCompressedByteBuffer(encoded);
    json.writeStringProperty(
        name, Base64.getEncoder().encodeToString(Arrays.copyOf(encoded.array(), length)));
  }

  private void second(Timeline.Second second) {
    json.writeNumberProperty("ok", second.ok()).writeNumberProperty("failed", second.failed());
    millis("p50_ms", second.p50Micros(), second.samples() > 0);
    millis("p99_ms", second.p99Micros(), second.samples() > 0);
    millis("max_ms", second.maxMicros(), second.samples() > 0);
  }

  private void breakdown(LoadResult result) {
    Breakdown breakdown = result.breakdown();
    if (!breakdown.kinds.isEmpty()) {
      array(
          "kinds",
          breakdown.kinds,
          kind -> {
            group(kind);
            histogram("histogram", kind.latencyMicros);
          });
    }
    if (result.load().phased()) {
      json.writeObjectPropertyStart("phased")
          .writeNumberProperty("most_in_flight", result.totals().mostInFlight)
          .writeNumberProperty("window_ms", breakdown.windowNanos / 1_000_000);
      array("windows", breakdown.windows, this::group);
      json.writeEndObject();
    }
  }

  private void group(Breakdown.Group group) {
    long requests = group.latencyMicros.getTotalCount();
    json.writeNumberProperty("requests", requests).writeNumberProperty("failed", group.failed);
    millis("p99_ms", group.latencyMicros.getValueAtPercentile(99), requests > 0);
  }

  private <T> void array(String name, List<T> items, Consumer<T> content) {
    json.writeArrayPropertyStart(name);
    for (T item : items) {
      json.writeStartObject();
      content.accept(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void millis(String name, long micros, boolean known) {
    if (known) {
      json.writeNumberProperty(name, micros / 1e3);
    } else {
      json.writeNullProperty(name);
    }
  }
}
