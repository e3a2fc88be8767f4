package dev.hellobench.importer;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.importer.read.ImportNote;
import dev.hellobench.importer.read.ImportedSetup;
import dev.hellobench.measure.Workload;
import dev.hellobench.report.Counts;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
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

  static String legend() {
    return tr("* marks a warning, and n/a a figure that the output does not give.");
  }

  static String title(Workload workload) {
    List<String> parts = new ArrayList<>(List.of(workload.tool()));
    if (!workload.tool().equals("jstat")) {
      parts.add(
          workload
              .knownConnections()
              .map(Counts::connections)
              .orElse(Message.of("connections unknown"))
              .text());
      workload
          .rate()
          .ifPresent(rate -> parts.add(tr("{0} requests a second", Numbers.forPeople(rate))));
    }
    return Messages.clauses(parts);
  }

  static String source(Imported result) {
    ImportedSetup setup = result.recording().setup();
    List<String> facts =
        Stream.of(
                Optional.of(result.recording().tool()),
                setup.target().map(ImportWording::shortened),
                setup.seconds().map(seconds -> tr("{0} s", Numbers.forPeople(seconds))),
                setup.keepAlive().map(kept -> kept ? tr("keep-alive") : tr("no keep-alive")))
            .flatMap(Optional::stream)
            .toList();
    return tr(
        "{0}: {1}, from {2}, line {3}",
        result.name(),
        Messages.clauses(facts),
        result.file().equals("-") ? tr("standard input") : shortened(result.file()),
        result.recording().line());
  }

  static List<String> warnings(Imported result) {
    return result.recording().warnings().stream()
        .map(warning -> "* " + tr("{0}: {1}", result.name(), ImportNote.text(warning)))
        .toList();
  }

  private static String shortened(String text) {
    return text.replaceAll(
        "(?s)^(.{" + LONGEST_WORD / 2 + "}).{4,}(.{" + LONGEST_WORD / 2 + "})$", "$1...$2");
  }
}
