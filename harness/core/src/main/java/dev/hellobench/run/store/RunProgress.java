package dev.hellobench.run.store;

import java.time.Duration;
import java.util.List;

/**
 * How far a run has come: the content of {@code progress.json}. With it, a resumed run keeps to its
 * budget.
 *
 * @param spent on the finished trials, including those before a resume
 * @param passes how many of the plan's passes are behind it, taken or left out
 * @param leftOut those of them that did not fit into the budget, each by its first trial's number
 */
public record RunProgress(Duration spent, int passes, List<Integer> leftOut) {
  public static final RunProgress NONE = new RunProgress(Duration.ZERO, 0, List.of());
}
