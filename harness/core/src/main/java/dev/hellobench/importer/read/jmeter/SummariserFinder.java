package dev.hellobench.importer.read.jmeter;

import static java.util.Objects.requireNonNull;

import dev.hellobench.importer.read.Finder;
import dev.hellobench.importer.read.FoundResults;
import dev.hellobench.importer.read.ImportNote;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.importer.read.SavedLine;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Line;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.text.Message;
import dev.hellobench.text.NumberConvention;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the runs in the lines of JMeter's summariser. The last total of each is its result. */
public final class SummariserFinder implements Finder {
  private static final Pattern START =
      Pattern.compile("Creating summariser|Starting (?:the|standalone|distributed) test");
  private static final String END = "end of run";

  /** One summariser's lines of one run, so far. */
  private static final class Run {
    private final int firstLine;
    private final List<Line> lines = new ArrayList<>();
    private @Nullable SummariserLine total;
    private @Nullable SummariserLine interval;
    private int lastLine;
    private int joinedAt;

    Run(int firstLine) {
      this.firstLine = firstLine;
    }

    boolean isAfterInterval() {
      return interval != null && (total == null || interval.number() > total.number());
    }

    boolean hasActiveThreads() {
      return interval != null && interval.activeThreads().orElse(0L) > 0;
    }
  }

  private final FoundResults results;
  private final Map<String, Run> runs = new LinkedHashMap<>();

  public SummariserFinder(FoundResults results) {
    this.results = results;
  }

  @Override
  public void see(SavedLine line) {
    if (SummariserLine.isOne(line)) {
      Optional<SummariserLine> whole =
          SummariserLine.of(new Line(line.number(), line.words()), new NumberConvention());
      if (whole.isPresent()) {
        add(whole.get());
      } else if (runs.isEmpty()) {
        refuseWithoutTotal(line.number());
      } else {
        runs.values().forEach(run -> run.lastLine = line.number());
      }
    } else if (line.words().contains(END)) {
      runs.values().stream()
          .findFirst()
          .ifPresent(run -> run.lines.add(new Line(line.number(), "... " + END)));
      finish(true);
    } else if (!runs.isEmpty() && START.matcher(line.words()).find()) {
      finish(false);
    }
  }

  private void add(SummariserLine line) {
    Run run = runs.computeIfAbsent(line.name(), any -> new Run(line.number()));
    if (run.total != null && beginsAnother(line, run, run.total)) {
      Run next =
          new Run(run.isAfterInterval() ? requireNonNull(run.interval).number() : line.number());
      if (run.isAfterInterval()) {
        next.interval = run.interval;
        next.lines.add(run.lines.remove(run.lines.size() - 1));
        run.interval = null;
        run.lastLine = run.total.number();
      }
      report(run, false);
      runs.put(line.name(), next);
      run = next;
    }
    if (!line.isTotal()) {
      run.interval = line;
    } else {
      if (run.total != null && !run.isAfterInterval()) {
        run.joinedAt = line.number();
      }
      run.total = line;
    }
    run.lastLine = line.number();
    run.lines.add(new Line(line.number(), line.text()));
  }

  private static boolean beginsAnother(SummariserLine line, Run run, SummariserLine total) {
    if (line.isTotal()) {
      return !line.canFollow(total)
          || (!run.isAfterInterval()
              && line.seconds() == total.seconds()
              && line.samples() != total.samples());
    }
    // Within a run, a total follows every interval except the first.
    return run.isAfterInterval();
  }

  @Override
  public void finish() {
    finish(false);
  }

  private void finish(boolean sawTheEnd) {
    runs.values().forEach(run -> report(run, sawTheEnd));
    runs.clear();
  }

  private void report(Run run, boolean sawTheEnd) {
    SummariserLine total = run.total;
    if (total == null) {
      refuseWithoutTotal(run.lastLine);
    } else if (total.samples() == 0) {
      results.refuse(
          total.number(),
          Message.of(
              "JMeter made no request in this run. Look in jmeter.log for the cause, and run it"
                  + " again."));
    } else {
      Line last = new Line(total.number(), total.text());
      results.add(
          numbers ->
              List.of(recording(run, SummariserLine.of(last, numbers).orElseThrow(), sawTheEnd)),
          run.lines);
    }
  }

  private static Recording recording(Run run, SummariserLine total, boolean sawTheEnd) {
    List<Warning> notes = new ArrayList<>(total.doubts());
    if (run.lastLine > total.number() || (run.hasActiveThreads() && !sawTheEnd)) {
      notes.add(ImportNote.CUT_OFF.at(run.lastLine));
    }
    if (run.joinedAt > 0) {
      notes.add(ImportNote.RUNS_JOINED.at(run.joinedAt));
    }
    if (total.rate().isEmpty()) {
      notes.add(ImportNote.NO_RATE.at(total.number()));
    }
    LoadResult load =
        SummariserLine.load(
            total.samples(), total.errors(), total.rate().orElse(0.0), total.latency());
    Optional<Double> seconds = Optional.of(total.seconds()).filter(time -> time > 0);
    Recording.Setup setup = Recording.Setup.of(Optional.empty(), Optional.empty(), seconds);
    return Recording.ofLoad(
        "jmeter", run.firstLine, run.lastLine, setup, load, total.rate().isPresent(), notes);
  }

  private void refuseWithoutTotal(int line) {
    results.refuse(
        line,
        Message.of(
            "JMeter's summariser output is cut off before its first complete total. Save the output"
                + " up to the last 'summary =' line."));
  }
}
