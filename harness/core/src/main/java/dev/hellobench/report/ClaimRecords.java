package dev.hellobench.report;

import static dev.hellobench.language.Words.trFinished;

import dev.hellobench.analysis.Comparison;
import dev.hellobench.analysis.Row;
import dev.hellobench.analysis.Summary;
import dev.hellobench.analysis.Verdict;
import dev.hellobench.language.Words;
import dev.hellobench.model.Dimension;
import dev.hellobench.model.Plan;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Verdicts as scripts read them. */
final class ClaimRecords {
  private ClaimRecords() {}

  static List<Map<String, @Nullable Object>> of(Summary summary) {
    return summary.verdicts().stream()
        .map(verdict -> of(verdict, summary.record().plan()))
        .toList();
  }

  private static Map<String, @Nullable Object> of(Verdict verdict, Plan plan) {
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("claim", trFinished(verdict.claim().text()));
    record.put("verdict", verdict.outcome().label());
    record.put("evidence", Words.sentences(new Evidence(verdict, plan).lines()));
    record.put("note", verdict.claim().note().map(Words::trFinished).orElse(null));
    record.put("figure", verdict.claim().figure().label());
    record.put("comparisons", verdict.comparisons().stream().map(ClaimRecords::of).toList());
    return record;
  }

  private static Map<String, @Nullable Object> of(Comparison comparison) {
    Map<String, @Nullable Object> record = new LinkedHashMap<>();
    record.put("of", place(comparison.rows().get(0)));
    record.put("against", comparison.rows().size() > 1 ? place(comparison.rows().get(1)) : null);
    record.put("value", number(comparison.value()));
    record.put("low", number(comparison.range().map(Comparison.Range::low)));
    record.put("high", number(comparison.range().map(Comparison.Range::high)));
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
