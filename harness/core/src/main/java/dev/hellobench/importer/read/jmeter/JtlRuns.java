package dev.hellobench.importer.read.jmeter;

import dev.hellobench.importer.read.ImportNote;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.jmeter.JtlSample;
import dev.hellobench.measure.load.jmeter.JtlTally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Splits the samples of a user's JTL into runs, because JMeter appends each run to the same file.
 * Rows of transactions are counted apart, because they only sum up other rows.
 */
final class JtlRuns {
  private final List<Recording> ended = new ArrayList<>();
  private JtlTally requests = new JtlTally();
  private JtlTally transactions = new JtlTally();
  private int firstLine;
  private int lastLine;

  JtlRuns(int firstLine) {
    this.firstLine = firstLine;
  }

  public void add(JtlSample sample) {
    if (counted().endedBefore(sample)) {
      ended.add(recording());
      requests = new JtlTally();
      transactions = new JtlTally();
      firstLine = sample.line();
    }
    (sample.repeatsOthers() ? transactions : requests).add(sample, 0);
    lastLine = sample.line();
  }

  /** Ends the last run. Each run is a result, and also gets the given warnings about the file. */
  public List<Recording> recordings(List<Warning> ofTheFile) throws UnreadableOutputException {
    counted().requireSamples();
    ended.add(recording());
    ended.replaceAll(
        run ->
            run.with(
                run.setup(), Stream.concat(ofTheFile.stream(), run.warnings().stream()).toList()));
    return ended;
  }

  /** Transactions count only where JMeter saved nothing else. */
  private JtlTally counted() {
    return requests.count() > 0 ? requests : transactions;
  }

  private Recording recording() {
    JtlTally tally = counted();
    List<Warning> warnings = new ArrayList<>();
    if (requests.count() > 0 && transactions.count() > 0) {
      warnings.add(ImportNote.TRANSACTIONS_LEFT_OUT.with(Map.of("count", transactions.count())));
    }
    Optional<Warning> noRate =
        tally
            .untimedLine(firstLine)
            .map(ImportNote.NO_RATE::at)
            .or(() -> tally.longGap().map(JtlRuns::noRateAcross));
    noRate.ifPresent(warnings::add);
    if (tally.hasSeveralLabels()) {
      warnings.add(ImportNote.MIXED_SAMPLERS.warning());
    }
    Recording.Setup setup = Recording.Setup.of(tally.onlyLabel(), tally.threads(), tally.seconds());
    return Recording.ofLoad(
        "jmeter", firstLine, lastLine, setup, tally.result(), noRate.isEmpty(), warnings);
  }

  private static Warning noRateAcross(JtlTally.Gap gap) {
    return ImportNote.NO_RATE_ACROSS_GAP.with(Map.of("line", gap.line(), "seconds", gap.seconds()));
  }
}
