package dev.hellobench.importer.read;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Line;
import dev.hellobench.secret.Masking;
import dev.hellobench.text.NumberConvention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What one text held: results, and outputs that gave none. */
public final class FoundResults {
  /**
   * Why the output that begins in that line gave no result.
   *
   * @param reason a cause and a remedy, in the reader's language
   */
  public record Refusal(int line, String reason) {}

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

  /** With the lines to keep if it gives a result. */
  public void add(Reading reading, List<Line> lines) {
    Output output = new Output(reading, new NumberConvention(), List.copyOf(lines));
    read(output, false);
    learnFrom(output.numbers());
  }

  public void learnFrom(NumberConvention ofAnOutput) {
    ofTheFile.learnFrom(ofAnOutput);
  }

  /** All numbers of the text have been seen now. */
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
      refuse(e.line(), String.valueOf(e.getMessage()));
    }
  }

  /** With the warnings that follow from its figures, after the ones that it has. */
  public void add(Recording found) {
    if (isEmpty(found)) {
      refuse(
          found.line(),
          tr(
              "this output counts no request and no error, so it has no result. Check that the"
                  + " server answers and that the test sends requests, and run it again."));
      return;
    }
    List<Warning> warnings = new ArrayList<>(found.warnings());
    if (found.load().isPresent()) {
      warnings.addAll(ImportDiagnosis.warnings(found));
    }
    warnings.sort(Comparator.comparing(FoundResults::place));
    ImportedSetup setup = found.setup();
    recordings.add(
        found.with(
            new ImportedSetup(
                setup.target().map(Masking::text),
                setup.connections(),
                setup.rate(),
                setup.seconds(),
                setup.keepAlive()),
            warnings));
  }

  private static boolean isEmpty(Recording found) {
    return found.load().filter(load -> load.completed() == 0 && load.failed() == 0).isPresent();
  }

  /** Doubts about the text come first, then the warnings of a live run, then the other notes. */
  private static int place(Warning warning) {
    if (warning.kind() == Warning.Kind.IMPORT_NOTE) {
      return warning.values().containsKey("line") ? 0 : 3;
    }
    return warning.kind() == Warning.Kind.ERRORS ? 1 : 2;
  }

  public void refuse(int line, String reason) {
    refusals.add(new Refusal(line, reason));
  }

  public void refuseAmbiguous(NumberConvention.Cell cell) {
    String text = cell.numeral().text();
    refuse(
        cell.line(),
        tr(
            "'{0}' can be read in two ways, and the other numbers of the file do not decide"
                + " which. Write {1} if the mark separates thousands, or {2} if it is the decimal"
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
