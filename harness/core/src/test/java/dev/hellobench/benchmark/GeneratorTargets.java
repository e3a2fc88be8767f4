package dev.hellobench.benchmark;

import dev.hellobench.measure.load.LoadDetail;
import dev.hellobench.run.store.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Measures the built-in generator against its targets, by ordinary runs of hellobench. Start it in
 * the hellobench folder with the folder for the runs; those that are already there are only read.
 */
public final class GeneratorTargets {
  private static final String ONE_SERVER = "--servers nio-reactor --scenario hello ";
  private static final Map<String, String> RUNS =
      new TreeMap<>(
          Map.of(
              "rate", "--rate 1000,50000 --rounds 1 --duration 10s",
              "short", "--tool builtin --connections 10000 --rounds 1 --duration 6s",
              "long", "--tool builtin --connections 10000 --rounds 1 --duration 60s"));

  private GeneratorTargets() {}

  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    for (Map.Entry<String, String> run : RUNS.entrySet()) {
      Path out = folder.resolve(run.getKey());
      if (!Files.exists(out)) {
        List<String> command =
            new ArrayList<>(List.of("scripts/hellobench", "run", "--out", out.toString()));
        command.addAll(List.of((ONE_SERVER + run.getValue()).split(" ")));
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
          System.exit(1);
        }
      }
    }
    System.out.print(table(folder));
  }

  public static String table(Path folder) throws IOException {
    return "| what | target | measured |\n|---|---|---|\n" + rate(folder) + memory(folder);
  }

  private static String rate(Path folder) throws IOException {
    StringBuilder lines = new StringBuilder();
    for (LoadDetail load : details(folder.resolve("rate"))) {
      int offered = load.offeredRps().orElseThrow();
      lines.append(
          line(
              "rate sent, of %,d a second | within 1%% | off by %.2f%%",
              offered, 100 * Math.abs(load.sentRps() / offered - 1)));
    }
    return lines.toString();
  }

  private static String memory(Path folder) throws IOException {
    double brief = details(folder.resolve("short")).get(0).liveHeapBytes() / (double) (1 << 20);
    double lasting = details(folder.resolve("long")).get(0).liveHeapBytes() / (double) (1 << 20);
    return line("live heap with 10,000 connections | within 256 MB | %.1f MB", brief)
        + line("the same after 60 s, against 6 s | flat | %.2f", lasting / brief);
  }

  private static List<LoadDetail> details(Path run) throws IOException {
    return RunFolder.open(run).read().results().stream()
        .map(result -> result.measurement().orElseThrow().load().detail().orElseThrow())
        .toList();
  }

  private static String line(String format, Object... values) {
    return "| " + String.format(Locale.ROOT, format, values) + " |\n";
  }
}
