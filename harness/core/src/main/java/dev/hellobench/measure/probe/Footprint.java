package dev.hellobench.measure.probe;

import dev.hellobench.host.process.CommandOutput;
import dev.hellobench.measure.probe.gc.GcProbe;
import dev.hellobench.measure.probe.gc.HeapCurve;
import dev.hellobench.measure.probe.gc.JstatRow;
import dev.hellobench.stats.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a server held while it was measured, by the seconds since the first sample. A curve that was
 * not sampled is empty.
 *
 * @param gcMillis the collector's time so far
 */
public record Footprint(
    List<Point> heapMegabytes,
    List<Point> gcMillis,
    List<Point> threads,
    List<Point> residentMegabytes) {
  /** The folder of a second process, whose heap, threads and memory stand for the trial's. */
  public static final String FRESH_PROCESS = "footprint";

  private static final Pattern PROCESS_SAMPLE =
      Pattern.compile("(?m)^([0-9]+\\.[0-9]+) ([0-9]+) ([0-9]+) ");
  private static final double KILOBYTES_IN_A_MEGABYTE = 1024;

  /** Reads the samples that the probes left in a trial's folder. */
  public static Footprint in(Path trial) throws IOException {
    Path fresh = trial.resolve(FRESH_PROCESS);
    Path folder = Files.isDirectory(fresh, LinkOption.NOFOLLOW_LINKS) ? fresh : trial;
    List<MatchResult> process =
        PROCESS_SAMPLE.matcher(samples(folder.resolve("process.txt"))).results().toList();
    String log = samples(folder.resolve(GcProbe.LOG));
    return new Footprint(
        new HeapCurve(jstatRows(folder), log, samples(folder.resolve("jcmd.txt"))).points(),
        gcCurve(jstatRows(trial)),
        process.stream().map(sample -> point(sample, 3, 1)).toList(),
        process.stream().map(sample -> point(sample, 2, KILOBYTES_IN_A_MEGABYTE)).toList());
  }

  /** Links are not followed, as a folder from elsewhere could point anywhere. */
  private static String samples(Path file) throws IOException {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) ? CommandOutput.read(file) : "";
  }

  private static List<JstatRow> jstatRows(Path folder) throws IOException {
    return JstatRow.parse(samples(folder.resolve("jstat.txt"))).stream()
        .filter(row -> row.get("Timestamp").isPresent())
        .toList();
  }

  /** Two samples do not tell when between them the time was spent. */
  private static List<Point> gcCurve(List<JstatRow> rows) {
    List<Point> points = new ArrayList<>();
    for (JstatRow row : rows) {
      double seconds = row.since(rows.get(0), "Timestamp").orElseThrow();
      row.since(rows.get(0), "GCT").ifPresent(gc -> points.add(new Point(seconds, 1000 * gc)));
    }
    return points.size() > 2 ? points : List.of();
  }

  private static Point point(MatchResult sample, int column, double unit) {
    double seconds = Double.parseDouble(sample.group(1));
    return new Point(seconds, Double.parseDouble(sample.group(column)) / unit);
  }
}
