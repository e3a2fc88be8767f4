package dev.hellobench.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.model.GcActivity;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GcSamplesTest {
  private static final String HEADER = "Timestamp EC EU YGC YGCT FGC FGCT CGC\n";

  private static GcActivity activity(String rows, Optional<Long> edenGrowthBytes) {
    return new GcSamples(JstatRow.parse(HEADER + rows), edenGrowthBytes).activity();
  }

  @Test
  void countsAreLastMinusFirstAcrossARepeatedHeader() {
    GcActivity gc =
        activity(
            "1.0 1000.0 100.0 7 0.250 1 0.500 -\n"
                + HEADER
                + "2.0 1000.0 400.0 10 0.750 1 0.500 -\n",
            Optional.empty());
    assertThat(gc)
        .isEqualTo(
            new GcActivity(
                Optional.of(3L),
                Optional.of(0.5),
                Optional.of(0L),
                Optional.of(0.0),
                Optional.of(3300 * 1024L)));
  }

  @Test
  void edenIsCountedAtTheSizeThatItHad() {
    String rows = "1 1000 900 0 0 0 0 -\n2 2000 100 1 0 0 0 -\n3 2000 50 2 0 1 0 -\n";
    assertThat(activity(rows, Optional.empty()).edenBytes()).contains((100 + 2000 + 50) * 1024L);
  }

  @Test
  void aDashIsMissingAndNotZero() {
    GcActivity gc = activity("1.0 - - - - - - 3\n2.0 - - - - - - 9\n", Optional.empty());
    assertThat(gc)
        .isEqualTo(
            new GcActivity(
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty()));
  }

  @Test
  void shenandoahsOrdinaryWorkIsNoFullCollection() {
    GcActivity gc =
        new GcSamples(
                JstatRow.parse("EC OC YGC FGC\n- 512.0 0 3\n- 512.0 0 99\n"), Optional.empty())
            .activity();
    assertThat(gc.fullCollections()).isEmpty();
    assertThat(gc.youngCollections()).isEmpty();
  }

  @Test
  void anEdenUseThatStandsStillIsNotBelieved() {
    String rows = "1.0 1000.0 0.0 4 0.1 0 0 -\n2.0 1000.0 0.0 5 0.2 0 0 -\n";
    assertThat(activity(rows, Optional.empty()).edenBytes()).isEmpty();
    assertThat(activity(rows, Optional.of(-24_000L)).edenBytes()).contains(1_000_000L);
  }

  @Test
  void jcmdGivesEdensUseByItsAddresses() {
    String parallel =
        " eden space 97280K, 30% used [0x00000000f5580000,0x00000000f5581000,0x00000000fb480000)\n";
    String serial =
        " eden space 103296K,  30% used [0x00000000e0000000, 0x00000000e0003000,"
            + " 0x00000000e64e0000)\n";
    assertThat(EdenGauge.growthBytes(parallel + serial)).contains(0x2000L);
    assertThat(EdenGauge.growthBytes(parallel)).isEmpty();
  }

  @Test
  void decimalCommasWarningsAndAFailedMethodAreNoObstacle() {
    String output =
        "Picked up JAVA_TOOL_OPTIONS: -Dx\n"
            + "Timestamp Compiled Failed Invalid Time FailedType FailedMethod\n"
            + "1,0 90 0 0 0,25 0\n"
            + "1,2 95 1 0 0,50 1 java/lang/String indexOf\n";
    assertThat(JstatRow.parse(output))
        .extracting(row -> row.get("Time").orElseThrow())
        .containsExactly(0.25, 0.5);
  }
}
