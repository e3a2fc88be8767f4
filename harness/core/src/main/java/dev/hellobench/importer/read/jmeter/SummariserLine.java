package dev.hellobench.importer.read.jmeter;

import static dev.hellobench.measure.load.tools.PrintedReport.COUNT;
import static dev.hellobench.measure.load.tools.PrintedReport.NUMBER;

import dev.hellobench.importer.read.ImportDiagnosis;
import dev.hellobench.importer.read.SavedLine;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.Line;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.tools.PrintedReport;
import dev.hellobench.text.NumberConvention;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of JMeter's summariser.
 *
 * @param text what the summariser printed, without a log's prefix or a user's remark
 * @param name the summariser's name. A test plan may have several summarisers
 * @param isTotal it counts from the start of the run (=), not from the line before (+)
 * @param activeThreads only in the line of an interval
 */
record SummariserLine(
    int number,
    String text,
    String name,
    boolean isTotal,
    long samples,
    double seconds,
    Optional<Double> rate,
    long errors,
    Latency latency,
    Optional<Long> activeThreads,
    List<Warning> doubts) {
  private static final Pattern START =
      Pattern.compile(
          "([\\p{L}\\p{N}_]*+)\\h*+([+=])\\h*+(?="
              + COUNT
              + "\\h+in\\h+[0-9][^=]*=[^/]*/s\\h*Avg:)");
  private static final Pattern END =
      Pattern.compile(
          "Err:[^(]*+\\([0-9.,%]*+\\)?(?:\\h++(?:Active|Started|Finished):\\h*+[0-9]++)*+");

  static boolean isOne(SavedLine line) {
    return line.words().contains("Avg:") && START.matcher(line.words()).find();
  }

  /** Empty if it is cut off. */
  static Optional<SummariserLine> of(Line line, NumberConvention numbers) {
    MatchResult start = START.matcher(line.text()).results().findFirst().orElseThrow();
    Matcher end = END.matcher(line.text());
    if (!end.find(start.end())) {
      return Optional.empty();
    }
    PrintedReport report =
        new PrintedReport(
            List.of(new Line(line.number(), line.text().substring(start.end(), end.end()))),
            numbers);
    Optional<Long> errors = report.count("Err:\\h*" + COUNT + "\\h*\\(");
    Optional<Long> samples = report.count("^" + COUNT);
    Optional<Double> seconds = seconds(report);
    if (errors.isEmpty() || samples.isEmpty() || seconds.isEmpty()) {
      return Optional.empty();
    }
    Latency latency =
        new Latency(
            millis(report, "Avg:"),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            millis(report, "Max:"));
    Optional<Double> rate = report.number("=\\h*" + NUMBER + "/s");
    Optional<Warning> wrongRate =
        rate.map(known -> load(samples.get(), errors.get(), known, latency))
            .flatMap(load -> ImportDiagnosis.wrongRate(report, "=", load, seconds.get(), 1));
    return Optional.of(
        new SummariserLine(
            line.number(),
            line.text().substring(start.start(), end.end()),
            start.group(1),
            start.group(2).equals("="),
            samples.get(),
            seconds.get(),
            rate,
            errors.get(),
            latency,
            report.count("Active:\\h*" + COUNT),
            wrongRate.stream().toList()));
  }

  /** JMeter's summaries count failures without saying of which kind they are. */
  static LoadResult load(long samples, long errors, double rate, Latency latency) {
    return LoadResult.of(samples, Map.of("errors", errors), rate, latency);
  }

  /** Whether both can be totals of one run. Within a run, no count decreases. */
  boolean canFollow(SummariserLine earlier) {
    return samples >= earlier.samples
        && seconds >= earlier.seconds
        && errors >= earlier.errors
        && latency.maxMillis().orElse(0.0) >= earlier.latency.maxMillis().orElse(0.0);
  }

  private static Optional<Double> millis(PrintedReport report, String label) {
    return report.count(label + "\\h*" + COUNT).map(Long::doubleValue);
  }

  /** Before version 3, JMeter wrote 46.2s. */
  private static Optional<Double> seconds(PrintedReport report) {
    return report
        .find("in\\h+([0-9]{1,6}):([0-9]{2}):([0-9]{2})")
        .map(PrintedReport::clockSeconds)
        .or(() -> report.number("in\\h+" + NUMBER + "s"));
  }
}
