package dev.hellobench.run.claims;

import static dev.hellobench.text.Messages.trDeclared;

import dev.hellobench.results.Dimension;
import dev.hellobench.results.Row;
import dev.hellobench.stats.Interval;
import dev.hellobench.suite.Plan;
import dev.hellobench.text.Messages;
import dev.hellobench.text.Numbers;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Verdicts as scripts read them. */
public final class ClaimRecords {
  private ClaimRecords() {}

  public static List<Map<String, @Nullable Object>> of(List<ClaimResult> verdicts, Plan plan) {
    return verdicts.stream().map(verdict -> of(verdict, plan)).toList();
  }

  private static Map<String, @Nullable Object> of(ClaimResult verdict, Plan plan) {
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("claim", trDeclared(verdict.claim().text()));
    record.put("verdict", verdict.outcome().label());
    record.put("evidence", Messages.sentences(new Evidence(verdict, plan).lines()));
    record.put("note", verdict.claim().note().map(Messages::trDeclared).orElse(null));
    record.put("figure", verdict.claim().figure().key());
    record.put("comparisons", verdict.comparisons().stream().map(ClaimRecords::of).toList());
    return record;
  }

  private static Map<String, @Nullable Object> of(ClaimComparison comparison) {
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("of", place(comparison.rows().get(0)));
    record.put("against", comparison.rows().size() > 1 ? place(comparison.rows().get(1)) : null);
    record.put("value", number(comparison.value()));
    record.put("low", number(comparison.range().map(Interval::low)));
    record.put("high", number(comparison.range().map(Interval::high)));
    record.put("verdict", comparison.outcome().label());
    return record;
  }

  private static Map<String, String> place(Row row) {
    Map<String, String> place = new LinkedHashMap<>();
    for (Dimension dimension : Dimension.values()) {
      row.in(dimension).ifPresent(value -> place.put(dimension.label(), value));
    }
    return place;
  }

  private static @Nullable BigDecimal number(Optional<Double> value) {
    return value.filter(Double::isFinite).map(Numbers::forScripts).orElse(null);
  }
}
