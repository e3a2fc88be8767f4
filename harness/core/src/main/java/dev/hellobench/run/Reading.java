package dev.hellobench.run;

import dev.hellobench.model.Limiter;
import dev.hellobench.model.Load;
import dev.hellobench.model.Measurement;
import dev.hellobench.model.Sweep;
import dev.hellobench.model.Warning;
import java.util.List;
import java.util.Optional;

/**
 * The measurement that stands for a trial, before it is judged.
 *
 * @param failure why it cannot stand, if it cannot
 * @param disturbances what may have spoilt the step of a sweep that ended it
 */
record Reading(
    Load load,
    Measurement measurement,
    Limiter limiter,
    Optional<Sweep> sweep,
    Optional<String> failure,
    List<Warning> disturbances) {}
