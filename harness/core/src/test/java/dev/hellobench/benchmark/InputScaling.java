package dev.hellobench.benchmark;

import static java.util.stream.Collectors.joining;

import dev.hellobench.host.process.TempFolder;
import dev.hellobench.measure.Status;
import dev.hellobench.measure.Trial;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.results.Preset;
import dev.hellobench.run.store.RunFolder;
import dev.hellobench.suite.Pass;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.file.Choices;
import dev.hellobench.suite.file.Suite;
import dev.hellobench.testing.Examples;
import dev.hellobench.testing.Execution;
import dev.hellobench.testing.Saved;
import dev.hellobench.text.Durations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * Shows how the time of the real commands grows with ten times the input. The argument is a folder.
 */
public final class InputScaling {
  private static final int ROUNDS = 3;

  private InputScaling() {}

  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    StringJoiner table =
        new StringJoiner(
            "\n",
            "| command | input | seconds | ten times the input | ratio |\n|---|---|--:|--:|--:|\n",
            "\n");
    try (TempFolder work = new TempFolder()) {
      table.add(
          row(
              "`run --dry-run`",
              "10,000 trials of 100 servers",
              size ->
                  dryRun(work.path(), servers(100 * size) + "connections: " + list(100, "%d"))));
      table.add(
          row(
              "`run --dry-run`",
              "100 parts",
              size ->
                  dryRun(
                      work.path(),
                      "parts: "
                          + list(
                              100 * size,
                              "{name: p%d, scenarios: hello, servers: [netty, tio-boot]}"))));
      table.add(
          row(
              "`report`",
              "1,000 trials in 20 tables",
              size -> report(work.path().resolve("long-" + size), 10, 20 * size)));
      table.add(
          row(
              "`report`",
              "500 trials in one table",
              size -> report(work.path().resolve("wide-" + size), 100 * size, 1)));
      table.add(
          row("`import`", "1,000 outputs of wrk", size -> importing(work.path(), 1000 * size)));
    }
    Files.writeString(folder.resolve("scaling.md"), table.toString());
  }

  private interface Input {
    ProcessBuilder commandFor(int size) throws IOException;
  }

  private static String row(String command, String input, Input made) throws IOException {
    double once = medianSeconds(made.commandFor(1));
    double tenfold = medianSeconds(made.commandFor(10));
    String line =
        String.format(
            Locale.ROOT,
            "| %s | %s | %.1f | %.1f | %.1f |",
            command,
            input,
            once,
            tenfold,
            tenfold / once);
    System.out.println(line);
    return line;
  }

  private static double medianSeconds(ProcessBuilder command) throws IOException {
    double[] seconds = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      long startNanos = System.nanoTime();
      Process process =
          command
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException(command.command() + " failed");
      }
      seconds[round] = Durations.inSeconds(Durations.since(startNanos));
    }
    Arrays.sort(seconds);
    return seconds[ROUNDS / 2];
  }

  private static String list(int count, String each) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(each::formatted)
        .collect(joining(", ", "[", "]\n"));
  }

  private static String servers(int count) {
    return "scenarios: hello\nservers: " + list(count, "{name: s%d, server: netty}");
  }

  private static ProcessBuilder dryRun(Path folder, String suite) throws IOException {
    Files.writeString(folder.resolve("suite.yaml"), suite);
    return Execution.hellobench(
        List.of(), folder, "run", "suite.yaml", "--dry-run", "--rounds", "1", "--tool", "builtin");
  }

  private static ProcessBuilder report(Path path, int servers, int tables) throws IOException {
    Path suite =
        Files.writeString(
            path.resolveSibling("suite.yaml"),
            servers(servers) + "tools: wrk\nrounds: 5\nconnections: " + list(tables, "%d"));
    Plan plan = Suite.read(suite).plan(Preset.QUICK, Choices.NONE, 1);
    RunFolder run = RunFolder.create(path, Examples.record(plan));
    Random random = new Random(1);
    for (Pass pass : plan.passes()) {
      for (Trial trial : pass.trials()) {
        Measurement measured =
            Examples.measurement(Examples.load(1000 + random.nextInt(100), 0, 2), true);
        run.save(
            new TrialResult(
                trial,
                Status.OK,
                Optional.empty(),
                Optional.of(Examples.SETTLED),
                Optional.of(measured),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                List.of(),
                Optional.empty()));
      }
    }
    return Execution.hellobench(List.of(), path, "report", ".");
  }

  private static ProcessBuilder importing(Path folder, int outputs) throws IOException {
    Files.writeString(folder.resolve("wrk.txt"), Saved.WRK.repeat(outputs));
    return Execution.hellobench(List.of(), folder, "import", "wrk.txt");
  }
}
