package dev.hellobench.ingest;

import static dev.hellobench.language.Words.tr;
import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.diagnosis.ImportDiagnosis;
import dev.hellobench.load.UnreadableOutputException;
import dev.hellobench.model.Recording;
import dev.hellobench.model.Warning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What one text held: results, and outputs that gave none. */
public final class Harvest {
  /**
   * Why the output that begins in that line gave no result.
   *
   * @param reason a cause and a remedy, in the reader's language
   */
  public record Refusal(int line, String reason) {}

  private final List<Recording> recordings = new ArrayList<>();
  private final List<Refusal> refusals = new ArrayList<>();

  Harvest() {}

  /** With the warnings that follow from its figures, after the ones that it has. */
  void add(Recording found) {
    List<Warning> warnings = new ArrayList<>(found.warnings());
    if (found.load().isPresent()) {
      warnings.addAll(ImportDiagnosis.warnings(found));
    }
    warnings.sort(Comparator.comparing(Harvest::place));
    recordings.add(
        new Recording(
            found.tool(),
            found.line(),
            found.lastLine(),
            found.setup(),
            found.load(),
            found.hasRate(),
            found.gc(),
            warnings));
  }

  /** Doubts about the text come first, then the warnings of a live run, then the other notes. */
  private static int place(Warning warning) {
    if (warning.kind() == Warning.Kind.IMPORT_NOTE) {
      return warning.values().containsKey("line") ? 0 : 3;
    }
    return warning.kind() == Warning.Kind.ERRORS ? 1 : 2;
  }

  void refuse(int line, String reason) {
    refusals.add(new Refusal(line, reason));
  }

  void refuseIncomplete(int line, int lastLine, String tool, UnreadableOutputException cause) {
    refuse(
        line,
        tr(
            "the output of {0} ends in line {1} without a result: {2}. Save all of it, from a run"
                + " that came to its end.",
            tool, lastLine, trFinished(String.valueOf(cause.getMessage()))));
  }

  /** In the order of the text. */
  public List<Recording> recordings() {
    return recordings.stream().sorted(Comparator.comparing(Recording::line)).toList();
  }

  public List<Refusal> refusals() {
    return refusals.stream().sorted(Comparator.comparing(Refusal::line)).toList();
  }
}
