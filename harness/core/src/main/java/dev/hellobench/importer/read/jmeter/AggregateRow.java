package dev.hellobench.importer.read.jmeter;

import static java.util.Objects.requireNonNull;

import dev.hellobench.importer.read.FoundResults.NoResultException;
import dev.hellobench.importer.read.ImportNote;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.secret.Masking;
import dev.hellobench.text.Message;
import dev.hellobench.text.NumberConvention;
import dev.hellobench.text.Numeral;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A row of JMeter's aggregate or summary report.
 *
 * @param all every cell, including those of columns that are not read
 */
record AggregateRow(int line, Map<AggregateColumn, Integer> places, List<String> all) {
  /** On the screen, a low rate is shown per minute or per hour. */
  private static final Map<String, Integer> SECONDS_IN =
      Map.of("", 1, "s", 1, "sec", 1, "min", 60, "hour", 3600);

  String cell(AggregateColumn column) {
    return Optional.ofNullable(places.get(column)).map(all::get).orElse("");
  }

  boolean hasFigures() {
    return sampleNumeral().whole().isPresent()
        && errorNumeral().value().isPresent()
        && rateNumeral().value().isPresent()
        && SECONDS_IN.containsKey(rateUnit());
  }

  boolean hasSamplesOf(AggregateRow other) {
    return sampleNumeral().whole().equals(other.sampleNumeral().whole());
  }

  boolean isTotal() {
    return AggregateColumn.isTotal(cell(AggregateColumn.LABEL));
  }

  /** Whether a cell holds a number, with or without a unit. */
  static boolean isFigure(String cell) {
    return numeral(cell).value().isPresent();
  }

  private static Numeral numeral(String cell) {
    return new Numeral(cell.replaceFirst("(?:%|ms|/(?:s|sec|min|hour))$", ""));
  }

  /** Passes on its numbers, which help to find the table's decimal mark. */
  void showTo(NumberConvention numbers) {
    IntStream.range(0, all.size())
        .filter(place -> place != places.getOrDefault(AggregateColumn.LABEL, 0))
        .forEach(place -> numbers.see(numeral(all.get(place))));
    numbers.seeCount(sampleNumeral());
    numbers.seePercentage(errorNumeral());
    Numeral max = numeral(cell(AggregateColumn.MAX));
    numbers.expectWhole(max);
    numeral(cell(AggregateColumn.MEAN))
        .withDecimals()
        .ifPresent(mean -> numbers.seeAtLeast(max, mean));
  }

  /** A share over 1 can only be a percentage. */
  boolean showsPercentages() {
    return cell(AggregateColumn.ERRORS).endsWith("%") || share() > 1;
  }

  /**
   * What is known of the table around a row.
   *
   * @param wholeShare the error column's value if all samples failed: 100 or 1
   */
  record Context(NumberConvention numbers, Optional<Integer> wholeShare, List<Warning> notes) {}

  /** This row as a result that covers those lines of the text. */
  Recording recording(int firstLine, int lastLine, Optional<String> target, Context table)
      throws NoResultException {
    List<Warning> notes = new ArrayList<>(table.notes());
    NumberConvention numbers = table.numbers();
    long samples = samples(numbers);
    double amount = numbers.value(rateNumeral(), line).orElseThrow();
    double rate = amount / requireNonNull(SECONDS_IN.get(rateUnit()));
    Latency latency =
        new Latency(
            millis(AggregateColumn.MEAN, numbers, notes),
            millis(AggregateColumn.P50, numbers, notes),
            millis(AggregateColumn.P90, numbers, notes),
            millis(AggregateColumn.P99, numbers, notes),
            millis(AggregateColumn.MAX, numbers, notes));
    long failures = failures(samples, wholeShare(samples, table), notes);
    LoadResult load = SummariserLine.load(samples, failures, rate, latency);
    Optional<Double> seconds = Optional.of(samples / rate).filter(time -> rate > 0 && time > 0);
    Recording.Setup setup = Recording.Setup.of(target, Optional.empty(), seconds);
    return Recording.ofLoad("jmeter", firstLine, lastLine, setup, load, true, notes);
  }

  /** JMeter writes a percentage, but old versions and spreadsheets write a fraction. */
  private int wholeShare(long samples, Context table) throws NoResultException {
    if (showsPercentages() || share() == 0 || samples == 0) {
      return 100;
    }
    if (table.wholeShare().isPresent()) {
      return table.wholeShare().get();
    }
    if (isShareOf(samples, 1) != isShareOf(samples, 100)) {
      return isShareOf(samples, 1) ? 1 : 100;
    }
    throw new NoResultException(
        line,
        Message.of(
            "the error rate '{0}' may be a fraction or a percentage. Write it as a percentage, with"
                + " the % sign.",
            errorNumeral().text()));
  }

  /** Whether some whole number of failures gives the printed share. */
  private boolean isShareOf(long samples, int whole) {
    double nearest = Math.rint(samples * share() / whole) * whole / samples;
    return Math.abs(nearest - share()) <= Math.max(shareStep() / 2, 1e-12);
  }

  /** Works out the number of failures, because the table has only the error rate. */
  private long failures(long samples, int whole, List<Warning> notes) {
    if (share() > 0 && samples * shareStep() > whole) {
      notes.add(
          ImportNote.FAILURES_FROM_PERCENT.with(
              Map.of("line", line, "text", cell(AggregateColumn.ERRORS))));
    }
    return Math.min(samples, Math.round(samples * share() / whole));
  }

  private double share() {
    return errorNumeral().withDecimals().orElseThrow();
  }

  /** The value of the share's last digit. */
  private double shareStep() {
    return Math.pow(10, -errorNumeral().text().replaceFirst("^[0-9]*[.,]?", "").length());
  }

  private Optional<Double> millis(
      AggregateColumn column, NumberConvention numbers, List<Warning> notes) {
    Numeral numeral = new Numeral(cell(column).replaceFirst("ms$", ""));
    Optional<Double> millis = numbers.value(numeral, line);
    if (millis.isEmpty() && !numeral.text().isEmpty()) {
      notes.add(
          ImportNote.NO_NUMBER.with(
              Map.of("line", line, "text", Message.verbatim(Masking.text(cell(column))))));
    }
    return millis;
  }

  /** A spreadsheet may show twelve as 12.000, but a count of 12.345 must be 12345. */
  private long samples(NumberConvention numbers) {
    Numeral count = sampleNumeral();
    return count.text().endsWith("000")
        ? Math.round(numbers.value(count, line).orElseThrow())
        : count.whole().orElseThrow();
  }

  private Numeral sampleNumeral() {
    return new Numeral(cell(AggregateColumn.SAMPLES));
  }

  private Numeral errorNumeral() {
    return new Numeral(cell(AggregateColumn.ERRORS).replace("%", ""));
  }

  private Numeral rateNumeral() {
    return new Numeral(cell(AggregateColumn.RATE).replaceFirst("/.*", ""));
  }

  private String rateUnit() {
    return cell(AggregateColumn.RATE).replaceFirst("^[^/]*/?", "");
  }
}
