package dev.hellobench.importer.read;

import static dev.hellobench.measure.load.tools.PrintedReport.COUNT;

import dev.hellobench.measure.diagnosis.Errors;
import dev.hellobench.measure.diagnosis.Starvation;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.measure.load.tools.PrintedReport;
import dev.hellobench.measure.load.tools.Wrk;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A saved report of wrk or wrk2. */
final class WrkOutput implements PrintedTool {
  private static final String RUNNING =
      "Running\\h+\\S+\\h+test\\h+@\\h+[<\\[]?((?:[^\\s\\[\\]>]++|\\[[^\\s\\]]*+\\])*+)";
  private static final String THREADS = "(?<![0-9])([1-9][0-9]{0,4})\\h+threads\\h+and\\h+";
  private static final String TOTAL = "(?<![0-9.,])" + COUNT + "\\h+requests in\\h+";
  private static final String RATE = "Requests/sec:";
  private static final List<KnownLine> KNOWN_LINES =
      List.of(
          KnownLine.line(RUNNING),
          KnownLine.line(THREADS + COUNT + "\\h+connections"),
          KnownLine.row("Thread calibration:"),
          KnownLine.line("Thread Stats\\h+Avg"),
          KnownLine.line("Latency\\h+(?:" + Wrk.TIME + "|-?nan\\S*)\\h+[-0-9n]"),
          KnownLine.row("Req/Sec\\h+[-0-9n]"),
          KnownLine.row(
              "Latency Distribution|(?<![0-9.,])[0-9]{2,3}(?:[.,][0-9]+)?%\\h+" + Wrk.TIME),
          KnownLine.line(TOTAL + Wrk.TIME),
          KnownLine.line("Socket errors:\\h*connect"),
          KnownLine.line("Non-2xx or 3xx responses:\\h*[0-9]"),
          KnownLine.line(RATE + "\\h*[0-9]"),
          KnownLine.row("Transfer/sec:"),
          KnownLine.line("unable to (?:connect to|resolve) \\S+:\\w+ \\w"));
  private static final Pattern REST_OF_LINE =
      PrintedTool.figuresAnd(
          "[uμm]s|[smhkM]|[KMGT]?B|-?n?an(?:us)?|Stdev|Max|\\+/-|read|write|timeout|mean lat|rate"
              + " sampling interval|HdrHistogram - \\w+ Latency");

  @Override
  public Pattern restOfLine() {
    return REST_OF_LINE;
  }

  @Override
  public String name() {
    return "wrk";
  }

  @Override
  public List<KnownLine> knownLines() {
    return KNOWN_LINES;
  }

  @Override
  public Optional<MatchResult> abortMessage(PrintedReport report) {
    return report.find("^unable to .*");
  }

  @Override
  public Recording read(PrintedReport report, Optional<TypedCommand> command)
      throws UnreadableOutputException {
    LoadResult load = Wrk.parse(report);
    ImportedSetup setup =
        new ImportedSetup(
            report
                .find(RUNNING)
                .map(match -> match.group(1))
                .or(() -> command.flatMap(TypedCommand::url)),
            PrintedTool.connections(report, "threads\\h+and\\h+" + COUNT)
                .or(() -> command.flatMap(typed -> typed.number("-c|--connections"))),
            command.flatMap(typed -> typed.number("-R|--rate")),
            Wrk.millis(report, "[^a-z\\n]*requests in\\h+").map(millis -> millis / 1000),
            command.filter(TypedCommand::asksToClose).map(any -> false));
    List<Warning> notes = new ArrayList<>();
    setup
        .seconds()
        .flatMap(seconds -> ImportDiagnosis.wrongRate(report, RATE, load, seconds, 0))
        .ifPresent(notes::add);
    if (load.completed() > 0
        && load.latency().meanMillis().isEmpty()
        && report.has("^Latency\\h+0")) {
      notes.add(ImportNote.NO_LATENCIES.warning());
    }
    Optional<Integer> opened = setup.connections().map(asked -> opened(report, asked));
    if (!opened.equals(setup.connections())) {
      notes.add(
          ImportNote.CONNECTIONS_DROPPED.with(
              Map.of(
                  "opened",
                  opened.orElseThrow(),
                  "connections",
                  setup.connections().orElseThrow())));
    }
    // These do not apply to wrk2, which sends at a fixed rate and records slow responses.
    if (setup.rate().isEmpty() && !report.has("Thread calibration|HdrHistogram")) {
      Errors.timeoutsLeftOut(load).ifPresent(notes::add);
      // wrk does not time connecting, so Little's law says nothing if each request connects.
      opened
          .filter(any -> setup.keepAlive().orElse(true))
          .flatMap(count -> Starvation.inSavedOutput(load, count, 0))
          .ifPresent(notes::add);
    }
    return recording(report, setup, load, notes);
  }

  /** wrk gives each thread the same number of connections, and drops the remainder. */
  private static int opened(PrintedReport report, int asked) {
    return report
        .count(THREADS)
        .filter(threads -> threads <= asked)
        .map(threads -> asked - asked % threads.intValue())
        .orElse(asked);
  }
}
