package dev.hellobench.model;

import java.util.List;

/** A run as it stands on disk, with the trials that have finished. */
public record StoredRun(RunRecord record, List<TrialResult> results) {}
