package dev.hellobench.analysis;

import dev.hellobench.model.Claim;
import dev.hellobench.model.Preset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a run makes of one claim. It holds only if it holds for every row that it speaks of.
 *
 * @param missing rows that the claim names and the run lacks
 */
public record Verdict(Claim claim, List<Comparison> comparisons, List<String> missing) {

  static Verdict on(Claim claim, List<Row> rows, Preset preset) {
    Selection selection = new Selection(rows);
    Judge judge = new Judge(claim, preset);
    List<Row> subjects = selection.matching(claim.of());
    Set<String> missing = new LinkedHashSet<>(Selection.missing(claim.of(), subjects));
    List<Comparison> comparisons = new ArrayList<>();
    for (Row row : subjects) {
      if (claim.against().isEmpty()) {
        comparisons.add(judge.compare(List.of(row)));
      } else {
        List<Row> others = selection.counterparts(row, claim.against().get());
        missing.addAll(Selection.missing(claim.against().get(), others));
        others.forEach(other -> comparisons.add(judge.compare(List.of(row, other))));
      }
    }
    return new Verdict(claim, comparisons, List.copyOf(missing));
  }

  public Outcome outcome() {
    Outcome atBest = missing.isEmpty() ? Outcome.HOLDS : Outcome.CANNOT_TELL;
    return Stream.concat(Stream.of(atBest), comparisons.stream().map(Comparison::outcome))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }
}
