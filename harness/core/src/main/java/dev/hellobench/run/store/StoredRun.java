package dev.hellobench.run.store;

import dev.hellobench.measure.TrialResult;
import java.util.List;

/** A run as it stands on disk, with the trials that have finished. */
public record StoredRun(RunRecord record, List<TrialResult> results) {}
