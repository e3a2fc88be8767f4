package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.TrialResult;
import dev.hellobench.measure.Workload;
import dev.hellobench.render.Page;
import dev.hellobench.render.Palette;
import dev.hellobench.render.Templates;
import dev.hellobench.report.RowNames;
import dev.hellobench.report.SectionCharts;
import dev.hellobench.report.Wording;
import dev.hellobench.results.Row;
import dev.hellobench.results.Section;
import dev.hellobench.results.store.RawFile;
import dev.hellobench.run.store.Attachments;
import dev.hellobench.run.store.Profile;
import dev.hellobench.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What lies behind the page's figures: each row's trials, and the servers' profiles. */
record PageEvidence(Summary summary, Palette palette, Attachments attachments) {
  private static final int FEW_SAMPLES = 200;

  private record Detail(String title, List<Round> rounds) {}

  private record Round(String title, String folder, List<Text> files) {}

  private record Text(String name, String text) {}

  /** As JSON, which the page reads only when the row is opened. */
  String trialsOf(Row row) {
    String workload =
        sectionOf(row.workload())
            .map(section -> Wording.title(section, summary.record()))
            .orElseThrow();
    return Templates.json(
        new Detail(
            tr("{0} ({1})", row.server(), workload),
            row.trials().stream().map(this::round).toList()));
  }

  private Round round(TrialResult result) {
    String outcome =
        result
            .reason()
            .map(reason -> tr("{0}: {1}", RowNames.status(result.status()), reason))
            .orElseGet(
                () ->
                    Numbers.forPeople(result.measurement().orElseThrow().load().okRps()) + " ok/s");
    return new Round(
        tr("Round {0}: {1}", result.trial().round(), outcome),
        result.trial().folder(),
        attachments.files().getOrDefault(result.trial(), List.of()).stream()
            .map(PageEvidence::text)
            .toList());
  }

  private static Text text(RawFile file) {
    String gap =
        file.bytesLeftOut() == 0
            ? ""
            : "\n\n["
                + tr(
                    "{0} bytes are left out here; the file in the run's folder is whole",
                    Numbers.forPeople((double) file.bytesLeftOut()))
                + "]\n\n";
    return new Text(file.name(), file.start() + gap + file.end());
  }

  /** In the order of the suite. */
  List<Page.FlameGraph> flameGraphs() {
    return summary.record().plan().servers().stream()
        .flatMap(
            server ->
                attachments.profiles().stream()
                    .filter(profile -> profile.trial().server().equals(server.name())))
        .map(
            profile ->
                new Page.FlameGraph(
                    profile.trial().server(),
                    palette.styleOf(profile.trial().server()) % Palette.COLOURS.size(),
                    notes(profile),
                    profile.samples() == 0 ? "" : Templates.json(Flame.of(profile).flattened())))
        .toList();
  }

  private List<String> notes(Profile profile) {
    Optional<Section> section = sectionOf(profile.trial().workload());
    List<String> notes = new ArrayList<>();
    section.ifPresent(
        known ->
            notes.add(
                tr(
                    "Samples: {0}, under {1}.",
                    Numbers.forPeople((double) profile.samples()),
                    Wording.title(known, summary.record()))));
    section.stream()
        .flatMap(known -> known.rows().stream())
        .filter(row -> row.server().equals(profile.trial().server()))
        .flatMap(row -> SectionCharts.kernelShare(row).stream())
        .map(share -> Math.round(100 * share))
        .forEach(
            kernel ->
                notes.add(
                    tr(
                        "Without the recorder, {0}% of its CPU time was in the kernel and {1}% in"
                            + " user code.",
                        kernel, 100 - kernel)));
    profile.failure().ifPresent(reason -> notes.add(tr("This trial failed: {0}", reason)));
    if (profile.failure().isEmpty() && profile.samples() < FEW_SAMPLES) {
      notes.add(tr("So few samples show only the largest parts. Give a longer --duration."));
    }
    return notes;
  }

  private Optional<Section> sectionOf(Workload workload) {
    return summary.sections().stream()
        .filter(section -> section.workload().equals(workload))
        .findFirst();
  }
}
