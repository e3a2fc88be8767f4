package dev.hellobench.proofs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.hellobench.host.process.TempFolder;
import dev.hellobench.measure.Trial;
import dev.hellobench.results.Preset;
import dev.hellobench.suite.Plan;
import dev.hellobench.suite.file.Choices;
import dev.hellobench.suite.file.Suite;
import dev.hellobench.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * Shows how the time of the real commands grows with ten times the input. The argument is a folder.
 */
public final class InputScaling {
  private InputScaling() {}

  public static void main(String[] args) throws Exception {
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

  private static String row(String command, String input, Input made) throws Exception {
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

  private static double medianSeconds(ProcessBuilder command) throws Exception {
    command.inheritIO().redirectOutput(ProcessBuilder.Redirect.DISCARD);
    return Hellobench.medianOfThree(() -> Hellobench.run(command));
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
    return hellobench(
        folder, "run", "suite.yaml", "--dry-run", "--rounds", "1", "--tool", "builtin");
  }

  private static ProcessBuilder report(Path path, int servers, int tables) throws IOException {
    Path suite =
        Files.writeString(
            path.resolveSibling("suite.yaml"),
            servers(servers) + "tools: wrk\nrounds: 5\nconnections: " + list(tables, "%d"));
    Plan plan = Suite.read(suite).plan(Preset.QUICK, Choices.NONE, List.of(), 1);
    ObjectNode result = (ObjectNode) Json.MAPPER.readTree(resource("wrk-result.json"));
    Random random = new Random(1);
    for (Trial trial : MadeUpRun.create(path, plan)) {
      int requests = 1000 + random.nextInt(100);
      for (String count : List.of("completed", "ok", "attempted", "reported_rps")) {
        result.withObject("/measurement/load").put(count, requests);
      }
      MadeUpRun.save(path, trial, result);
    }
    return hellobench(path, "report", ".");
  }

  private static ProcessBuilder importing(Path folder, int outputs) throws IOException {
    Files.writeString(folder.resolve("wrk.txt"), resource("wrk.txt").repeat(outputs));
    return hellobench(folder, "import", "wrk.txt");
  }

  private static ProcessBuilder hellobench(Path folder, String... args) {
    return Hellobench.java(
            Stream.concat(Stream.of("-jar", Hellobench.JAR), Stream.of(args)).toList())
        .directory(folder.toFile());
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(InputScaling.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
