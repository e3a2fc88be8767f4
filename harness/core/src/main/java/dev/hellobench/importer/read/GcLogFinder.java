package dev.hellobench.importer.read;

import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.probe.gc.GcEvent;
import dev.hellobench.measure.probe.gc.GcLogReader;
import dev.hellobench.measure.probe.gc.GcTally;
import dev.hellobench.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds GC logs. Each JVM's log is one result. */
final class GcLogFinder implements Finder {
  private static final Pattern FIRST_LINE =
      Pattern.compile(
          "\\[gc\\h*]\\h+Using (?:Serial|Parallel|G1|Concurrent Mark Sweep|The Z Garbage"
              + " Collector|Shenandoah|Epsilon)\\b|^\\h*CommandLine flags: .*-XX:\\+PrintGC");
  // Several threads write the log, so its lines are not quite in order.
  private static final double DISORDER_SECONDS = 0.05;

  private final FoundResults results;
  private final KeptLines kept;
  private GcLogReader reader = new GcLogReader();
  private GcTally tally = new GcTally();
  private int firstLine;
  private int lastLine;
  private int keptLine;
  private boolean hasEntries;
  private Optional<Double> firstUptime = Optional.empty();
  private Optional<Double> lastUptime = Optional.empty();

  GcLogFinder(FoundResults results, KeptLines kept) {
    this.results = results;
    this.kept = kept;
  }

  @Override
  public void see(SavedLine line) {
    String text = line.words();
    if (line.isFence()) {
      finish();
    } else if ((text.contains("Using") || text.contains("PrintGC"))
        && FIRST_LINE.matcher(text).find()) {
      finish();
      // The flags of JDK 8 may hold the user's paths.
      take(line.number(), text.replaceFirst("(CommandLine flags:).*", "$1 -XX:+PrintGC"));
    } else {
      Optional<GcEvent> event = reader.read(text);
      event.ifPresent(this::add);
      if (event.isPresent() || reader.isWithinAnEntry()) {
        take(line.number(), text);
      }
    }
  }

  private void add(GcEvent event) {
    if (event
        .uptime()
        .flatMap(now -> lastUptime.filter(last -> now < last - DISORDER_SECONDS))
        .isPresent()) {
      finish();
    }
    tally.add(event);
    hasEntries = true;
    firstUptime = firstUptime.or(event::uptime);
    lastUptime = event.uptime().or(() -> lastUptime);
  }

  private void take(int number, String text) {
    firstLine = firstLine == 0 ? number : firstLine;
    lastLine = number;
    // A line with carriage returns comes in several pieces.
    if (number > keptLine) {
      kept.addRow(number, () -> text);
      keptLine = number;
    }
  }

  @Override
  public void finish() {
    if (hasEntries) {
      results.add(recording());
    } else if (firstLine > 0) {
      results.refuse(
          firstLine,
          Message.of(
              "this GC log has no complete collection. Load the server until it collects, and save"
                  + " the whole log."));
    }
    reader = new GcLogReader();
    tally = new GcTally();
    firstLine = 0;
    hasEntries = false;
    firstUptime = Optional.empty();
    lastUptime = Optional.empty();
  }

  private Recording recording() {
    List<Warning> notes = new ArrayList<>();
    if (reader.isWithinAnEntry()) {
      notes.add(ImportNote.CUT_OFF.at(lastLine));
    }
    if (tally.lacksPauses()) {
      notes.add(ImportNote.NO_PAUSES.warning());
    }
    Optional<Double> seconds =
        lastUptime.flatMap(last -> firstUptime.map(first -> last - first)).filter(span -> span > 0);
    return new Recording(
        Recording.GC_LOG,
        firstLine,
        lastLine,
        Recording.Setup.of(Optional.empty(), Optional.empty(), seconds),
        Optional.empty(),
        false,
        Optional.empty(),
        Optional.of(tally.activity()),
        notes);
  }
}
