package dev.hellobench.importer;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.joining;

import dev.hellobench.importer.read.ImportedSetup;
import dev.hellobench.importer.read.Recording;
import dev.hellobench.measure.Workload;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.diagnosis.WarningWording;
import dev.hellobench.report.Wording;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sentences about imported results. */
public final class ImportWording {
  /** A word that is longer could not be wrapped. */
  private static final int LONGEST_WORD = 80;

  private ImportWording() {}

  public static String caveat() {
    return tr(
        "Imported: each result was recorded elsewhere, once, on a machine and a server that are"
            + " unknown here. So there are no ranks and no intervals, and two results compare only"
            + " if you know that their set-ups were alike.");
  }

  public static String legend() {
    return tr("* marks a warning, and n/a a figure that the output does not give.");
  }

  public static String title(Workload workload) {
    if (workload.tool().equals("jstat")) {
      return workload.tool();
    }
    return workload.tool()
        + workload
            .knownConnections()
            .map(count -> Wording.comma() + Wording.count(count, "connection"))
            .orElse(tr(", connections unknown"))
        + workload
            .rate()
            .map(rate -> tr(", {0} requests a second", Numbers.forPeople(rate)))
            .orElse("");
  }

  /** Where each result is from. One that has no row in the run's tables has its figures here. */
  public static List<String> conditions(List<Imported> results) {
    List<String> lines = new ArrayList<>();
    for (Imported result : results) {
      Recording recording = result.recording();
      lines.add(source(result));
      if (recording.okRps().isEmpty()) {
        lines.add(
            tr(
                "{0}: {1}",
                result.name(),
                ImportColumn.of(recording).stream()
                    .map(column -> column.heading() + " " + column.cell(recording))
                    .collect(joining(Wording.comma()))));
        lines.addAll(warnings(result));
      }
    }
    return lines;
  }

  static String source(Imported result) {
    ImportedSetup setup = result.recording().setup();
    String facts =
        Stream.of(
                Optional.of(result.recording().tool()),
                setup.target().map(ImportWording::shortened),
                setup.seconds().map(seconds -> tr("{0} s", Numbers.forPeople(seconds))),
                setup.keepAlive().map(kept -> kept ? tr("keep-alive") : tr("no keep-alive")))
            .flatMap(Optional::stream)
            .collect(joining(Wording.comma()));
    return tr(
        "{0}: {1}, from {2}, line {3}",
        result.name(),
        facts,
        result.file().equals("-") ? tr("standard input") : shortened(result.file()),
        result.recording().line());
  }

  static List<String> warnings(Imported result) {
    return result.recording().warnings().stream()
        .map(warning -> "* " + tr("{0}: {1}", result.name(), WarningWording.of(warning)))
        .toList();
  }

  /** For the warnings of live runs whose remedy would not fit. */
  public static Optional<String> template(Warning warning) {
    if (!warning.values().containsKey("imported")) {
      return Optional.empty();
    }
    return switch (warning.kind()) {
      case STARVED ->
          Optional.of(
              tr(
                  "Starved connections: rate times mean latency explains only {accounted} of the"
                      + " {connections} connections, so the others waited without being timed: to"
                      + " connect, for an answer that never came, or within the tool. Count the"
                      + " waits with 'hellobench load'."));
      case TIMEOUTS_LEFT_OUT ->
          Optional.of(
              tr(
                  "Timeouts left out: the tool's percentiles and maximum omit the {count} slowest"
                      + " answers. Raise its --timeout."));
      default -> Optional.empty();
    };
  }

  private static String shortened(String text) {
    return text.replaceAll(
        "(?s)^(.{" + LONGEST_WORD / 2 + "}).{4,}(.{" + LONGEST_WORD / 2 + "})$", "$1...$2");
  }
}
