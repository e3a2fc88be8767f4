package dev.hellobench.measure.load.tools;

import static dev.hellobench.measure.load.tools.PrintedReport.COUNT;
import static dev.hellobench.measure.load.tools.PrintedReport.NUMBER;
import static dev.hellobench.measure.load.tools.PrintedReport.require;

import dev.hellobench.host.Host;
import dev.hellobench.host.Platform;
import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.http.Request;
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
import dev.hellobench.secret.DerivedVariables;
import dev.hellobench.text.Message;
import dev.hellobench.text.Numeral;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** ab, ApacheBench: HTTP/1.0 on one thread. */
public final class Ab extends LoadTool {
  private static final double LEAST_SHARE_OF_THE_MEAN = 0.75;
  private static final double MOST_CLIENTS_SERVED = 0.3;
  private static final Set<Trait> TRAITS =
      Set.of(
          Trait.NEW_CONNECTIONS,
          Trait.CUSTOM_REQUESTS,
          Trait.LITERAL_TEXT,
          Trait.BODY_FILES,
          Trait.COUNTS_REQUESTS,
          Trait.HTTP_1_0,
          Trait.MISCOUNTS_INTERIM_ANSWERS);
  private static final String BODY_FILE = "request.body";
  private static final int MAX_CONNECTIONS = 20_000;
  // ab needs a request count even in a timed run, and reserves memory for each of them.
  private static final long RATE_BEYOND_AB = 500_000;
  private static final long MAX_REQUESTS = 50_000_000;

  public Ab() {
    super(
        "ab",
        new Capabilities(TRAITS, MAX_CONNECTIONS, 300),
        new Installation.OnPath(List.of("ab"), Ab::advice, Ab::version));
  }

  private static Message advice(Platform platform) {
    return switch (platform) {
      case MACOS -> Message.of("Install it with: {0}", "brew install httpd");
      case WINDOWS ->
          Message.of(
              "Install it with: choco install apache-httpd, and add Apache's bin folder to the"
                  + " PATH");
      case LINUX, OTHER -> Message.of("Install it with: {0}", "sudo apt install apache2-utils");
    };
  }

  private static Optional<String> version(Path program, Host host) {
    return host.outputOf(List.of(program.toString(), "-V"))
        .flatMap(text -> new PrintedReport(text).find("Version (\\S+)(?: <\\$Revision: (\\d+))?"))
        .map(match -> match.group(1) + (match.group(2) == null ? "" : " r" + match.group(2)));
  }

  @Override
  public int threads(Load load) {
    return 1;
  }

  @Override
  public List<String> arguments(Load load, String name) {
    List<String> arguments = new ArrayList<>(List.of("-q", "-r"));
    if (load.scenario().keepAlive()) {
      arguments.add("-k");
    }
    // With -l ab takes even an empty answer for a success, so it is only for bodies that may vary.
    if (load.scenario().expectBody().isEmpty()) {
      arguments.add("-l");
    }
    load.scenario().request().ifPresent(request -> arguments.addAll(options(request)));
    long seconds = load.duration().toSeconds();
    arguments.addAll(List.of("-s", Long.toString(load.timeout().toSeconds())));
    arguments.addAll(List.of("-c", Integer.toString(load.connections())));
    long requests =
        load.requests()
            .map(count -> (long) Math.max(count, load.connections()))
            .orElse(Math.min(seconds * RATE_BEYOND_AB, MAX_REQUESTS));
    // -t resets the count to 50,000, so -n has to follow it.
    arguments.addAll(List.of("-t", Long.toString(seconds), "-n", Long.toString(requests)));
    arguments.addAll(List.of("-e", percentilesFile(name), load.url()));
    return arguments;
  }

  private static List<String> options(Request request) {
    List<String> options = new ArrayList<>();
    // ab refuses -p once it has been given a method.
    if (request.hasBody()) {
      options.addAll(List.of("-p", request.bodyFile().orElse(BODY_FILE)));
    }
    options.addAll(List.of("-m", request.method()));
    for (Map.Entry<String, String> header : request.headers().entrySet()) {
      boolean isOfBody = header.getKey().equals("Content-Type") && request.hasBody();
      options.add(isOfBody ? "-T" : "-H");
      options.add(isOfBody ? header.getValue() : header.getKey() + ": " + header.getValue());
    }
    return options;
  }

  @Override
  public List<String> shownCommand(LoadSetup setup, Load load, String name) {
    List<String> command = new ArrayList<>(super.shownCommand(setup, load, name));
    String body = load.scenario().sends().body().orElse("");
    if (ShownLoad.hasVariables(body)) {
      Collections.replaceAll(command, BODY_FILE, DerivedVariables.file(body));
    }
    return command;
  }

  @Override
  public Map<String, String> inputFiles(Load load) {
    return load.scenario().sends().body().map(body -> Map.of(BODY_FILE, body)).orElse(Map.of());
  }

  @Override
  public List<String> outputFiles(String name) {
    return List.of(percentilesFile(name));
  }

  @Override
  public LoadResult parse(String output) throws UnreadableOutputException {
    return parse(new PrintedReport(output));
  }

