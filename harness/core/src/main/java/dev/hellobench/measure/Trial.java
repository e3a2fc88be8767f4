package dev.hellobench.measure;

import java.util.Locale;

/**
 * One measurement of one server, in a JVM of its own.
 *
 * @param number its place in the plan
 */
public record Trial(int number, String server, Workload workload, int round) {

  /** The trial's folder, relative to the run's, in characters that every file system takes. */
  public String folder() {
    String name =
        String.format(
            Locale.ROOT,
            "%03d-%s%s-%s-%s%s%s%s-r%d",
            number,
            workload.part().map(part -> part + "-").orElse(""),
            server,
            workload.scenario(),
            workload.tool(),
            workload.knownConnections().map(count -> "-c" + count).orElse(""),
            workload.rate().map(rate -> "-at" + rate).orElse(""),
            workload
                .jvm()
                .map(jvm -> "-" + jvm.describe().replace(", ", "-").replace(" ", ""))
                .orElse(""),
            round);
    return "trials/" + name.replaceAll("[^A-Za-z0-9.-]", "_");
  }
}
