package dev.hellobench.measure.probe.gc;

import dev.hellobench.measure.probe.gc.GcEvent.Kind;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads a GC log line by line: that of -Xlog:gc, and that of JDK 8.
 *
 * <p>GCToolKit 3.5 finds no pauses in the output of a plain -Xlog:gc, and none of Shenandoah. It
 * also cannot find a log within other text.
 */
public final class GcLogReader {
  private static final String DECIMAL = "([0-9]{1,12}[.,][0-9]{1,9})";
  private static final Pattern HEAP =
      Pattern.compile("(?<![0-9])([0-9]{1,12})([KMG])(?:\\([0-9]+%\\))?->([0-9]{1,12})([KMG])");

  private static final Pattern UPTIME =
      Pattern.compile("\\[" + DECIMAL + "s\\h*]|\\[([0-9]{1,11})ms\\h*]");
  private static final Pattern ENTRY =
      Pattern.compile("GC\\(([0-9]{1,9})\\)\\h+(?:([yYO]):\\h+)?(.*)");
  private static final Pattern MILLIS = Pattern.compile("\\h" + DECIMAL + "ms\\h*$");
  private static final Pattern YOUNG = Pattern.compile("Pause (Young|Mixed|Initial Mark \\().*");
  private static final Pattern CYCLE =
      Pattern.compile("((Garbage|Minor|Major) Collection|Concurrent cleanup) .*");

  private static final Pattern OLD_START =
      Pattern.compile(
          "(?:(?<![0-9:])"
              + DECIMAL
              + ":\\h+)?(\\[(?:Full"
              + " GC|GC)(?:--)?(?:\\h+(?:pause|remark|cleanup)\\b|\\h*[(\\[0-9]))");
  private static final Pattern OLD_END = Pattern.compile(",\\h*" + DECIMAL + "\\h+secs]$");
  private static final Pattern OLD_FULL =
      Pattern.compile("^\\[Full GC|\\[Tenured|\\[CMS[:0-9]|concurrent mode");
  private static final Pattern OLD_OTHER =
      Pattern.compile(
          "CMS Initial Mark|CMS-initial-mark|CMS Final"
              + " Remark|CMS-remark|^\\[GC\\h+(remark|cleanup)");
  private static final int LONGEST_OLD_ENTRY = 10_000;

  private final StringBuilder unfinished = new StringBuilder();
  private int openBrackets;
  private Optional<Double> unfinishedUptime = Optional.empty();
  private long fullId = -1;
  private double fullMillis;

  public static List<GcEvent> eventsIn(String log) {
    GcLogReader reader = new GcLogReader();
    return log.lines().flatMap(line -> reader.read(line).stream()).toList();
  }

  /** The entry that ends in this line, if one does. */
  public Optional<GcEvent> read(String line) {
    if (line.contains("GC(") || line.contains("Allocation Stall (")) {
      return unified(line);
    }
    return isWithinAnEntry() || line.contains("GC") ? ofJdk8(line) : Optional.empty();
  }

  /** JDK 8 may spread an entry over several lines. */
  public boolean isWithinAnEntry() {
    return !unfinished.isEmpty();
  }

  private Optional<GcEvent> unified(String line) {
    Optional<Double> uptime =
        first(UPTIME, line)
            .map(
                found ->
                    found.group(1) == null
                        ? number(found.group(2)) / 1000
                        : number(found.group(1)));
    Optional<Double> millis = first(MILLIS, line).map(found -> number(found.group(1)));
    if (line.contains("Allocation Stall (") && !line.contains("Collection")) {
      return millis.map(time -> new GcEvent(Kind.ALLOCATION_STALL, uptime, time, Optional.empty()));
    }
    Optional<MatchResult> entry = first(ENTRY, line);
    String text = entry.map(found -> found.group(3)).orElse("");
    if (CYCLE.matcher(text).matches()) {
      Kind kind = text.startsWith("Minor") ? Kind.YOUNG_CYCLE : Kind.CYCLE;
      return heap(text).map(use -> new GcEvent(kind, uptime, 0, Optional.of(use)));
    }
    return millis
        .filter(any -> text.startsWith("Pause "))
        .map(time -> pause(entry.orElseThrow(), uptime, time));
  }

  private GcEvent pause(MatchResult entry, Optional<Double> uptime, double millis) {
    long id = Long.parseLong(entry.group(1));
    String text = entry.group(3);
    if (text.startsWith("Pause Full")) {
      fullId = id;
      fullMillis = millis;
      return new GcEvent(Kind.FULL_PAUSE, uptime, millis, heap(text));
    }
    if (YOUNG.matcher(text).matches()) {
      // Older JDKs log a young collection that became a full one last, with the time of both.
      double own = fullId == id + 1 && millis >= fullMillis ? millis - fullMillis : millis;
      return new GcEvent(Kind.YOUNG_PAUSE, uptime, own, heap(text));
    }
    return new GcEvent(
        "y".equals(entry.group(2)) ? Kind.PAUSE_OF_YOUNG_CYCLE : Kind.OTHER_PAUSE,
        uptime,
        millis,
        heap(text));
  }

  /** An entry ends where its first bracket is closed. */
  private Optional<GcEvent> ofJdk8(String line) {
    Optional<MatchResult> start = first(OLD_START, line);
    if (start.isPresent()) {
      unfinished.setLength(0);
      openBrackets = 0;
      unfinishedUptime = Optional.ofNullable(start.get().group(1)).map(GcLogReader::number);
    } else if (!isWithinAnEntry() || unfinished.length() > LONGEST_OLD_ENTRY) {
      unfinished.setLength(0);
      return Optional.empty();
    }
    for (int index = start.map(found -> found.start(2)).orElse(0); index < line.length(); index++) {
      char next = line.charAt(index);
      unfinished.append(next);
      openBrackets += next == '[' ? 1 : next == ']' ? -1 : 0;
      if (openBrackets == 0) {
        String entry = unfinished.toString();
        unfinished.setLength(0);
        return first(OLD_END, entry).map(end -> oldPause(entry, 1000 * number(end.group(1))));
      }
    }
    return Optional.empty();
  }

  private GcEvent oldPause(String entry, double millis) {
    Kind kind =
        OLD_OTHER.matcher(entry).find()
            ? Kind.OTHER_PAUSE
            : OLD_FULL.matcher(entry).find() ? Kind.FULL_PAUSE : Kind.YOUNG_PAUSE;
    // The inner brackets are about single generations.
    return new GcEvent(
        kind, unfinishedUptime, millis, heap(entry.substring(1).replaceAll("\\[[^\\[\\]]*+]", "")));
  }

  private static Optional<GcEvent.HeapUse> heap(String text) {
    return HEAP.matcher(text)
        .results()
        .reduce((earlier, later) -> later)
        .map(
            found ->
                new GcEvent.HeapUse(
                    megabytes(found.group(1), found.group(2)),
                    megabytes(found.group(3), found.group(4))));
  }

  private static double megabytes(String count, String unit) {
    return number(count) * Math.pow(1024, "KMG".indexOf(unit) - 1);
  }

  /** The JVM writes the decimal mark of its locale. */
  private static double number(String text) {
    return Double.parseDouble(text.replace(',', '.'));
  }

  private static Optional<MatchResult> first(Pattern pattern, String text) {
    return pattern.matcher(text).results().findFirst();
  }
}
