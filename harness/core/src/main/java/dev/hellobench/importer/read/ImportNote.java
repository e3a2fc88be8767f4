package dev.hellobench.importer.read;

import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.jmeter.SkippedLines;
import dev.hellobench.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The warnings that only imported results have. Each template gives the cause and the remedy. */
public enum ImportNote {
  NO_NUMBER(
      "No number: '{text}' in line {line} should be a latency, and is left out. Check the row"
          + " against its headings."),
  RATE_DISAGREES(
      "The figures disagree: line {line} gives {rate} requests per second, but the count and the"
          + " time give {expected}. Check the text for lost or changed digits."),
  CUT_OFF(
      "Cut off: the output stops at line {line}, before its usual end, so figures are missing or"
          + " cover only a part of the run. Save all of it."),
  INTERRUPTED(
      "Interrupted: line {line} shows that the run ended before all its requests were made. Let it"
          + " run to its end."),
  ROWS_SKIPPED(
      "Lines left out because they are not complete rows: {count}, the first in line {line}. Fix"
          + " them, or save the file again."),
  COLUMNS_ASSUMED(
      "No header: line {line} was read with JMeter's default columns. If yours differ, put their"
          + " header above it."),
  RUNS_JOINED(
      "One run or several: line {line} was read as part of the run before it. If it is another run,"
          + " put '... end of run' between them."),
  NO_TOTAL(
      "No total: the table ends in line {line} without that row, so this is the result of one"
          + " sampler alone."),
  NO_RATE(
      "No rate: line {line} has no time that is exact enough. Use the file as JMeter wrote it, with"
          + " time stamps in milliseconds; a spreadsheet rounds them."),
  NO_RATE_ACROSS_GAP(
      "No rate: nothing ran for {seconds} s before line {line}, and the file does not tell whether"
          + " that is a pause or the start of another run. Split the file there, and give JMeter"
          + " -f."),
  NO_COUNTS(
      "Errors unknown: there is no 'Status' line above line {line}, so the rate may include failed"
          + " requests. Save all of sb's output."),
  NOTHING_ANSWERED(
      "No request was answered, so the server's speed is unknown. Check that it is running, and"
          + " that it speaks HTTP."),
  ERRORS_IN_RATE(
      "Errors counted as throughput: the tool reports {reported} requests per second, of which {ok}"
          + " succeeded. Quote the second figure."),
  CLIENT_EXCEPTIONS(
      "{percent}% of these requests failed: sb reports a client exception as status 303. They were"
          + " refused, reset or timed out; sb -v shows which."),
  FAILURES_FROM_PERCENT(
      "The number of failures is approximate: line {line} gives only the rounded share {text}. The"
          + " JTL has the exact count."),
  FAILURES_OVERCOUNTED(
      "ab counts {failed} failures in {completed} requests, because one broken request raises"
          + " several of its counters. The error share counts each once."),
  LENGTHS_VARIED(
      "The lengths varied: ab calls {count} answers failed only because their length differs from"
          + " the first one's, but they count as successes here. Run ab with -l for a page that"
          + " varies."),
  NO_KEEP_ALIVE(
      "No keep-alive: without -k, ab opens a connection for each request, and measures handshakes"
          + " as much as the server. Add -k before you compare it with other tools."),
  KEEP_ALIVE_DECLINED(
      "Keep-alive declined: despite -k, only {kept} of {completed} requests kept their connection."
          + " ab speaks HTTP/1.0, so the server must answer with 'Connection: keep-alive' and a"
          + " Content-Length."),
  STOPPED_AT_DEFAULT_COUNT(
      "Ended early: -t also limits ab to 50000 requests, which took only {seconds} s. Put a large"
          + " -n after -t."),
  CONNECTIONS_DROPPED(
      "wrk opened only {opened} of the {connections} connections, as each thread gets the same"
          + " number. Make -c a multiple of -t."),
  NO_LATENCIES(
      "No latencies: wrk prints 0.00us where it has timed nothing, as with pipelining, or when"
          + " every answer came after its timeout. Drop the pipelining, or raise --timeout."),
  WHOLE_MILLISECONDS(
      "A latency of 0 means under 1 ms: this tool prints whole milliseconds. Use wrk or 'hellobench"
          + " load' to see more."),
  SHORT_RUN(
      "A short run: {seconds} s is too short for a steady rate, and for a JVM to warm up. Warm the"
          + " server up, and measure for 30 s."),
  RATE_INCLUDES_PAUSE(
      "The rate is about {percent}% too low: sb includes a pause of 1 s after the run in its time."
          + " Run it for longer."),
  PAUSE_TAKEN_OUT(
      "sb's own rate is about {percent}% too low, as it includes a pause of 1 s after the run. The"
          + " rate of successes here leaves that pause out, and is an estimate."),
  SB_ENDED_EARLY(
      "Ended early: sb stopped right after its start, as it often does on a busy machine, so its"
          + " rate says nothing about the server. Run it again."),
  SB_WAS_THE_LIMIT(
      "sb was probably the bottleneck: rate times mean latency explains at most {accounted} of the"
          + " {connections} connections, and sb spends time of its own between requests. The server"
          + " may be faster: measure it with 'hellobench load'."),
  MIXED_SAMPLERS(
      "Several samplers are summed up here, so the latencies describe their mix, not any one of"
          + " them. Import the rows of one label to see it alone."),
  TRANSACTIONS_LEFT_OUT(
      "Transactions left out: {count} rows only sum up other rows, and are not counted as requests."
          + " Import those rows alone to see their times."),
  SINCE_JVM_START(
      "A single row: its figures count from the start of the JVM, not of a load. Give jstat an"
          + " interval, and sample while the load runs."),
  COUNTERS_FELL(
      "The counters fall in line {line}, so the rows from there on were read as another JVM's."),
  NO_GENERATIONS(
      "No young or full collections to count: under ZGC and Shenandoah, jstat's columns count"
          + " pauses or phases. Use -Xlog:gc."),

