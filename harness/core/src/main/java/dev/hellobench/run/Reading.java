package dev.hellobench.run;

import dev.hellobench.model.Limiter;
import dev.hellobench.model.Load;
import dev.hellobench.model.Measurement;
import dev.hellobench.model.Sweep;
import java.util.Optional;

/**
 * The measurement that stands for a trial, before it is judged.
 *
 * @param failure why it cannot stand, if it cannot
 */
record Reading(
    Load load,
    Measurement measurement,
    Limiter limiter,
    Optional<Sweep> sweep,
    Optional<String> failure) {}
