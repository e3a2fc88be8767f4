package dev.hellobench.ingest;

import static java.util.Objects.requireNonNull;

import dev.hellobench.model.ImportNote;
import dev.hellobench.model.ImportedSetup;
import dev.hellobench.model.Latency;
import dev.hellobench.model.LoadResult;
import dev.hellobench.model.Numeral;
import dev.hellobench.model.Recording;
import dev.hellobench.model.Warning;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A row of JMeter's aggregate or summary report. */
record AggregateRow(int line, Map<AggregateColumn, String> cells) {
  /** On the screen, a low rate is shown for each minute or hour. */
  private static final Map<String, Integer> SECONDS_IN =
      Map.of("", 1, "s", 1, "sec", 1, "min", 60, "hour", 3600);

  String cell(AggregateColumn column) {
    return cells.getOrDefault(column, "");
  }

  boolean hasFigures() {
    return samples().isPresent()
        && errorNumeral().value().isPresent()
        && rateNumeral().value().isPresent()
        && SECONDS_IN.containsKey(rateUnit());
  }

  boolean isTotal() {
    return AggregateColumn.isTotal(cell(AggregateColumn.LABEL));
  }

  /** With these warnings about its table, which lies between those lines. */
  Recording recording(
      int firstLine, int lastLine, Optional<String> target, List<Warning> ofTheTable) {
    List<Warning> notes = new ArrayList<>(ofTheTable);
    long samples = samples().orElseThrow();
    // JMeter prints the rate with five decimals, but a spreadsheet may have dropped two.
    boolean hasDecimalCommas = cell(AggregateColumn.ERRORS).contains(",");
    Numeral printed = rateNumeral();
    double amount = (hasDecimalCommas ? printed.withDecimals() : printed.value()).orElseThrow();
    if (printed.isAmbiguous() && (hasDecimalCommas || printed.text().contains(","))) {
      notes.add(ambiguous(printed, amount));
    }
    double rate = amount / requireNonNull(SECONDS_IN.get(rateUnit()));
    Latency latency =
        new Latency(
            millis(AggregateColumn.MEAN, notes),
            millis(AggregateColumn.P50, notes),
            millis(AggregateColumn.P90, notes),
            millis(AggregateColumn.P99, notes),
            millis(AggregateColumn.MAX, notes));
    LoadResult load = SummariserLine.load(samples, failures(samples, notes), rate, latency);
    ImportedSetup setup =
        ImportedSetup.of(
            target,
            Optional.empty(),
            Optional.of(samples / rate).filter(seconds -> rate > 0 && seconds > 0));
    return new Recording(
        "jmeter", firstLine, lastLine, setup, Optional.of(load), true, Optional.empty(), notes);
  }

  /** The table has only their share: as a percentage, or as a fraction in old versions. */
  private long failures(long samples, List<Warning> notes) {
    Numeral printed = errorNumeral();
    double value = printed.withDecimals().orElseThrow();
    boolean hasSign = cell(AggregateColumn.ERRORS).endsWith("%");
    double whole = hasSign || value > 1 ? 100 : 1;
    if (!hasSign && value > 0) {
      notes.add(
          ImportNote.AMBIGUOUS_NUMBER.with(
              Map.of(
                  "line",
                  line,
                  "text",
                  printed.text(),
                  "taken",
                  new BigDecimal(100 * value / whole, MathContext.DECIMAL32)
                          .stripTrailingZeros()
                          .toPlainString()
                      + "%")));
    }
    int decimals = printed.text().replaceFirst("^[0-9]*[.,]?", "").length();
    if (value > 0 && samples / whole > Math.pow(10, decimals)) {
      notes.add(
          ImportNote.FAILURES_FROM_PERCENT.with(
              Map.of("line", line, "text", cell(AggregateColumn.ERRORS))));
    }
    return Math.min(samples, Math.round(samples * value / whole));
  }

  private Warning ambiguous(Numeral numeral, double taken) {
    return ImportNote.AMBIGUOUS_NUMBER.with(
        Map.of("line", line, "text", numeral.text(), "taken", taken));
  }

  /** Whole in the reports, and with two decimals in the dashboard; never with three. */
  private Optional<Double> millis(AggregateColumn column, List<Warning> notes) {
    Numeral numeral = new Numeral(cell(column).replaceFirst("ms$", ""));
    if (samples().orElseThrow() == 0) {
      return Optional.empty();
    }
    Optional<Double> millis = numeral.whole().map(Long::doubleValue).or(numeral::value);
    if (millis.isEmpty() && !numeral.text().isEmpty()) {
      notes.add(ImportNote.NO_NUMBER.with(Map.of("line", line, "text", cell(column))));
    }
    return millis;
  }

  private Optional<Long> samples() {
    return new Numeral(cell(AggregateColumn.SAMPLES)).whole();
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
