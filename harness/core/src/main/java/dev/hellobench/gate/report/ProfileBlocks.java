package dev.hellobench.gate.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.gate.store.GateProfile;
import dev.hellobench.gate.store.GateProfile.Gain;
import dev.hellobench.gate.store.PairStacks;
import dev.hellobench.gate.store.PairStacks.Samples;
import dev.hellobench.render.Block;
import dev.hellobench.render.Column;
import dev.hellobench.render.Format;
import dev.hellobench.render.Grid;
import dev.hellobench.report.CallStacks;
import dev.hellobench.results.Unit;
import dev.hellobench.stats.Sides;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Shows where the candidate's extra time and memory go. */
final class ProfileBlocks {
  private ProfileBlocks() {}

  /** The methods that gained most. */
  static List<Block> tables(GateProfile profile) {
    if (profile.reason().isPresent()) {
      return List.of(Block.Paragraph.of(tr("There is no profile: {0}", profile.reason().get())));
    }
    return List.of(
        new Block.Heading(tr("Where the time went")),
        Block.Paragraph.of(
            profile.cpuMicros().isEmpty()
                ? tr(
                    "No method clearly needs more CPU time. The candidate may wait longer, or its"
                        + " extra work may be spread over many methods.")
                : tr(
                    "The cost of these methods rose most. The figures are estimates per request,"
                        + " and include the libraries that a method calls.")),
        table(tr("CPU time"), profile.cpuMicros(), Unit.MICROSECONDS),
        table(tr("allocation"), profile.allocatedBytes(), Unit.BYTES),
        new Block.Only(
            Set.of(Format.TERMINAL, Format.MARKDOWN),
            List.of(Block.Paragraph.of(tr("The flame graphs are in report.html.")))));
  }

  private static Grid table(String figure, List<Gain> gains, Unit unit) {
    return Grid.of(
        "",
        gains,
        List.of(
            Column.names(figure, gain -> withoutPackage(gain.method())),
            Column.of(tr("baseline"), gain -> unit.withSuffix(gain.baseline())),
            Column.of(tr("candidate"), gain -> unit.withSuffix(gain.candidate())),
            Column.of(tr("change"), gain -> "+" + unit.withSuffix(gain.amount())),
            Column.<Gain>of(tr("mostly in"), gain -> withoutPackage(gain.mostlyIn().orElse("")))
                .wideOnly()));
  }

  private static String withoutPackage(String method) {
    return method.replaceFirst("^.*\\.(?=[^.]+\\.[^.]+$)", "");
  }

  static List<Block> flameGraphs(String title, PairStacks stacks) {
    return List.of(
        flameGraph(tr("{0}: {1}", title, tr("CPU time")), stacks.cpuMicros()),
        flameGraph(tr("{0}: {1}", title, tr("allocation")), stacks.allocatedBytes()));
  }

  static Block howToRead() {
    return Block.Only.of(
        Format.HTML,
        Block.Paragraph.aside(
            Messages.sentences(
                List.of(
                    tr(
                        "A box is a method, as wide as its share in the candidate, with what it"
                            + " called below it. It is red if it clearly costs more per request"
                            + " than in the baseline, and blue if it clearly costs less."),
                    tr("Click a box to zoom in, and the top one to go back.")))));
  }

  private static Block flameGraph(String title, Sides<Samples> samples) {
    double scale = samples.candidate().scale();
    double toCandidate = scale == 0 ? 0 : samples.baseline().scale() / scale;
    Map<String, Double> baseline = new TreeMap<>();
    samples
        .baseline()
        .stacks()
        .forEach((stack, weight) -> baseline.put(stack, weight * toCandidate));
    String note =
        tr(
            "Samples: {0} of the baseline, {1} of the candidate.",
            Numbers.forPeople((double) samples.baseline().count()),
            Numbers.forPeople((double) samples.candidate().count()));
    return new CallStacks(
            samples.candidate().stacks(),
            Optional.of(new CallStacks.Baseline(baseline, samples.candidate()::noiseOf)))
        .flameGraph(title, 0, note);
  }
}
