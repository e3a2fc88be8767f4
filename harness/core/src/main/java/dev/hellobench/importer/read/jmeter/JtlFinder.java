package dev.hellobench.importer.read.jmeter;

import dev.hellobench.importer.read.Finder;
import dev.hellobench.importer.read.FoundResults;
import dev.hellobench.importer.read.ImportNote;
import dev.hellobench.importer.read.KeptLines;
import dev.hellobench.importer.read.SavedLine;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Line;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.jmeter.Jtl;
import dev.hellobench.measure.load.jmeter.JtlSample;
import dev.hellobench.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds JMeter's JTL files in CSV. A header begins a new one, and a Markdown code fence ends one.
 */
public final class JtlFinder implements Finder {
  private static final Pattern MARKUP_AT_AN_END =
      Pattern.compile("^\\h*+[^\\w\"|\\uFEFF]|[>`]\\h*$");

  private record Open(Jtl jtl, JtlRuns runs, Consumer<JtlSample> samples) {}

  private final FoundResults results;
  private final KeptLines kept;
  private @Nullable Open open;
  private boolean isMarkedUp;
  private String unchanged = "";

  public JtlFinder(FoundResults results, KeptLines kept) {
    this.results = results;
    this.kept = kept;
  }

  /** The fast path for the rows of a plain file. If true, no other finder needs the line. */
  public boolean takesAsItIs(Line line) {
    unchanged = line.text();
    return open != null && !isMarkedUp && open.jtl().add(line, open.samples());
  }

  @Override
  public void see(SavedLine line) {
    if (line.isFence()) {
      finish();
    } else if (open == null || !open.jtl().add(line.asRow(), open.samples())) {
      Optional<Jtl> next = Jtl.startingWith(line.asRow());
      if (next.isPresent() && (open == null || next.get().hasHeader())) {
        finish();
        begin(next.get(), line.asRow());
      } else if (open != null) {
        open.jtl().passOver(line.asRow());
      }
    }
  }

  private void begin(Jtl jtl, Line first) {
    JtlRuns runs = new JtlRuns(first.number());
    JtlCopy copy = new JtlCopy(jtl.hasHeader());
    Consumer<JtlSample> samples =
        sample -> {
          runs.add(sample);
          kept.addRow(sample.line(), () -> copy.csv(sample));
        };
    open = new Open(jtl, runs, samples);
    isMarkedUp = MARKUP_AT_AN_END.matcher(unchanged).find();
    if (jtl.hasHeader()) {
      kept.addRow(first.number(), () -> JtlCopy.HEADER);
    } else {
      jtl.add(first, samples);
    }
  }

  @Override
  public void finish() {
    if (open == null) {
      return;
    }
    Jtl jtl = open.jtl();
    results.learnFrom(jtl.numbers());
    try {
      if (jtl.ambiguous().isPresent()) {
        results.refuseAmbiguous(jtl.ambiguous().get());
      } else {
        List<Warning> notes = new ArrayList<>(ImportNote.about(jtl.end()));
        if (!jtl.hasHeader()) {
          notes.add(ImportNote.COLUMNS_ASSUMED.at(jtl.firstLine()));
        }
        open.runs().recordings(notes).forEach(results::add);
      }
    } catch (UnreadableOutputException e) {
      refuse(results, jtl.firstLine(), e);
    }
    open = null;
  }

  static void refuse(FoundResults results, int line, UnreadableOutputException cause) {
    results.refuse(
        line,
        Message.of(
            "this JTL gives no result: {0}. Save it with JMeter's default columns, from a run that"
                + " made requests.",
            cause.reason()));
  }
}