  NO_PAUSES("No pauses: ZGC logs them only under the tag phases. Run it with -Xlog:gc*."),

  // No rule gives these any more, but stored imports can have them.
  AMBIGUOUS_NUMBER(
      "Ambiguous number: '{text}' in line {line} can be read in two ways, and was taken as {taken}."
          + " If that is wrong, write it as the tool did."),
  IDLE_GAP(
      "Several runs in one file, it seems: nothing ran for {seconds} s before line {line}, and that"
          + " time lowers the rate. Split the file there, and give JMeter -f."),
  LENGTH_FAILURES(
      "Perhaps no failures: ab rejected {count} answers only because their length differs from the"
          + " first one's. If the page varies, run ab with -l."),
  TRANSACTIONS_COUNTED(
      "Counted twice: {count} rows are transactions, which sum up other rows, and so raise the"
          + " count and the rate. Tick 'Generate parent sample', or remove those rows.");

  private static final String KEY = "note";

  /** A live run's remedies do not fit an import, which has no suite. */
  private static final Map<Warning.Kind, String> OTHER_REMEDIES =
      Map.of(
          Warning.Kind.STARVED,
          "Starved connections: rate times mean latency explains only {accounted} of the"
              + " {connections} connections, so the others waited without being timed: to connect,"
              + " for an answer that never came, or within the tool. Count the waits with"
              + " 'hellobench load'.",
          Warning.Kind.TIMEOUTS_LEFT_OUT,
          "Timeouts left out: the tool's percentiles and maximum omit the {count} slowest answers."
              + " Raise its --timeout.");

  private final String template;

  ImportNote(String template) {
    this.template = template;
  }

  /** Any warning of an imported result, in the reader's language. */
  public static String text(Warning warning) {
    String template =
        warning.kind() == Warning.Kind.IMPORT_NOTE
            ? of(warning).template
            : OTHER_REMEDIES.get(warning.kind());
    return template == null ? warning.text() : warning.text(template);
  }

  static ImportNote of(Warning warning) {
    return Names.lookUp(
        "warning", warning.value(KEY), Names.index(List.of(values()), ImportNote::label));
  }

  /** The notes about the damaged lines of a table. */
  public static List<Warning> about(SkippedLines skipped) {
    List<Warning> notes = new ArrayList<>();
    Optional<Integer> first = skipped.firstDamaged();
    first.ifPresent(
        line -> notes.add(ROWS_SKIPPED.with(Map.of("count", skipped.damaged(), "line", line))));
    skipped.cutOff().map(CUT_OFF::at).ifPresent(notes::add);
    return notes;
  }

  private String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Warning warning() {
    return with(Map.of());
  }

  public Warning at(int line) {
    return with(Map.of("line", line));
  }

  public Warning with(Map<String, ?> values) {
    return Warning.Kind.IMPORT_NOTE.with(values).plus(Map.of(KEY, label()));
  }
}
