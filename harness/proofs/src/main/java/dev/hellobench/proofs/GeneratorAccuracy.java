package dev.hellobench.proofs;

import dev.hellobench.measure.load.LoadDetail;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Measures the built-in generator for docs/generator.md, with ordinary runs. The argument is the
 * folder for the runs. A run that is already there is not measured again.
 */
public final class GeneratorAccuracy {
  private static final String ONE_SERVER = "--servers nio-reactor --scenario hello ";
  private static final Map<String, String> RUNS =
      new TreeMap<>(
          Map.of(
              "rate", "--rate 1000,50000 --rounds 1 --duration 10s",
              "short", "--tool builtin --connections 10000 --rounds 1 --duration 6s",
              "long", "--tool builtin --connections 10000 --rounds 1 --duration 60s"));

  private GeneratorAccuracy() {}

  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    for (Map.Entry<String, String> run : RUNS.entrySet()) {
      Path out = folder.resolve(run.getKey());
      if (!Files.exists(out)) {
        Hellobench.run(
            Hellobench.runCommand(out, (ONE_SERVER + run.getValue()).split(" ")).inheritIO());
      }
    }
    System.out.print(table(folder));
  }

  static String table(Path folder) throws IOException {
    return "| what | target | measured |\n|---|---|---|\n" + rate(folder) + memory(folder);
  }

  private static String rate(Path folder) throws IOException {
    StringBuilder lines = new StringBuilder();
    for (LoadDetail load : details(folder.resolve("rate"))) {
      int offered = load.offeredRps().orElseThrow();
      lines.append(
          line(
              "rate sent, of %,d per second | within 1%% | off by %.2f%%",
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
    return Hellobench.results(run).stream()
        .map(result -> result.measurement().orElseThrow().load().detail().orElseThrow())
        .toList();
  }

  private static String line(String format, Object... values) {
    return "| " + String.format(Locale.ROOT, format, values) + " |\n";
  }
}
