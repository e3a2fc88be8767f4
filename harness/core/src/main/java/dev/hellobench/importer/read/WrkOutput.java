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

/** A saved report of wrk or wrk2. */
final class WrkOutput extends PrintedTool {
  private static final String RUNNING =
      "Running\\h+\\S+\\h+test\\h+@\\h+[<\\[]?((?:[^\\s\\[\\]>]++|\\[[^\\s\\]]*+\\])*+)";
  private static final String THREADS = "(?<![0-9])([1-9][0-9]{0,4})\\h+threads\\h+and\\h+";
  private static final String TOTAL = "(?<![0-9.,])" + COUNT + "\\h+requests in\\h+";
  private static final String RATE = "Requests/sec:";
  private static final List<KnownLine> KNOWN_LINES =
      List.of(
          line(RUNNING),
          line(THREADS + COUNT + "\\h+connections"),
          row("Thread calibration:"),
          line("Thread Stats\\h+Avg"),
          line("Latency\\h+(?:" + Wrk.TIME + "|-?nan\\S*)\\h+[-0-9n]"),
          row("Req/Sec\\h+[-0-9n]"),
          row("Latency Distribution|(?<![0-9.,])[0-9]{2,3}(?:[.,][0-9]+)?%\\h+" + Wrk.TIME),
          line(TOTAL + Wrk.TIME),
          line("Socket errors:\\h*connect"),
          line("Non-2xx or 3xx responses:\\h*[0-9]"),
          line(RATE + "\\h*[0-9]"),
          row("Transfer/sec:"),
          line("unable to (?:connect to|resolve) \\S+:\\w+ \\w"));

  WrkOutput() {
    super(
        "wrk",
        KNOWN_LINES,
        "[uμm]s|[smhkM]|[KMGT]?B|-?n?an(?:us)?|Stdev|Max|\\+/-|read|write|timeout|mean lat|rate"
            + " sampling interval|HdrHistogram - \\w+ Latency");
  }

  @Override
  Optional<MatchResult> abortMessage(PrintedReport report) {
    return report.find("^unable to .*");
  }

  @Override
  Recording read(PrintedReport report, TypedCommand command) throws UnreadableOutputException {
    LoadResult load = Wrk.parse(report);
    Recording.Setup setup =
        new Recording.Setup(
            report.find(RUNNING).map(match -> match.group(1)).or(command::url),
            connections(report, "threads\\h+and\\h+" + COUNT)
                .or(() -> command.number("-c|--connections")),
            command.number("-R|--rate"),
            Wrk.millis(report, "[^a-z\\n]*requests in\\h+").map(millis -> millis / 1000),
            command.asksToClose() ? Optional.of(false) : Optional.empty());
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
    int asked = setup.connections().orElse(0);
    int opened = asked > 0 ? opened(report, asked) : 0;
    if (opened != asked) {
      notes.add(
          ImportNote.CONNECTIONS_DROPPED.with(Map.of("opened", opened, "connections", asked)));
    }
    // These do not apply to wrk2, which sends at a fixed rate and records slow responses.
    if (setup.rate().isEmpty() && !report.has("Thread calibration|HdrHistogram")) {
      Errors.timeoutsLeftOut(load).ifPresent(notes::add);
      // wrk does not time connecting, so Little's law says nothing if each request connects.
      if (opened > 0 && !command.asksToClose()) {
        Starvation.inSavedOutput(load, opened, 0).ifPresent(notes::add);
      }
    }
    return recording(report, setup, load, notes);
  }

  /** wrk gives each thread the same number of connections, and drops the remainder. */
  private static int opened(PrintedReport report, int asked) {
    long threads = report.count(THREADS).orElse(1L);
    return threads <= asked ? asked - (int) (asked % threads) : asked;
  }
}
