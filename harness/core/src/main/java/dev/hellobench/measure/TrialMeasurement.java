package dev.hellobench.measure;

import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Load;
import java.util.List;
import java.util.Optional;

/**
 * The measurement that stands for a trial, before it is judged.
 *
 * @param failure why it cannot stand, if it cannot
 * @param disturbances what may have spoilt the step of a sweep that ended it
 */
record TrialMeasurement(
    Load load,
    Measurement measurement,
    Bottleneck limiter,
    Optional<Sweep> sweep,
    Optional<String> failure,
    List<Warning> disturbances) {}
