package dev.hellobench.probe;

import dev.hellobench.model.Footprint;
import dev.hellobench.model.Point;
import dev.hellobench.process.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the samples that the probes left in a trial's folder. */
public final class Footprints {
  private static final List<String> HEAP_IN_USE = List.of("S0U", "S1U", "EU", "OU");
  private static final Pattern PROCESS_SAMPLE =
      Pattern.compile("(?m)^([0-9]+\\.[0-9]+) ([0-9]+) ([0-9]+) ");
  private static final double KILOBYTES_IN_A_MEGABYTE = 1024;

  private Footprints() {}

  public static Footprint in(Path folder) throws IOException {
    List<JstatRow> rows = JstatRow.parse(samples(folder.resolve("jstat.txt")));
    List<MatchResult> process =
        PROCESS_SAMPLE.matcher(samples(folder.resolve("process.txt"))).results().toList();
    return new Footprint(
        curve(rows, Footprints::heapMegabytes),
        curve(rows, row -> row.since(rows.get(0), "GCT").map(seconds -> 1000 * seconds)),
        process.stream().map(sample -> new Point(number(sample, 1), number(sample, 3))).toList(),
        process.stream()
            .map(
                sample -> new Point(number(sample, 1), number(sample, 2) / KILOBYTES_IN_A_MEGABYTE))
            .toList());
  }

  /** Links are not followed, as a folder from elsewhere could point anywhere. */
  private static String samples(Path file) throws IOException {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) ? Output.read(file) : "";
  }

  /** Not every collector has every space. */
  private static Optional<Double> heapMegabytes(JstatRow row) {
    return HEAP_IN_USE.stream()
        .flatMap(space -> row.get(space).stream())
        .reduce(Double::sum)
        .map(kilobytes -> kilobytes / KILOBYTES_IN_A_MEGABYTE);
  }

  private static List<Point> curve(
      List<JstatRow> rows, Function<JstatRow, Optional<Double>> figure) {
    return rows.stream()
        .flatMap(
            row ->
                row
                    .since(rows.get(0), "Timestamp")
                    .flatMap(seconds -> figure.apply(row).map(value -> new Point(seconds, value)))
                    .stream())
        .toList();
  }

  private static double number(MatchResult sample, int column) {
    return Double.parseDouble(sample.group(column));
  }
}
