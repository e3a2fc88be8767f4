package dev.hellobench.proofs;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Measures the import of a large JTL against its target, in a heap of 128 MB and with the start of
 * the JVM included. The arguments are a scratch folder and, optionally, the number of rows (ten
 * million by default).
 */
public final class ImportSpeed {
  private static final String HEADER =
      "timeStamp,elapsed,label,responseCode,responseMessage,threadName,dataType,success,failureMessage,bytes,sentBytes,grpThreads,allThreads,URL,Latency,IdleTime,Connect\n";

  /** For comparison: the same JVM only reads the lines. */
  public static final class ReadLines {
    private ReadLines() {}

    public static void main(String[] args) throws IOException {
      try (Stream<String> lines = Files.lines(Path.of(args[0]))) {
        System.out.println(lines.mapToLong(String::length).sum());
      }
    }
  }

  private ImportSpeed() {}

  public static void main(String[] args) throws Exception {
    Path folder = Files.createTempDirectory(Files.createDirectories(Path.of(args[0])), "import");
    int rows = args.length > 1 ? Integer.parseInt(args[1]) : 10_000_000;
    Path file = folder.resolve("large.jtl");
    try {
      write(file, rows);
      double reading =
          seconds(
              java(
                  "-cp",
                  System.getProperty("java.class.path"),
                  ReadLines.class.getName(),
                  file.toString()),
              folder);
      System.out.printf(
          Locale.ROOT,
          "%,d rows, %,d MB; only reading them takes %.1f s%n%n",
          rows,
          Files.size(file) >> 20,
          reading);
      System.out.println(
          "| import | rows a second (target: 500,000) | time, against only reading |\n"
              + "|---|--:|--:|");
      Map<String, ProcessBuilder> ways = new LinkedHashMap<>();
      ways.put("a file", hellobench(file.toString()));
      ways.put("standard input", hellobench("-").redirectInput(file.toFile()));
      ways.put(
          "a file, with `--out`",
          hellobench(file.toString(), "--out", folder.resolve("run").toString()));
      for (Map.Entry<String, ProcessBuilder> way : ways.entrySet()) {
        double seconds = seconds(way.getValue(), folder);
        if (!Files.readString(folder.resolve("output")).contains("\"completed\":" + rows + ",")) {
          throw new IllegalStateException("not all rows were counted");
        }
        System.out.printf(
            Locale.ROOT,
            "| %s | %,.0f | %.1f |%n",
            way.getKey(),
            rows / seconds,
            seconds / reading);
      }
    } finally {
      delete(folder);
    }
  }

  /** With JMeter's default columns, and 2% of failures whose message needs quotes. */
  private static void write(Path file, int rows) throws IOException {
    Random random = new Random(1);
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(HEADER);
      for (int row = 0; row < rows; row++) {
        long millis = Math.round(Math.exp(2 + random.nextGaussian()));
        String thread = ",Thread Group 1-" + (1 + row % 40) + ",text,";
        String outcome =
            random.nextInt(50) == 0
                ? "503,Service Unavailable" + thread + "false,\"expected 200, got 503\""
                : "200,OK" + thread + "true,";
        out.write(
            (1_700_000_000_001L + row / 10)
                + ","
                + millis
                + ",HTTP Request,"
                + outcome
                + ",128,121,40,40,http://127.0.0.1:8808/hello,"
                + millis
                + ",0,0\n");
      }
    }
  }

  private static ProcessBuilder hellobench(String... args) {
    ProcessBuilder command = java("-jar", Hellobench.JAR, "import", "--json");
    command.command().addAll(List.of(args));
    return command;
  }

  private static ProcessBuilder java(String... args) {
    return Hellobench.java(Stream.concat(Stream.of("-Xmx128m"), Stream.of(args)).toList());
  }

  /** The output of the last run stays in the folder. */
  private static double seconds(ProcessBuilder command, Path folder) throws Exception {
    command
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .redirectOutput(folder.resolve("output").toFile());
    return Hellobench.medianOfThree(
        () -> {
          delete(folder.resolve("run"));
          return Hellobench.run(command);
        });
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