  public static LoadResult parse(PrintedReport report) throws UnreadableOutputException {
    return parse(report, new PrintedReport(""));
  }

  @Override
  public LoadResult read(TrialFolder trialFolder, String name)
      throws IOException, UnreadableOutputException {
    return parse(
        new PrintedReport(trialFolder.output(name)),
        new PrintedReport(CommandOutput.read(trialFolder.folder().resolve(percentilesFile(name)))));
  }

  private static String percentilesFile(String name) {
    return name + "-percentiles.csv";
  }

  private static LoadResult parse(PrintedReport report, PrintedReport percentiles)
      throws UnreadableOutputException {
    long completed = require(report.count("Complete requests:\\h*" + COUNT), "Complete requests");
    long failed = require(report.count("Failed requests:\\h*" + COUNT), "Failed requests");
    double rate =
        require(report.number("Requests per second:\\h*" + NUMBER), "Requests per second");
    long connect = report.countOrZero("\\(Connect:\\h*" + COUNT);
    long receive = report.countOrZero(",\\h*Receive:\\h*" + COUNT);
    long length = report.countOrZero(",\\h*Length:\\h*" + COUNT);
    long exceptions = report.countOrZero(",\\h*Exceptions:\\h*" + COUNT);
    long refused = report.countOrZero("Non-2xx responses:\\h*" + COUNT);

    // One broken request raises several counters, and an error page also has the wrong length.
    boolean itemised = connect + receive + length + exceptions > 0;
    long bad = itemised ? Math.max(length, receive + refused) : Math.max(failed, refused);
    long ok = Math.max(0, completed - bad);
    Map<String, Long> errors = new HashMap<>();
    errors.put("connect", connect);
    errors.put("receive", receive);
    errors.put("length", length);
    errors.put("exceptions", exceptions);
    errors.put("status", refused);
    // After an exception alone, ab reconnects and does not count the request as completed.
    long attempted = completed + connect + Math.max(0, exceptions - receive);
    long counted = Math.max(failed, refused);
    Latency latency = latency(report, percentiles, rate);
    return new LoadResult(
        completed, ok, counted, attempted - ok, attempted, errors, rate, latency, Optional.empty());
  }

  private static Latency latency(PrintedReport report, PrintedReport percentiles, double rate) {
    return new Latency(
        mean(report, percentiles, rate),
        percentile(report, percentiles, 50).or(() -> inTotalRow(report, 3)),
        percentile(report, percentiles, 90),
        percentile(report, percentiles, 99),
        percentile(report, percentiles, 100).or(() -> inTotalRow(report, 4)));
  }

  /** Its columns, from 0: the least, the mean, the standard deviation, the median and the most. */
  private static Optional<Double> inTotalRow(PrintedReport report, int column) {
    return report.number("^\\h*Total:(?:\\h+\\S+){" + column + "}\\h+([0-9.,]+)");
  }

  /**
   * Not ab's "Time per request", which is worked out from the rate and so cannot show a starved
   * client. The printed mean has whole milliseconds, so the finer percentiles stand in for a small
   * one.
   */
  private static Optional<Double> mean(
      PrintedReport report, PrintedReport percentiles, double rate) {
    Optional<Double> printed = inTotalRow(report, 1);
    OptionalDouble fine =
        percentiles
            .findAll("^[1-9][0-9]?," + NUMBER)
            .flatMap(row -> new Numeral(row.group(1)).withDecimals().stream())
            .mapToDouble(Double::doubleValue)
            .average();
    if (fine.isEmpty()) {
      return printed.filter(millis -> millis > 0);
    }
    // The percentiles miss the slowest hundredth, which the printed mean includes.
    double least = Math.max(fine.getAsDouble(), printed.orElse(0.0) - 0.5);
    double slowest = percentiles.fineNumber("^100," + NUMBER).orElse(0.0);
    double deviation = inTotalRow(report, 2).orElse(slowest) + 0.05;
    // A hundredth of the requests adds at most about a tenth of the deviation to the mean.
    double most =
        Math.min(
            fine.getAsDouble() + Math.min(slowest / 100, deviation / 9), printed.orElse(0.0) + 0.5);
    // A few stalls can hold most of the time, and a mean without them would look like starved
    // clients. That is no false alarm if even the highest possible mean shows them.
    long connections = report.countOrZero("Concurrency Level:\\h*" + COUNT);
    boolean starved = rate * most / 1000 < MOST_CLIENTS_SERVED * connections;
    return Optional.of(least).filter(any -> starved || least >= LEAST_SHARE_OF_THE_MEAN * most);
  }

  /**
   * The printed table has whole milliseconds, too coarse for loopback; the file has microseconds.
   */
  private static Optional<Double> percentile(
      PrintedReport report, PrintedReport percentiles, int percent) {
    // With 50 requests or fewer, ab reads past its last one for the 99th, and writes 0.
    return percentiles
        .fineNumber("^" + percent + "," + NUMBER)
        .filter(millis -> millis > 0)
        .or(() -> report.number("^\\h*" + percent + "%\\h+" + NUMBER));
  }
}
