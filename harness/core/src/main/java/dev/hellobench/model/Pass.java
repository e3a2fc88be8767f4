package dev.hellobench.model;

import java.util.List;

/** One round of one workload: a trial for every server. */
public record Pass(Workload workload, int round, List<Trial> trials) {}
