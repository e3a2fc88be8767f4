package dev.hellobench.importer.read;

import static dev.hellobench.measure.load.tools.PrintedReport.COUNT;
import static dev.hellobench.measure.load.tools.PrintedReport.NUMBER;

import dev.hellobench.measure.diagnosis.Starvation;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.tools.Ab;
import dev.hellobench.measure.load.tools.PrintedReport;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;

/** A saved report of ab. */
final class AbOutput extends PrintedTool {
  private static final long COUNT_OF_A_TIMED_RUN = 50_000;
  private static final double ROUNDED_OFF_MILLIS = 0.5;
  private static final String RATE = "Requests per second:";
  private static final String GAVE_UP =
      "apr_(?:socket|poll|sockaddr)\\w*(?:\\(\\))?(?::| for )|Test aborted after|socket: Too many"
          + " open";
  private static final String CELL = "\\h+[0-9][0-9.,]*+";

  private static final List<KnownLine> KNOWN_LINES =
      List.of(
          line("This is ApacheBench"),
          line("Benchmarking \\S+ .*?\\(be patient\\)"),
          row("\\^C"),
          repeatedLine(GAVE_UP),
          line("Server Software:\\h*\\S*"),
          row("Server Hostname:\\h*\\S*"),
          row("Server Port:"),
          row("SSL/TLS Protocol:\\h*\\S*"),
          row("Document Path:\\h*\\S*"),
          row("Document Length:"),
          line("Concurrency Level:\\h*[0-9]"),
          line("Time taken for tests:\\h*[0-9]"),
          line("Complete requests:\\h*[0-9]"),
          line("Failed requests:\\h*[0-9]"),
          row("\\(Connect:\\h*[0-9]"),
          row("Non-2xx responses:\\h*[0-9]"),
          row("Keep-Alive requests:\\h*[0-9]"),
          row("Total transferred:"),
          row("HTML transferred:"),
          line(RATE + "\\h*[0-9]"),
          row("Time per request:|Transfer rate:"),
          row(
              "Connection Times|min\\h+mean\\[|(?<!\\()(?:Connect|Processing|Waiting):"
                  + CELL
                  + CELL),
          row("Total:(?:" + CELL + "){5}(?!" + CELL + "(?!%))"),
          row("Percentage of the requests served within a certain time"),
          row("(?<![0-9.,])(?:50|66|75|80|9[0589]|100)%\\h+(?>" + NUMBER + ")(?!\\h?[a-zμ%])"));

  AbOutput() {
    super(
        "ab",
        KNOWN_LINES,
        "Version|bytes|Variable|seconds|Receive|Length|Exceptions|\\[(?:#/sec|ms|Kbytes/sec)|mean|ms|across"
            + " all concurrent requests|received|\\+/-sd|median|max|longest request");
  }

  @Override
  Optional<MatchResult> abortMessage(PrintedReport report) {
    return report.find("^(?:" + GAVE_UP + ").*");
  }

  @Override
  Recording read(PrintedReport report, TypedCommand command) throws UnreadableOutputException {
    LoadResult strict = Ab.parse(report);
    LoadResult load = wrongLengthsWereEmpty(report, strict) ? strict : withAnyLength(strict);
    Optional<Long> keptAlive = report.count("Keep-Alive requests:\\h*" + COUNT);
    // ab prints that line whenever it is given -k.
    boolean lacksOption =
        command.equals(TypedCommand.NONE)
            ? report.has("Total transferred:")
            : !command.has("\\h-[a-zA-Z]*k");
    boolean notAsked = keptAlive.isEmpty() && lacksOption;
    Recording.Setup setup =
        new Recording.Setup(
            url(report).or(command::url),
            connections(report, "Concurrency Level:\\h*" + COUNT).or(() -> command.number("-k?c")),
            Optional.empty(),
            report.fineNumber("Time taken for tests:\\h*" + NUMBER),
            notAsked ? Optional.of(false) : keptAlive.map(kept -> 2 * kept >= load.completed()));
    List<Warning> notes = new ArrayList<>();
    setup
        .seconds()
        .flatMap(seconds -> ImportDiagnosis.wrongRate(report, RATE, load, seconds, 0.001))
        .ifPresent(notes::add);
    if (load.failed() > load.completed()) {
      notes.add(
          ImportNote.FAILURES_OVERCOUNTED.with(
              Map.of("failed", load.failed(), "completed", load.completed())));
    }
    if (load.ok() > strict.ok()) {
      notes.add(ImportNote.LENGTHS_VARIED.with(Map.of("count", load.ok() - strict.ok())));
    }
    if (notAsked) {
      notes.add(ImportNote.NO_KEEP_ALIVE.warning());
    } else if (!setup.keepAlive().orElse(true)) {
      notes.add(
          ImportNote.KEEP_ALIVE_DECLINED.with(
              Map.of("kept", keptAlive.orElseThrow(), "completed", load.completed())));
    }
    // A single request has no percentiles.
    if (load.completed() > 1 && !report.has("^100%.*\\(")) {
      notes.add(ImportNote.CUT_OFF.at(report.lastLine()));
    }
    earlyEnd(report, command, load, setup).ifPresent(notes::add);
    setup
        .connections()
        .flatMap(count -> Starvation.inSavedOutput(load, count, ROUNDED_OFF_MILLIS))
        .ifPresent(notes::add);
    return recording(report, setup, load, notes);
  }

