package dev.hellobench.measure.load.tools;

import static dev.hellobench.measure.load.tools.PrintedReport.COUNT;
import static dev.hellobench.measure.load.tools.PrintedReport.NUMBER;
import static dev.hellobench.measure.load.tools.PrintedReport.require;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
import dev.hellobench.measure.http.Request;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.Capabilities;
import dev.hellobench.measure.load.Capabilities.Trait;
import dev.hellobench.measure.load.Installation;
import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.Load;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.load.LoadSetup;
import dev.hellobench.measure.load.LoadTool;
import dev.hellobench.measure.load.ShownLoad;
import dev.hellobench.measure.load.UnreadableOutputException;
import dev.hellobench.secret.Placeholders;
import dev.hellobench.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;

/** wrk: HTTP/1.1 on a few event loops. */
public final class Wrk extends LoadTool {
  private static final Set<Trait> TRAITS =
      Set.of(
          Trait.PIPELINING,
          Trait.NEW_CONNECTIONS,
          Trait.CUSTOM_REQUESTS,
          Trait.LITERAL_TEXT,
          Trait.BODY_FILES,
          Trait.MISCOUNTS_INTERIM_ANSWERS);

  /** A number, and its unit as a second group. */
  public static final String TIME = NUMBER + "\\h?(us|μs|ms|s|m|h)(?![a-z])";

  private static final String SKIPPED_TIME = "\\h+[^a-zμ\\n]*[a-zμ]+";
  private static final Map<String, Double> MILLIS_IN =
      Map.of("us", 0.001, "μs", 0.001, "ms", 1.0, "s", 1e3, "m", 6e4, "h", 3.6e6);

  private static final String PIPELINING_SCRIPT =
      """
      init = function(args)
        batch = string.rep(wrk.format(), tonumber(args[1]))
      end

      request = function()
        return batch
      end
      """;

  public Wrk() {
    super(
        "wrk",
        new Capabilities(TRAITS, Capabilities.NO_LIMIT, 400),
        new Installation.OnPath(List.of("wrk"), Wrk::advice, Wrk::version));
  }

  private static Message advice(Platform platform) {
    return switch (platform) {
      case MACOS -> Message.of("Install it with: {0}", "brew install wrk");
      case WINDOWS ->
          Message.of(
              "It has no Windows build; run hellobench in WSL, and there: sudo apt install wrk");
      case LINUX, OTHER -> Message.of("Install it with: {0}", "sudo apt install wrk");
    };
  }

  private static Optional<String> version(Path program, Host host) {
    return host.run(List.of(program.toString(), "--version"))
        .flatMap(output -> new PrintedReport(output.text()).find("^wrk (\\S+)"))
        .map(match -> match.group(1));
  }

  @Override
  public List<String> arguments(Load load, String name) {
    List<String> arguments =
        new ArrayList<>(List.of("-t" + threads(load), "-c" + load.connections()));
    arguments.add("-d" + load.duration().toSeconds() + "s");
    arguments.addAll(List.of("--timeout", load.timeout().toSeconds() + "s", "--latency"));
    if (!load.scenario().keepAlive()) {
      arguments.addAll(List.of("-H", "Connection: close"));
    }
    scriptFile(load.scenario()).ifPresent(file -> arguments.addAll(List.of("-s", file)));
    arguments.add(load.url());
    if (load.scenario().pipeline() > 1) {
      arguments.addAll(List.of("--", Integer.toString(load.scenario().pipeline())));
    }
    return arguments;
  }

  @Override
  public List<String> shownCommand(LoadSetup setup, Load load, String name) {
    List<String> command = new ArrayList<>();
    ShownLoad.variablesIn(load.scenario().sends())
        .forEach(variable -> command.add(variable + "=" + Placeholders.of(variable)));
    if (!command.isEmpty()) {
      command.add(0, "env");
    }
    command.addAll(super.shownCommand(setup, load, name));
    return command;
  }

  /** It stands within a string of Lua. */
  @Override
  public String variableInFiles(String name) {
    return "\" .. os.getenv(\"" + name + "\") .. \"";
  }

  @Override
  public Map<String, String> inputFiles(Load load) {
    return scriptFile(load.scenario())
        .map(file -> Map.of(file, script(load.scenario())))
        .orElse(Map.of());
  }

