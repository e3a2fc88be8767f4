package dev.hellobench.measure;

import dev.hellobench.measure.diagnosis.Bottleneck;
import dev.hellobench.measure.diagnosis.BottleneckRules;
import dev.hellobench.measure.diagnosis.Measurement;
import dev.hellobench.measure.diagnosis.Warning;
import dev.hellobench.measure.load.Load;
import dev.hellobench.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * The measurement that represents a trial, before it is checked for failures.
 *
 * @param failure why it is invalid, if it is
 * @param disturbances warnings about the first rate of a sweep that the server missed
 */
record TrialMeasurement(
    Load load,
    Measurement measurement,
    Bottleneck limiter,
    Optional<Sweep> sweep,
    Optional<Message> failure,
    List<Warning> disturbances) {
  static TrialMeasurement of(TrialSetup setup, Load load, Measurement measurement) {
    return new TrialMeasurement(
        load,
        measurement,
        BottleneckRules.of(load, measurement),
        Optional.empty(),
        setup.failureOf(measurement.load()),
        List.of());
  }
}
