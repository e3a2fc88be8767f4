package dev.hellobench.measure.diagnosis;

import static dev.hellobench.text.Messages.tr;

/** Words the warnings that only imported results have, each as a cause and a remedy. */
final class ImportNoteWording {
  private ImportNoteWording() {}

  static String template(ImportNote note) {
    return switch (note) {
      case AMBIGUOUS_NUMBER ->
          tr(
              "Ambiguous number: '{text}' in line {line} can be read in two ways, and was taken as"
                  + " {taken}. If that is wrong, write it as the tool did.");
      case NO_NUMBER ->
          tr(
              "No number: '{text}' in line {line} stands where a latency should, and is left out."
                  + " Check the row against its headings.");
      case RATE_DISAGREES ->
          tr(
              "The figures disagree: line {line} gives {rate} requests a second, but the count and"
                  + " the time give {expected}. Check the text for lost or changed digits.");
      case CUT_OFF ->
          tr(
              "Cut off: the output stops at line {line}, before its usual end, so figures are"
                  + " missing or cover only a part of the run. Save all of it.");
      case INTERRUPTED ->
          tr(
              "Interrupted: line {line} shows that the run ended before all its requests were made."
                  + " Let it run to its end.");
      case ROWS_SKIPPED ->
          tr(
              "Lines left out because they are no whole rows: {count}, the first in line {line}."
                  + " Mend them, or save the file again.");
      case COLUMNS_ASSUMED ->
          tr(
              "No header: line {line} was read with JMeter's default columns. If yours differ, put"
                  + " their header above it.");
      case RUNS_JOINED ->
          tr(
              "One run or several: line {line} was taken to continue the total before it. If it is"
                  + " another run, put '... end of run' between them.");
      case NO_RATE ->
          tr(
              "No rate: line {line} has no time that is exact enough. Use the file as JMeter wrote"
                  + " it, with time stamps in milliseconds; a spreadsheet rounds them.");
      case IDLE_GAP ->
          tr(
              "Several runs in one file, it seems: nothing ran for {seconds} s before line {line},"
                  + " and that time lowers the rate. Split the file there, and give JMeter -f.");
      case NO_RATE_ACROSS_GAP ->
          tr(
              "No rate: nothing ran for {seconds} s before line {line}, and the file does not tell"
                  + " whether that is a pause or the start of another run. Split the file there,"
                  + " and give JMeter -f.");
      case NO_COUNTS ->
          tr(
              "Errors unknown: there is no 'Status' line above line {line}, so the rate may include"
                  + " failed requests. Save all of sb's output.");
      case NOTHING_ANSWERED ->
          tr(
              "No request was answered, so this says nothing of the server's speed. Check that it"
                  + " is up, and speaks HTTP.");
      case ERRORS_IN_RATE ->
          tr(
              "Errors counted as throughput: the tool reports {reported} requests a second, of"
                  + " which {ok} succeeded. Quote the second figure.");
      case WHOLE_MILLISECONDS ->
          tr(
              "A latency of 0 means under 1 ms: this tool prints whole milliseconds. Use wrk or"
                  + " 'hellobench load' to see more.");
      case SHORT_RUN ->
          tr(
              "A short run: {seconds} s is too little for a steady rate, and for a JVM to warm up."
                  + " Warm the server up, and measure for 30 s.");
      default -> ofOneTool(note);
    };
  }

  private static String ofOneTool(ImportNote note) {
    return switch (note) {
      case CLIENT_EXCEPTIONS ->
          tr(
              "{percent}% of these requests failed: sb reports a client exception as status 303."
                  + " They were refused, reset or timed out; sb -v shows which.");
      case FAILURES_OVERCOUNTED ->
          tr(
              "ab counts {failed} failures in {completed} requests, because one broken request"
                  + " raises several of its counters. The error share counts each once.");
      case LENGTH_FAILURES ->
          tr(
              "Perhaps no failures: ab rejected {count} answers only because their length differs"
                  + " from the first one's. If the page varies, run ab with -l.");
      case LENGTHS_VARIED ->
          tr(
              "The lengths varied: ab calls {count} answers failed only because their length"
                  + " differs from the first one's, and they count as successes here. Run ab with"
                  + " -l for a page that varies.");
      case SB_WAS_THE_LIMIT ->
          tr(
              "sb was probably the limit: rate times mean latency explains at most {accounted} of"
                  + " the {connections} connections, and sb spends time of its own between"
                  + " requests. The server may be faster: measure it with 'hellobench load'.");
      case NO_KEEP_ALIVE ->
          tr(
              "No keep-alive: without -k, ab opens a connection for each request, and measures"
                  + " handshakes as much as the server. Add -k before you compare it with other"
                  + " tools.");
      case KEEP_ALIVE_DECLINED ->
          tr(
              "Keep-alive declined: despite -k, only {kept} of {completed} requests kept their"
                  + " connection. ab speaks HTTP/1.0, so the server must answer with 'Connection:"
                  + " keep-alive' and a Content-Length.");
      case STOPPED_AT_DEFAULT_COUNT ->
          tr(
              "Ended early: -t also limits ab to 50000 requests, which took only {seconds} s. Put a"
                  + " large -n after -t.");
      case CONNECTIONS_DROPPED ->
          tr(
              "wrk opened only {opened} of the {connections} connections, as each thread gets the"
                  + " same number. Make -c a multiple of -t.");
      case NO_LATENCIES ->
          tr(
              "No latencies: wrk prints 0.00us where it has timed nothing, as with pipelining, or"
                  + " when every answer came after its timeout. Drop the pipelining, or raise"
                  + " --timeout.");
      case RATE_INCLUDES_PAUSE ->
          tr(
              "The rate reads about {percent}% low: sb counts a pause of 1 s after the run into its"
                  + " time. Run it for longer.");
      default -> ofJmeterOrJstat(note);
    };
  }

  private static String ofJmeterOrJstat(ImportNote note) {
    return switch (note) {
      case FAILURES_FROM_PERCENT ->
          tr(
              "The number of failures is approximate: line {line} gives only the rounded share"
                  + " {text}. The JTL has the exact count.");
      case NO_TOTAL ->
          tr(
              "No total: the table ends in line {line} without that row, so this is the result of"
                  + " one sampler alone.");
      case MIXED_SAMPLERS ->
          tr(
              "Several samplers are summed up here, so the latencies describe their mix and none of"
                  + " them. Import the rows of one label to see it alone.");
      case TRANSACTIONS_COUNTED ->
          tr(
              "Counted twice: {count} rows are transactions, which sum up other rows, and so raise"
                  + " the count and the rate. Tick 'Generate parent sample', or remove those"
                  + " rows.");
      case TRANSACTIONS_LEFT_OUT ->
          tr(
              "Transactions left out: {count} rows only sum up other rows, and are not counted as"
                  + " requests. Import those rows alone to see their times.");
      case SINCE_JVM_START ->
          tr(
              "A single row: its figures count from the start of the JVM, not of a load. Give jstat"
                  + " an interval, and sample while the load runs.");
      case COUNTERS_FELL ->
          tr(
              "The counters fall in line {line}, so the rows from there on were taken as another"
                  + " JVM's.");
      case NO_GENERATIONS ->
          tr(
              "No young or full collections to count: under ZGC and Shenandoah, jstat's columns"
                  + " count pauses or phases. Use -Xlog:gc.");
      default -> throw new IllegalArgumentException(note.label());
    };
  }
}