  /**
   * ab counts a response as failed if its length differs from the first. The page of a saved run
   * may vary in length, so this counts them as successes. Error pages and broken responses stay
   * failures.
   */
  private static LoadResult withAnyLength(LoadResult strict) {
    Map<String, Long> errors = strict.errors();
    if (!errors.containsKey("length")) {
      return strict;
    }
    long bad = errors.getOrDefault("status", 0L) + errors.getOrDefault("receive", 0L);
    long ok = Math.max(0, strict.completed() - bad);
    return new LoadResult(
        strict.completed(),
        ok,
        strict.failed(),
        strict.attempted() - ok,
        strict.attempted(),
        errors,
        strict.reportedRps(),
        strict.latency(),
        Optional.empty());
  }

  /** A connection that is closed without a response also counts under Length, but adds no bytes. */
  private static boolean wrongLengthsWereEmpty(PrintedReport report, LoadResult load) {
    long wrongLength = load.errors().getOrDefault("length", 0L);
    // Requests still in progress at the end have added bytes, but ab does not count them.
    long underWay =
        Math.min(wrongLength / 10, report.count("Concurrency Level:\\h*" + COUNT).orElse(0L));
    double answers = (double) load.completed() - wrongLength + underWay;
    Optional<Long> first = report.count("Document Length:\\h*" + COUNT);
    Optional<Long> all = first.flatMap(any -> report.count("HTML transferred:\\h*" + COUNT));
    return first.isPresent() && all.isPresent() && all.get() <= answers * first.get();
  }

  /** After Ctrl-C, ab prints a report like any other. */
  private static Optional<Warning> earlyEnd(
      PrintedReport report, TypedCommand command, LoadResult load, Recording.Setup setup) {
    Optional<Integer> limitSeconds = command.number("-k?t");
    Optional<Double> tooSoon =
        setup.seconds().filter(seconds -> seconds < limitSeconds.orElse(0) - 1);
    if (tooSoon.isPresent() && load.completed() == COUNT_OF_A_TIMED_RUN) {
      return Optional.of(
          ImportNote.STOPPED_AT_DEFAULT_COUNT.with(
              Map.of("seconds", Numbers.precise(tooSoon.get()))));
    }
    boolean tooFew = limitSeconds.isEmpty() && load.completed() < command.number("-k?n").orElse(0);
    return report
        .find("^\\^C")
        .or(() -> report.find("Complete requests:").filter(any -> tooFew))
        .map(report::lineOf)
        .map(ImportNote.INTERRUPTED::at);
  }

  private static Optional<String> url(PrintedReport report) {
    Optional<String> host = word(report, "Server Hostname:");
    Optional<String> port = word(report, "Server Port:");
    Optional<String> path = word(report, "Document Path:");
    if (host.isEmpty() || port.isEmpty() || path.isEmpty()) {
      return Optional.empty();
    }
    String scheme = report.has("^SSL/TLS") ? "https://" : "http://";
    return Optional.of(scheme + host.get() + ":" + port.get() + path.get());
  }

  private static Optional<String> word(PrintedReport report, String label) {
    return report.find(label + "\\h*([!-~]+)").map(match -> match.group(1));
  }
}
