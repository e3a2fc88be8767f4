package dev.hellobench.run.claims;

import dev.hellobench.results.Row;
import dev.hellobench.stats.Interval;
import dev.hellobench.stats.Multiple;
import java.util.List;
import java.util.Optional;

/**
 * The test of a claim on one row, or on one pair of rows.
 *
 * @param value the row's figure, or the pair's ratio
 * @param range the value's 95% interval
 * @param doubt why the outcome is open, if it is
 * @param clearRatio a pair's ratio, if the two clearly differ, whatever the claim says
 */
public record ClaimComparison(
    List<Row> rows,
    Optional<Double> value,
    Optional<Interval> range,
    ClaimVerdict outcome,
    Optional<Doubt> doubt,
    Optional<Multiple> clearRatio) {

  /** The reasons for which a run cannot tell. */
  public enum Doubt {
    FAILED,
    NOT_MEASURED,
    NO_FIGURE,
    SMOKE,
    ONE_ROUND,
    LOWER_BOUND,
    NOISE
  }
}
