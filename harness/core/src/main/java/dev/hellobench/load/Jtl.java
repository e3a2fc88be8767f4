package dev.hellobench.load;

import dev.hellobench.model.Latency;
import dev.hellobench.model.LoadResult;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.HdrHistogram.Histogram;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Sums up a JTL file, JMeter's CSV with a row for each request, without keeping the rows.
 *
 * <p>As in JMeter's own reports, failed requests count towards the rate and the latencies. Times
 * are whole milliseconds, so a latency of 0 is a quick answer and not a missing figure.
 */
public final class Jtl {
  // A file that was cut off may end inside quotes.
  private static final CSVFormat FORMAT = CSVFormat.DEFAULT.builder().setLenientEof(true).get();

  /** The first columns of a file that has no header. */
  private static final List<String> USUAL_COLUMNS =
      List.of(
          "timeStamp",
          "elapsed",
          "label",
          "responseCode",
          "responseMessage",
          "threadName",
          "dataType",
          "success");

  private static final Pattern WHOLE_NUMBER = Pattern.compile("[0-9]{1,15}");
  private static final Pattern NO_CONNECTION =
      Pattern.compile(
          "ConnectException|ConnectTimeout|BindException|NoRouteToHost|UnknownHost|SSLHandshake"
              + "|(?i:connect timed out)|Too many open files");

  // Enough to keep every millisecond apart for over four minutes.
  private static final int SIGNIFICANT_DIGITS = 5;

  private final List<String> columns;
  private final Histogram millis = new Histogram(SIGNIFICANT_DIGITS);
  private final Map<String, Long> errors = new HashMap<>();
  private long firstStartMillis = Long.MAX_VALUE;
  private long lastEndMillis;

  private Jtl(List<String> columns) throws UnreadableOutputException {
    for (String needed : List.of("timeStamp", "elapsed", "success")) {
      if (!columns.contains(needed)) {
        throw new UnreadableOutputException("it has no '" + needed + "' column");
      }
    }
    this.columns = columns;
  }

  public static LoadResult read(Reader text) throws IOException, UnreadableOutputException {
    try (CSVParser parser = FORMAT.parse(text)) {
      return read(parser.iterator());
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw new UnreadableOutputException("it is not CSV");
      }
      throw e.getCause();
    }
  }

  private static LoadResult read(Iterator<CSVRecord> rows) throws UnreadableOutputException {
    if (!rows.hasNext()) {
      throw new UnreadableOutputException("it has no samples");
    }
    CSVRecord first = rows.next();
    boolean hasHeader = !isWholeNumber(first.get(0));
    Jtl samples = new Jtl(hasHeader ? first.toList() : USUAL_COLUMNS);
    if (!hasHeader) {
      samples.add(first, !rows.hasNext());
    }
    while (rows.hasNext()) {
      CSVRecord row = rows.next();
      samples.add(row, !rows.hasNext());
    }
    return samples.result();
  }

  private void add(CSVRecord row, boolean isLast) throws UnreadableOutputException {
    String start = cell(row, "timeStamp");
    String elapsed = cell(row, "elapsed");
    String success = cell(row, "success");
    boolean failed = success.equals("false");
    if (!isWholeNumber(start) || !isWholeNumber(elapsed) || !(failed || success.equals("true"))) {
      if (isLast) {
        return; // JMeter was stopped while it wrote this row.
      }
      throw new UnreadableOutputException(
          "row " + row.getRecordNumber() + " is not a sample with its times in milliseconds");
    }
    long startMillis = Long.parseLong(start);
    long elapsedMillis = Long.parseLong(elapsed);
    millis.recordValue(elapsedMillis);
    // Rows are written as requests end, so the first row need not be the first to start.
    firstStartMillis = Math.min(firstStartMillis, startMillis);
    lastEndMillis = Math.max(lastEndMillis, startMillis + elapsedMillis);
    if (failed) {
      errors.merge(
          errorKind(cell(row, "responseCode"), cell(row, "responseMessage")), 1L, Long::sum);
    }
  }

  private String cell(CSVRecord row, String column) {
    int index = columns.indexOf(column);
    return index >= 0 && index < row.size() ? row.get(index) : "";
  }

  private static boolean isWholeNumber(String text) {
    return WHOLE_NUMBER.matcher(text).matches();
  }

  /** Where there was no answer, the code names the exception. */
  private static String errorKind(String code, String message) {
    if (!code.startsWith("Non HTTP")) {
      // With the right status, only an assertion can have failed.
      return code.equals("200") ? "body" : "status";
    }
    if (NO_CONNECTION.matcher(code + " " + message).find()) {
      return "connect";
    }
    return code.contains("Timeout") ? "timeout" : "reset";
  }

  private LoadResult result() throws UnreadableOutputException {
    long samples = millis.getTotalCount();
    if (samples == 0) {
      throw new UnreadableOutputException("it has no samples");
    }
    long failed = errors.values().stream().mapToLong(Long::longValue).sum();
    double seconds = Math.max(1, lastEndMillis - firstStartMillis) / 1e3;
    Latency latency =
        new Latency(
            Optional.of(millis.getMean()),
            percentile(50),
            percentile(90),
            percentile(99),
            percentile(100));
    return new LoadResult(
        samples, samples - failed, failed, failed, samples, errors, samples / seconds, latency);
  }

  private Optional<Double> percentile(int percent) {
    return Optional.of((double) millis.getValueAtPercentile(percent));
  }
}
