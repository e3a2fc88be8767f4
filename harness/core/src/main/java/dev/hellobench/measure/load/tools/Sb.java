package dev.hellobench.measure.load.tools;

import static dev.hellobench.measure.load.tools.PrintedReport.COUNT;
import static dev.hellobench.measure.load.tools.PrintedReport.NUMBER;
import static dev.hellobench.measure.load.tools.PrintedReport.require;

import dev.hellobench.host.Platform;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.load.Capabilities;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Installation;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadDriver;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadSetup;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.ToolDriver;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.text.Message;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;

/** sb, SuperBenchmarker: .NET's HTTP client, for Windows. */
public final class Sb extends LoadTool {
  /** sb's mark for a request that was refused, reset or timed out. No server sent it. */
  private static final String CLIENT_EXCEPTION = "303";

  static final String FINISHED = "Finished!";

  /** It sleeps for 1 to 1.2 s after its load, and counts that as measured time. */
  private static final double PAUSE_SECONDS = 1.1;

  /** What is left of a report that was trimmed of its counts, so that its errors are unknown. */
  public record RateOnly(double reportedRps, Latency latency) {}

  public Sb() {
    super(
        "sb",
        new Capabilities(Set.of(Trait.SLOW_START), Capabilities.NO_LIMIT, 300),
        // It has no option that prints its version.
        new Installation.OnPath(
            List.of("sb", "sbcore"), Sb::advice, (program, host) -> Optional.empty()));
  }

  private static Message advice(Platform platform) {
    return platform == Platform.WINDOWS
        ? Message.of("Install it with: {0}", "choco install SuperBenchmarker")
        : Message.of(
            "It is a Windows program (choco install SuperBenchmarker); here, use --tool builtin");
  }

  @Override
  public List<String> arguments(Load load, String name) {
    String connections = Integer.toString(load.connections());
    String seconds = Long.toString(load.duration().toSeconds());
    // -B keeps it from opening a browser; -F keeps its report in the trial's folder.
    return List.of(
        "-u", load.url(), "-c", connections, "-N", seconds, "-B", "-F", reportFolder(name));
  }

  static String reportFolder(String name) {
    return name + "-report";
  }

  /** Given a time, it first fills a queue with 200 million numbers, which takes 3 to 9 s. */
  @Override
  public Duration overhead() {
    return Duration.ofSeconds(8);
  }

  @Override
  public long memoryBytes() {
    return 1750L << 20;
  }

  @Override
  public LoadDriver start(LoadSetup setup, Load planned, TrialFolder trialFolder) {
    return new SbDriver(new ToolDriver(setup, this));
  }

  /**
   * How long its load lasted, give or take 0.2 s. Its rate is the count divided by more than that.
   */
  public static double secondsBeforePause(LoadResult printed) {
    return printed.completed() / printed.reportedRps() - PAUSE_SECONDS;
  }

  /**
   * For a load that was given a time: the requests that were under way are answered in the pause.
   */
  public static LoadResult withoutPause(LoadResult printed, double loadSeconds) {
    double drain = Math.min(PAUSE_SECONDS, printed.latency().meanMillis().orElse(0.0) / 1000);
    return printed.correctedTo(printed.completed() / (loadSeconds + drain));
  }

  @Override
  public LoadResult parse(String output) throws UnreadableOutputException {
    // The progress fragments before the summary also say "RPS:", and can run to megabytes.
    return parse(new PrintedReport(output.substring(Math.max(0, output.lastIndexOf(FINISHED)))));
  }

  /** The part of the report that people keep when they trim it. */
  public static RateOnly rateAndLatency(PrintedReport report) throws UnreadableOutputException {
    // Early versions call the rate TPS.
    double rate =
        require(
            report.number("[RT]PS:\\h*" + NUMBER + "\\h*\\(requests/second\\)"),
            "RPS: ... (requests/second)");
    return new RateOnly(
        rate,
        new Latency(
            millis(report, "Avg:"),
            millis(report, "50%\\h+below"),
            millis(report, "90%\\h+below"),
            millis(report, "99%\\h+below"),
            millis(report, "Max:")));
  }

  public static LoadResult parse(PrintedReport report) throws UnreadableOutputException {
    RateOnly summary = rateAndLatency(report);
    long completed = 0;
    Map<String, Long> errors = new HashMap<>();
    for (MatchResult line : report.findAll("Status\\h+([0-9]+):\\h*" + COUNT).toList()) {
      long count = report.count(line, 2).orElse(0L);
      completed += count;
      if (!line.group(1).matches("2..")) {
        String kind = line.group(1).equals(CLIENT_EXCEPTION) ? "client exception" : "status";
        errors.merge(kind, count, Long::sum);
      }
    }
    if (completed == 0) {
      throw new UnreadableOutputException("it has no '{0}' line", "Status");
    }
    return LoadResult.of(completed, errors, summary.reportedRps(), summary.latency());
  }

  private static Optional<Double> millis(PrintedReport report, String label) {
    return report.number("^\\h*" + label + "\\h*" + NUMBER + "\\h?ms");
  }
}
