package dev.hellobench.importer.read;

import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Line;
import dev.hellobench.text.Message;
import dev.hellobench.text.NumberConvention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The results in one text, and the reasons why other outputs gave none. */
public final class FoundResults {
  /**
   * Why the output that begins in that line gave no result.
   *
   * @param reason the cause and the remedy
   */
  public record Refusal(int line, Message reason) {}

  /** An output gives no result. */
  public static final class NoResultException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Refusal refusal;

    public NoResultException(int line, Message reason) {
      super(reason.english());
      this.refusal = new Refusal(line, reason);
    }
  }

  /** Reads one output. If that has an ambiguous number, it is called again at the text's end. */
  public interface Reading {
    List<Recording> read(NumberConvention numbers) throws NoResultException;
  }

  private record Output(Reading reading, NumberConvention numbers, List<Line> lines) {}

  private final List<Recording> recordings = new ArrayList<>();
  private final List<Refusal> refusals = new ArrayList<>();
  private final NumberConvention ofTheFile = new NumberConvention();
  private final List<Output> waiting = new ArrayList<>();
  private final KeptLines kept;

  FoundResults(KeptLines kept) {
    this.kept = kept;
  }

  /** Reads an output. Its lines are stored if it gives a result. */
  public void add(Reading reading, List<Line> lines) {
    Output output = new Output(reading, new NumberConvention(), List.copyOf(lines));
    read(output, false);
    learnFrom(output.numbers());
  }

  public void learnFrom(NumberConvention ofAnOutput) {
    ofTheFile.learnFrom(ofAnOutput);
  }

  /** Reads the outputs with ambiguous numbers again, now that the whole text has been seen. */
  void finish() {
    for (Output output : waiting) {
      if (output.numbers().settle(ofTheFile)) {
        read(output, true);
      } else {
        refuseAmbiguous(output.numbers().ambiguous().orElseThrow());
      }
    }
  }

  private void read(Output output, boolean isSettled) {
    try {
      List<Recording> found = output.reading().read(output.numbers());
      if (isSettled || output.numbers().ambiguous().isEmpty()) {
        found.forEach(this::add);
        kept.addAll(found.stream().allMatch(FoundResults::isEmpty) ? List.of() : output.lines());
      } else {
        waiting.add(output);
      }
    } catch (NoResultException e) {
      refusals.add(e.refusal);
    }
  }

  /** Adds a result, with the warnings that follow from its figures. */
  public void add(Recording found) {
    if (isEmpty(found)) {
      refuse(
          found.line(),
          Message.of(
              "this output has no requests and no errors, so it has no result. Check that the"
                  + " server responds and that the test sends requests. Then run it again."));
      return;
    }
    List<Warning> warnings = new ArrayList<>(found.warnings());
    if (found.load().isPresent()) {
      warnings.addAll(ImportDiagnosis.warnings(found));
    }
    warnings.sort(Comparator.comparing(FoundResults::sortOrder));
    recordings.add(found.with(found.setup().masked(), warnings));
  }

  private static boolean isEmpty(Recording found) {
    return found.load().filter(load -> load.completed() == 0 && load.failed() == 0).isPresent();
  }

  /** Problems with the text come first, then the warnings of a live run, then the other notes. */
  private static int sortOrder(Warning warning) {
    if (warning.kind() == Warning.Kind.IMPORT_NOTE) {
      return warning.has("line") ? 0 : 3;
    }
    return warning.kind() == Warning.Kind.ERRORS ? 1 : 2;
  }

  public void refuse(int line, Message reason) {
    refusals.add(new Refusal(line, reason));
  }

  public void refuseAmbiguous(NumberConvention.Cell cell) {
    String text = cell.numeral().text();
    refuse(
        cell.line(),
        Message.of(
            "'{0}' can be read in two ways, and the other numbers in the file do not show which is"
                + " right. Write {1} if the mark separates thousands, or {2} if it is the decimal"
                + " mark.",
            text, text.replaceAll("[.,]", ""), text + "0"));
  }

  /** In the order of the text. */
  public List<Recording> recordings() {
    return recordings.stream().sorted(Comparator.comparing(Recording::line)).toList();
  }

  public List<Refusal> refusals() {
    return refusals.stream().sorted(Comparator.comparing(Refusal::line)).toList();
  }
}
