package dev.hellobench.run.findings;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.hellobench.results.Figure;
import dev.hellobench.run.claims.ClaimResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An experiment's findings: the clear differences in the figures that its claims are about. */
final class ClaimFindings {
  // A smaller difference is left to its claim.
  private static final double WORTH_TELLING = 1.1;

  /**
   * The greatest difference that one claim found.
   *
   * @param repeats how many earlier claims of its part have the same subject
   */
  private record Candidate(PairFinding pair, long repeats) {}

  private ClaimFindings() {}

  /** The subject of most claims comes first, and each part is heard before any is repeated. */
  static List<Finding> of(List<ClaimResult> claims) {
    Map<Figure, Long> weights =
        claims.stream()
            .collect(
                groupingBy(result -> PairFinding.subjectOf(result.claim().figure()), counting()));
    Set<List<Object>> told = new HashSet<>();
    Map<List<Object>, Long> uses = new HashMap<>();
    List<Candidate> candidates = new ArrayList<>();
    for (ClaimResult result : claims) {
      Figure subject = PairFinding.subjectOf(result.claim().figure());
      for (PairFinding pair : greatest(result).stream().toList()) {
        if (told.add(List.of(subject, Set.of(pair.higher(), pair.lower())))) {
          long used = uses.merge(List.of(subject, pair.higher().workload().part()), 1L, Long::sum);
          candidates.add(new Candidate(pair, used - 1));
        }
      }
    }
    Comparator<Candidate> byWeight =
        Comparator.comparing(
            each -> -weights.getOrDefault(PairFinding.subjectOf(each.pair().figure()), 0L));
    return candidates.stream()
        .sorted(byWeight.thenComparing(Candidate::repeats))
        .map(each -> each.pair().finding())
        .toList();
  }

  private static Optional<PairFinding> greatest(ClaimResult result) {
    return result.comparisons().stream()
        .flatMap(
            each ->
                each.clearRatio().stream()
                    .map(
                        ratio ->
                            PairFinding.of(
                                result.claim().figure(),
                                each.rows().get(0),
                                each.rows().get(1),
                                ratio)))
        .filter(pair -> pair.ratio().value() >= WORTH_TELLING)
        .max(Comparator.comparing(pair -> pair.ratio().value()));
  }
}
