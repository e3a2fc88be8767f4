package dev.hellobench.importer.read.jmeter;

import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.diagnosis.ImportNote;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.jmeter.JtlSample;
import dev.hellobench.measure.load.jmeter.JtlTally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Sorts the samples of a user's JTL into results. JMeter adds each run to the file of the last, and
 * writes a transaction beside the requests that it sums up.
 */
public final class JtlRuns {
  private final List<Recording> ended = new ArrayList<>();
  private JtlTally requests = new JtlTally();
  private JtlTally transactions = new JtlTally();
  private int firstLine;
  private int lastLine;

  public JtlRuns(int firstLine) {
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

  /** Each with these warnings about the file itself. */
  public List<Recording> recordings(List<Warning> ofTheFile) throws UnreadableOutputException {
    counted().requireSamples();
    return Stream.concat(ended.stream(), Stream.of(recording()))
        .map(
            run ->
                run.with(
                    run.setup(),
                    Stream.concat(ofTheFile.stream(), run.warnings().stream()).toList()))
        .toList();
  }

  /** Transactions count only where JMeter saved nothing else. */
  private JtlTally counted() {
    return requests.count() > 0 ? requests : transactions;
  }

  private Recording recording() {
    List<Warning> notes =
        requests.count() > 0 && transactions.count() > 0
            ? List.of(ImportNote.TRANSACTIONS_LEFT_OUT.with(Map.of("count", transactions.count())))
            : List.of();
    return counted().recording(firstLine, lastLine, notes);
  }
}
