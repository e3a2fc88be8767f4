package dev.hellobench.suite;

import dev.hellobench.measure.Trial;
import dev.hellobench.measure.Workload;
import java.util.List;

/** One round of one workload: a trial for every server. */
public record Pass(Workload workload, int round, List<Trial> trials) {}
