package dev.hellobench.run.claims;

import dev.hellobench.results.Dimension;
import dev.hellobench.results.Row;
import dev.hellobench.suite.Claim;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the rows that a claim speaks of among those of a run. */
record Selection(List<Row> all) {

  List<Row> matching(Claim.Rows wanted) {
    return all.stream()
        .filter(
            row ->
                wanted.where().entrySet().stream()
                    .allMatch(
                        key -> row.in(key.getKey()).filter(key.getValue()::contains).isPresent()))
        .toList();
  }

  /**
   * The claim's other side for that row: in its own part unless another is named, and at its own
   * value where both sides list the same ones.
   */
  static Claim.Rows opposite(Row row, Claim claim) {
    Map<Dimension, List<String>> where = new HashMap<>(claim.against().orElseThrow().where());
    row.in(Dimension.PART).ifPresent(part -> where.putIfAbsent(Dimension.PART, List.of(part)));
    where.replaceAll(
        (dimension, values) ->
            values.equals(claim.of().where().get(dimension))
                ? List.of(row.in(dimension).orElseThrow())
                : values);
    return new Claim.Rows(where);
  }

  /** The rows to compare with. Where the claim leaves a setting open, they have that row's. */
  List<Row> rowPairs(Row row, Claim.Rows wanted) {
    List<Row> left = matching(wanted);
    for (Dimension dimension : Dimension.values()) {
      List<Row> alike =
          left.stream().filter(other -> other.in(dimension).equals(row.in(dimension))).toList();
      if (!wanted.where().containsKey(dimension) && !alike.isEmpty()) {
        left = alike;
      }
    }
    return left.stream().filter(other -> !other.equals(row)).toList();
  }

  /** What was asked for and is in none of the rows found, such as "server netty". */
  static List<String> missing(Claim.Rows wanted, List<Row> found) {
    List<String> missing = new ArrayList<>();
    for (var entry : wanted.where().entrySet()) {
      List<String> present =
          found.stream().flatMap(row -> row.in(entry.getKey()).stream()).toList();
      entry.getValue().stream()
          .filter(value -> !present.contains(value))
          .forEach(value -> missing.add(entry.getKey().label() + " " + value));
    }
    return found.isEmpty() ? List.of(String.join(", ", missing)) : missing;
  }
}
