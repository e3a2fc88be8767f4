package dev.hellobench.run.findings;

import static dev.hellobench.text.Messages.tr;
import static java.util.stream.Collectors.toMap;

import dev.hellobench.results.Row;
import dev.hellobench.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says when to choose each server, and where the choice makes no difference. */
public record Advice(List<Criterion> criteria) {
  private static final int MOST_REASONS = 2;

  /** By name, so that each keeps its column from run to run. */
  public List<String> servers() {
    return criteria.stream()
        .flatMap(each -> each.section().rows().stream())
        .map(Row::server)
        .distinct()
        .sorted()
        .toList();
  }

  public List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    for (Criterion first :
        criteria.stream()
            .collect(
                toMap(Criterion::section, each -> each, (one, next) -> one, LinkedHashMap::new))
            .values()) {
      PhasesFinding.poolIsTheLimit(first.table())
          .ifPresent(text -> sentences.add(tr("{0}: {1}", first.where(), text)));
    }
    servers().forEach(server -> sentences.add(about(server)));
    return sentences;
  }

  private String about(String server) {
    List<Criterion> asked =
        criteria.stream()
            .filter(each -> each.need().isPresent() && each.rowOf(server).isPresent())
            .toList();
    if (asked.isEmpty()) {
      return tr("{0} has no result to judge it by.", server);
    }
    // Two lines can be about the same need.
    List<Optional<String>> beatenIn =
        asked.stream()
            .filter(each -> !betterThan(server, each).isEmpty())
            .map(Criterion::need)
            .toList();
    List<String> strengths =
        asked.stream()
            .filter(each -> !beatenIn.contains(each.need()) && worseThan(server, each) > 0)
            .sorted(Comparator.comparing(each -> -worseThan(server, each)))
            .map(each -> each.need().orElseThrow())
            .distinct()
            .limit(MOST_REASONS)
            .toList();
    // One server can be best at nearly everything, so being second is no weakness.
    Map<String, String> weaknesses = new LinkedHashMap<>();
    asked.stream()
        .filter(
            each ->
                betterThan(server, each).size()
                    >= Math.min(2, each.section().measured().size() - 1))
        .sorted(
            Comparator.comparing(
                each -> -each.timesWorse(each.rowOf(server).orElseThrow(), best(server, each))))
        .forEach(each -> weaknesses.putIfAbsent(each.need().orElseThrow(), evidence(server, each)));
    List<String> sentences = new ArrayList<>();
    sentences.add(
        strengths.isEmpty()
            ? tr("{0} is not clearly the better choice for any need.", server)
            : tr("Choose {0} if {1}.", server, either(strengths.stream())));
    if (!weaknesses.isEmpty()) {
      sentences.add(
          tr(
              "Avoid it if {0}.",
              either(
                  weaknesses.entrySet().stream()
                      .limit(MOST_REASONS)
                      .map(each -> tr("{0} ({1})", each.getKey(), each.getValue())))));
    }
    return Messages.sentences(sentences);
  }

  private static List<Row> betterThan(String server, Criterion criterion) {
    return criterion.betterThan(criterion.rowOf(server).orElseThrow());
  }

  private static long worseThan(String server, Criterion criterion) {
    Row own = criterion.rowOf(server).orElseThrow();
    return criterion.section().measured().stream()
        .filter(row -> criterion.betterThan(row).contains(own))
        .count();
  }

  private static Row best(String server, Criterion criterion) {
    Row own = criterion.rowOf(server).orElseThrow();
    return Collections.max(
        betterThan(server, criterion), Comparator.comparing(row -> criterion.timesWorse(own, row)));
  }

  private static String evidence(String server, Criterion criterion) {
    return tr(
        "{0}: {1} against {2}",
        criterion.name(),
        criterion.value(criterion.rowOf(server).orElseThrow()),
        criterion.value(best(server, criterion)));
  }

  private static String either(Stream<String> needs) {
    return needs.reduce((one, other) -> tr("{0}, or if {1}", one, other)).orElseThrow();
  }
}
