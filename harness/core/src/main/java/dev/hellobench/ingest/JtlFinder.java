package dev.hellobench.ingest;

import static dev.hellobench.language.Words.tr;
import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.load.Jtl;
import dev.hellobench.load.JtlRuns;
import dev.hellobench.load.JtlSample;
import dev.hellobench.load.Line;
import dev.hellobench.load.UnreadableOutputException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds JMeter's JTL files in CSV. A header begins a new one, and a fence ends one. */
final class JtlFinder implements Finder {
  private static final Pattern MARKUP_AT_AN_END =
      Pattern.compile("^\\h*+[^\\w\"|\\uFEFF]|[>`]\\h*$");

  private record Open(Jtl jtl, JtlRuns runs, Consumer<JtlSample> samples) {
    boolean add(Line line) {
      return jtl.add(line, samples);
    }
  }

  private final Harvest harvest;
  private final KeptLines kept;
  private @Nullable Open open;
  private boolean isMarkedUp;
  private String unchanged = "";

  JtlFinder(Harvest harvest, KeptLines kept) {
    this.harvest = harvest;
    this.kept = kept;
  }

  /** The quick way for the rows of a plain file, which no other finder then needs to see. */
  boolean takesAsItIs(Line line) {
    unchanged = line.text();
    return open != null && !isMarkedUp && open.add(line);
  }

  @Override
  public void see(SavedLine line) {
    if (line.isFence()) {
      finish();
    } else if (open == null || !open.add(line.asRow())) {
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
    open =
        new Open(
            jtl,
            runs,
            sample -> {
              runs.add(sample);
              kept.addRow(sample.line(), () -> copy.csv(sample));
            });
    isMarkedUp = MARKUP_AT_AN_END.matcher(unchanged).find();
    if (jtl.hasHeader()) {
      kept.addRow(first.number(), () -> JtlCopy.HEADER);
    } else {
      open.add(first);
    }
  }

  @Override
  public void finish() {
    if (open == null) {
      return;
    }
    Jtl jtl = open.jtl();
    harvest.learnFrom(jtl.numbers());
    try {
      if (jtl.ambiguous().isPresent()) {
        harvest.refuseAmbiguous(jtl.ambiguous().get());
      } else {
        open.runs().recordings(jtl.end()).forEach(harvest::add);
      }
    } catch (UnreadableOutputException e) {
      refuse(harvest, jtl.firstLine(), e);
    }
    open = null;
  }

  static void refuse(Harvest harvest, int line, UnreadableOutputException cause) {
    harvest.refuse(
        line,
        tr(
            "this JTL gives no result: {0}. Save it with JMeter's default columns, from a run"
                + " that made requests.",
            trFinished(String.valueOf(cause.getMessage()))));
  }
}
