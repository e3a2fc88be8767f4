package dev.hellobench.importer.read;

import static dev.hellobench.measure.load.tools.PrintedReport.COUNT;
import static dev.hellobench.measure.load.tools.PrintedReport.NUMBER;

import dev.hellobench.measure.diagnosis.Amounts;
import dev.hellobench.measure.diagnosis.Starvation;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.tools.Ab;
import dev.hellobench.measure.load.tools.PrintedReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A saved report of ab. */
final class AbOutput implements PrintedTool {
  private static final long COUNT_OF_A_TIMED_RUN = 50_000;
  private static final double ROUNDED_OFF_MILLIS = 0.5;
  private static final String RATE = "Requests per second:";
  private static final String GAVE_UP =
      "apr_(?:socket|poll|sockaddr)\\w*(?:\\(\\))?(?::| for )|Test aborted after|socket: Too many"
          + " open";
  private static final String CELL = "\\h+[0-9][0-9.,]*+";
  private static final KnownLine ABORT_LINE = KnownLine.line(GAVE_UP);
  private static final List<KnownLine> KNOWN_LINES =
      List.of(
          KnownLine.line("This is ApacheBench"),
          KnownLine.line("Benchmarking \\S+ .*?\\(be patient\\)"),
          KnownLine.row("\\^C"),
          ABORT_LINE,
          KnownLine.line("Server Software:\\h*\\S*"),
          KnownLine.row("Server Hostname:\\h*\\S*"),
          KnownLine.row("Server Port:"),
          KnownLine.row("SSL/TLS Protocol:\\h*\\S*"),
          KnownLine.row("Document Path:\\h*\\S*"),
          KnownLine.row("Document Length:"),
          KnownLine.line("Concurrency Level:\\h*[0-9]"),
          KnownLine.line("Time taken for tests:\\h*[0-9]"),
          KnownLine.line("Complete requests:\\h*[0-9]"),
          KnownLine.line("Failed requests:\\h*[0-9]"),
          KnownLine.row("\\(Connect:\\h*[0-9]"),
          KnownLine.row("Non-2xx responses:\\h*[0-9]"),
          KnownLine.row("Keep-Alive requests:\\h*[0-9]"),
          KnownLine.row("Total transferred:"),
          KnownLine.row("HTML transferred:"),
          KnownLine.line(RATE + "\\h*[0-9]"),
          KnownLine.row("Time per request:|Transfer rate:"),
          KnownLine.row(
              "Connection Times|min\\h+mean\\[|(?<!\\()(?:Connect|Processing|Waiting):"
                  + CELL
                  + CELL),
          KnownLine.row("Total:(?:" + CELL + "){5}(?!" + CELL + "(?!%))"),
          KnownLine.row("Percentage of the requests served within a certain time"),
          KnownLine.row(
              "(?<![0-9.,])(?:50|66|75|80|9[0589]|100)%\\h+(?>" + NUMBER + ")(?!\\h?[a-zμ%])"));
  private static final Pattern REST_OF_LINE =
      PrintedTool.figuresAnd(
          "Version|bytes|Variable|seconds|Receive|Length|Exceptions|\\[(?:#/sec|ms|Kbytes/sec)|mean|ms|across"
              + " all concurrent requests|received|\\+/-sd|median|max|longest request");

  @Override
  public Pattern restOfLine() {
    return REST_OF_LINE;
  }

  @Override
  public String name() {
    return "ab";
  }

  @Override
  public List<KnownLine> knownLines() {
    return KNOWN_LINES;
  }

  @Override
  public boolean repeats(KnownLine knownLine) {
    return knownLine.equals(ABORT_LINE);
  }

  @Override
  public Optional<MatchResult> abortMessage(PrintedReport report) {
    return report.find("^(?:" + GAVE_UP + ").*");
  }

  @Override
  public Recording read(PrintedReport report, Optional<TypedCommand> command)
      throws UnreadableOutputException {
    LoadResult strict = Ab.parse(report);
    LoadResult load = wrongLengthsWereEmpty(report, strict) ? strict : withAnyLength(strict);
    Optional<Long> keptAlive = report.count("Keep-Alive requests:\\h*" + COUNT);
    // ab prints that line whenever it is given -k.
    boolean notAsked =
        keptAlive.isEmpty()
            && command
                .map(typed -> !typed.has("\\h-[a-zA-Z]*k"))
                .orElse(report.has("Total transferred:"));
    ImportedSetup setup =
        new ImportedSetup(
            url(report).or(() -> command.flatMap(TypedCommand::url)),
            PrintedTool.connections(report, "Concurrency Level:\\h*" + COUNT)
                .or(() -> command.flatMap(typed -> typed.number("-k?c"))),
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
    return report
        .count("Document Length:\\h*" + COUNT)
        .flatMap(
            first ->
                report.count("HTML transferred:\\h*" + COUNT).map(all -> all <= answers * first))
        .orElse(false);
  }

  /** After Ctrl-C, ab prints a report like any other. */
  private static Optional<Warning> earlyEnd(
      PrintedReport report, Optional<TypedCommand> command, LoadResult load, ImportedSetup setup) {
    Optional<Integer> limitSeconds = command.flatMap(typed -> typed.number("-k?t"));
    Optional<Double> tooSoon =
        setup.seconds().filter(seconds -> seconds < limitSeconds.orElse(0) - 1);
    if (tooSoon.isPresent() && load.completed() == COUNT_OF_A_TIMED_RUN) {
      return Optional.of(
          ImportNote.STOPPED_AT_DEFAULT_COUNT.with(
              Map.of("seconds", Amounts.precise(tooSoon.get()))));
    }
    boolean tooFew =
        limitSeconds.isEmpty()
            && load.completed() < command.flatMap(typed -> typed.number("-k?n")).orElse(0);
    return report
        .find("^\\^C")
        .or(() -> report.find("Complete requests:").filter(any -> tooFew))
        .map(report::lineOf)
        .map(ImportNote.INTERRUPTED::at);
  }

  private static Optional<String> url(PrintedReport report) {
    return word(report, "Server Hostname:")
        .flatMap(
            host ->
                word(report, "Server Port:")
                    .flatMap(
                        port ->
                            word(report, "Document Path:")
                                .map(
                                    path ->
                                        (report.has("^SSL/TLS") ? "https://" : "http://")
                                            + host
                                            + ":"
                                            + port
                                            + path)));
  }

  private static Optional<String> word(PrintedReport report, String label) {
    return report.find(label + "\\h*([!-~]+)").map(match -> match.group(1));
  }
}
