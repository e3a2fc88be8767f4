package dev.hellobench.measure.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.probe.Processes.ProcessSample;
import org.junit.jupiter.api.Test;

class ProcessSampleTest {
  private static final String STAT =
      "77 (odd) name) S 1 77 77 0 -1 4194304 80 0 0 0 123 45 6 7 20 0 19 0 5 3133440 388\n";

  @Test
  void childrenThatHaveEndedCountAndTheNameMayHoldSpacesAndBrackets() {
    ProcessSample sample =
        ProcessSample.parse(
                STAT, "Name:\tx\nVmHWM:\t 9 kB\nVmRSS:\t    1552 kB\n", () -> "Pss: 1 kB")
            .orElseThrow();

    assertThat(sample).isEqualTo(new ProcessSample(sample.nanos(), 1290, 520, 1552 * 1024, 19));
  }

  @Test
  void aProcessThatHasEndedGivesNoSample() {
    assertThat(ProcessSample.parse(STAT, "Name:\tx\nState:\tZ (zombie)\n", () -> "")).isEmpty();
    assertThat(ProcessSample.parse("", "", () -> "")).isEmpty();
  }

  @Test
  void pagesThatForkedWorkersShareCountOnce() {
    ProcessSample sample =
        ProcessSample.parse(
                STAT.repeat(2),
                "Name:\tworker\nVmRSS:\t 1000 kB\n".repeat(2),
                () -> "Pss: 550 kB\nPss_Anon: 500 kB\n".repeat(2))
            .orElseThrow();

    assertThat(sample.residentBytes()).isEqualTo(1100 * 1024);
  }
}
