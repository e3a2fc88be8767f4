package dev.hellobench.measure.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.testing.Examples;
import dev.hellobench.testing.FakeMeasurement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
  private static List<Warning.Kind> warnings(LoadResult load, WarmUp.Outcome outcome) {
    GcActivity gc =
        new GcActivity(
            Optional.of(1L),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());
    Measurement measurement =
        new Measurement(
            load,
            Optional.of(true),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.of(gc),
            Optional.empty(),
            Optional.empty());
    WarmUp warmUp = new WarmUp(outcome, Duration.ZERO, List.of());
    return Diagnosis.warnings(
            new FakeMeasurement().load(), measurement, warmUp, Duration.ZERO, Optional.empty())
        .stream()
        .map(Warning::kind)
        .toList();
  }

  @Test
  void aCleanTrialHasNoWarning() {
    assertThat(warnings(Examples.load(1000, 0, 1), WarmUp.Outcome.SETTLED)).isEmpty();
  }

  @Test
  void aWarmUpThatWasCutShortIsMarked() {
    assertThat(warnings(Examples.load(1000, 0, 1), WarmUp.Outcome.CUT_SHORT))
        .containsExactly(Warning.Kind.NOT_WARMED_UP);
  }

  @Test
  void aFewErrorsAreAWarningAndManyAFailureUnlessExpected() {
    assertThat(warnings(Examples.load(1000, 10, 1), WarmUp.Outcome.SETTLED))
        .containsExactly(Warning.Kind.ERRORS);
    assertThat(Diagnosis.failure(Examples.load(1000, 10, 1), false)).isEmpty();
    assertThat(Diagnosis.failure(Examples.load(1000, 11, 1), false).orElseThrow().english())
        .startsWith("1.1% of the requests failed (11 with a wrong status)");
    assertThat(Diagnosis.failure(Examples.load(1000, 900, 1), true)).isEmpty();
  }

  @Test
  void noAnswerAtAllIsAFailureAndNotARateOfZero() {
    assertThat(Diagnosis.failure(Examples.load(0, 0, 1), true)).isPresent();
  }
}
