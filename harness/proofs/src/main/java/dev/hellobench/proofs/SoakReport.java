package dev.hellobench.proofs;

import dev.hellobench.proofs.SoakResult.Resource;
import dev.hellobench.proofs.SoakResult.Sample;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;

/** A soak's samples as CSV, and its verdicts as Markdown. */
final class SoakReport {
  private SoakReport() {}

  static String csv(List<SoakResult> results) {
    StringJoiner lines = new StringJoiner("\n", "", "\n");
    lines.add("server,seconds,threads,descriptors,live_heap_kb");
    for (SoakResult result : results) {
      for (Sample sample : result.samples()) {
        lines.add(
            "%s,%s,%s,%s,%s"
                .formatted(
                    result.server(),
                    sample.seconds(),
                    sample.threads(),
                    sample.descriptors(),
                    sample.liveHeapKilobytes()));
      }
    }
    return lines.toString();
  }

  static String markdown(Duration duration, List<SoakResult> results) {
    StringJoiner lines = new StringJoiner("\n", "", "\n");
    lines.add("# Soak").add("");
    lines.add(
        "For %s s, all at once, each server got %s requests per second that offer keep-alive and %s that close."
            .formatted(duration.toSeconds(), SoakServer.KEPT_ALIVE_RATE, SoakServer.CLOSING_RATE));
    lines.add("").add(SoakResult.rule()).add("");
    lines.add(
        "| server | Java | answered | failed | threads | descriptors | live heap, KB | verdict |");
    lines.add("|---|--:|--:|--:|--:|--:|--:|---|");
    results.forEach(result -> lines.add(row(result)));
    return lines.toString();
  }

  static String row(SoakResult result) {
    StringJoiner cells = new StringJoiner(" | ", "| ", " |");
    cells.add("`" + result.server() + "`").add(Integer.toString(result.java()));
    cells.add(Long.toString(result.answered())).add(Long.toString(result.failed()));
    for (Resource resource : Resource.values()) {
      cells.add(result.early(resource) + " to " + result.late(resource));
    }
    return cells
        .add(result.faults().isEmpty() ? "flat" : String.join(", ", result.faults()))
        .toString();
  }
}