  /** wrk silently drops the connections that do not divide evenly among its threads. */
  @Override
  public int threads(Load load) {
    if (load.threads().isPresent()) {
      return Math.min(load.threads().get(), load.connections());
    }
    int threads = load.cores();
    while (load.connections() % threads != 0) {
      threads--;
    }
    return threads;
  }

  @Override
  public LoadResult parse(String output) throws UnreadableOutputException {
    return parse(new PrintedReport(output));
  }

  public static LoadResult parse(PrintedReport report) throws UnreadableOutputException {
    long completed = require(report.count("\\b" + COUNT + "\\h+requests in"), "requests in");
    double rate = require(report.number("Requests/sec:\\h*" + NUMBER), "Requests/sec");

    Map<String, Long> errors = new HashMap<>();
    for (String kind : List.of("connect", "read", "write")) {
      errors.put(kind, report.countOrZero("Socket errors:.*\\b" + kind + "\\h+" + COUNT));
    }
    // Requests that broke are not among the completed ones. Those that timed out are.
    long broken = errors.values().stream().mapToLong(Long::longValue).sum();
    long late = report.countOrZero("Socket errors:.*\\btimeout\\h+" + COUNT);
    long refused = report.countOrZero("Non-2xx or 3xx responses:\\h*" + COUNT);
    errors.put("timeout", late);
    errors.put("status", refused);
    long failed = broken + late + refused;
    long ok = Math.max(0, completed - refused);
    long attempted = completed + broken;
    return new LoadResult(
        completed, ok, failed, failed, attempted, errors, rate, latency(report), Optional.empty());
  }

  private static Latency latency(PrintedReport report) {
    // Some forks of wrk2 have a percentile in that column.
    boolean hasMaxColumn = !report.has("Thread Stats.*[0-9]%");
    return new Latency(
        millis(report, "Latency\\h+"),
        percentile(report, 50),
        percentile(report, 90),
        percentile(report, 99),
        hasMaxColumn
            ? millis(report, "Latency" + SKIPPED_TIME + SKIPPED_TIME + "\\h+")
            : percentile(report, 100));
  }

  private static Optional<Double> percentile(PrintedReport report, int percent) {
    return millis(report, percent + "(?:[.,]0+)?%\\h+");
  }

  /**
   * The time after that start of a line. wrk prints 0.00us where it has no figure, as happens with
   * pipelining.
   */
  public static Optional<Double> millis(PrintedReport report, String lineStart) {
    Optional<MatchResult> time = report.find("^\\h*" + lineStart + TIME);
    return time.flatMap(report::number)
        .map(amount -> amount * requireNonNull(MILLIS_IN.get(time.orElseThrow().group(2))))
        .filter(millis -> millis > 0);
  }

  /** wrk needs a Lua script for anything but a plain GET at a time. */
  private static Optional<String> scriptFile(Scenario scenario) {
    return scenario.pipeline() > 1
        ? Optional.of("pipeline.lua")
        : scenario.request().map(any -> "request.lua");
  }

  private static String script(Scenario scenario) {
    StringBuilder script = new StringBuilder();
    if (scenario.request().isPresent()) {
      Request request = scenario.request().get();
      script.append("wrk.method = " + literal(request.method()) + "\n");
      for (Map.Entry<String, String> header : request.headers().entrySet()) {
        String name = literal(header.getKey());
        script.append("wrk.headers[" + name + "] = " + literal(header.getValue()) + "\n");
      }
      request.body().ifPresent(body -> script.append("wrk.body = " + literal(body) + "\n"));
      request
          .bodyFile()
          .ifPresent(
              file ->
                  script.append(
                      "wrk.body = io.open(" + literal(file) + ", \"rb\"):read(\"*a\")\n"));
    }
    return script + (scenario.pipeline() > 1 ? PIPELINING_SCRIPT : "");
  }

  private static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (byte each : text.getBytes(UTF_8)) {
      boolean plain = each >= ' ' && each <= '~' && each != '"' && each != '\\';
      literal.append(
          plain ? String.valueOf((char) each) : String.format(Locale.ROOT, "\\%03d", each & 0xff));
    }
    return literal + "\"";
  }
}
