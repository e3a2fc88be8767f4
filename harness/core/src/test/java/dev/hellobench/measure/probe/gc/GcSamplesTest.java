package dev.hellobench.measure.probe.gc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GcSamplesTest {
  private static final String HEADER = "Timestamp EC EU YGC YGCT FGC FGCT CGC\n";

  private static GcActivity activity(String rows, Optional<Long> edenGrowthBytes) {
    return new GcSamples(
            JstatRow.parse(HEADER + rows), edenGrowthBytes, Optional.empty(), Optional.empty())
        .activity();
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
                Optional.of(3300 * 1024L),
                Optional.of(3L),
                Optional.of(0.5)));
  }

  @Test
  void edenIsCountedAtTheSizeThatItHad() {
    String rows = "1 1000 900 0 0 0 0 -\n2 2000 100 1 0 0 0 -\n3 2000 50 2 0 0 0 -\n";
    assertThat(activity(rows, Optional.empty()).edenBytes()).contains((100 + 2000 + 50) * 1024L);
  }

  @Test
  void aFullCollectionIsAPauseAndMayHaveFoundEdenHalfEmpty() {
    String first = "1 1000 0 0 0 0 0 -\n";
    GcActivity few = activity(first + "2 1000 50 2 0.25 1 0.5 -\n", Optional.empty());
    assertThat(few.pauses()).contains(3L);
    assertThat(few.pauseSeconds()).contains(0.75);
    assertThat(few.edenBytes()).isEmpty();
    GcActivity many = activity(first + "2 1000 50 20 0.25 1 0.5 -\n", Optional.empty());
    assertThat(many.edenBytes()).contains(20_050 * 1024L);
  }

  @Test
  void aDashIsMissingAndNotZero() {
    assertThat(activity("1.0 - - - - - - -\n2.0 - - - - - - -\n", Optional.empty()))
        .isEqualTo(GcActivity.UNKNOWN);
  }

  @Test
  void fewerThanTwoRowsTellNothing() {
    assertThat(activity("1 1000 100 7 0.25 1 0.5 -\n", Optional.of(5L)))
        .isEqualTo(GcActivity.UNKNOWN);
    assertThat(activity("", Optional.empty())).isEqualTo(GcActivity.UNKNOWN);
  }

  @Test
  void rowsOfTwoJvmsGiveNoNegativeFigures() {
    String rows = "9 1000 100 7 0.25 1 0.5 -\n1 1000 900 2 0.1 0 0 -\n";
    assertThat(activity(rows, Optional.empty())).isEqualTo(GcActivity.UNKNOWN);
  }

  @Test
  void aWindowWithoutPausesHasNoPauseTime() {
    GcActivity gc =
        activity("1 1000 100 7 0.25 0 0 -\n2 1000 200 7 0.25 0 0 -\n", Optional.empty());
    assertThat(gc.pauses()).contains(0L);
    assertThat(gc.pauseSeconds()).contains(0.0);
  }

  @Test
  void g1sPausesAreUnknownWithoutTheColumnForItsCycles() {
    String rows = "S0C EC YGC YGCT FGC FGCT\n0.0 1024 1 0.1 0 0\n0.0 1024 3 0.3 0 0\n";
    GcActivity gc =
        new GcSamples(JstatRow.parse(rows), Optional.empty(), Optional.empty(), Optional.empty())
            .activity();
    assertThat(gc.youngCollections()).contains(2L);
    assertThat(gc.pauses()).isEmpty();
  }

  @Test
  void g1sWholeRegionsAreTooCoarseForAFewMegabytes() {
    String first = "1 65536 1024 0 0 0 0 0\n";
    assertThat(activity(first + "2 65536 3072 0 0 0 0 0\n", Optional.empty()).edenBytes())
        .isEmpty();
    assertThat(activity(first + "2 65536 21504 0 0 0 0 0\n", Optional.empty()).edenBytes())
        .contains(20L << 20);
  }

  @Test
  void anEdenUseThatStandsStillIsNotBelieved() {
    String rows = "1.0 1000.0 0.0 4 0.1 0 0 -\n2.0 1000.0 0.0 5 0.2 0 0 -\n";
    assertThat(activity(rows, Optional.empty()).edenBytes()).isEmpty();
    assertThat(activity(rows, Optional.of(-24_000L)).edenBytes()).contains(1_000_000L);
  }

  @Test
  void g1sEdenMayBeAsFullAtTheEndAsAtTheStart() {
    String rows = "1 65536 2048 4 0.1 0 0 0\n2 65536 2048 5 0.2 0 0 0\n";
    assertThat(activity(rows, Optional.empty()).edenBytes()).contains(64L << 20);
  }

  @Test
  void jcmdGivesEdensUseByItsAddresses() {
    String parallel =
        " eden space 97280K, 30% used [0x00000000f5580000,0x00000000f5581000,0x00000000fb480000)\n";
    String serial =
        " eden space 103296K,  30% used [0x00000000e0000000, 0x00000000e0003000,"
            + " 0x00000000e64e0000)\n";
    assertThat(Jcmd.edenGrowthBytes(parallel + serial)).contains(0x2000L);
    assertThat(Jcmd.edenGrowthBytes(parallel)).isEmpty();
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

  @Test
  void withoutRowsNothingIsCounted() {
    assertThat(
            new GcSamples(List.of(), Optional.empty(), Optional.empty(), Optional.empty())
                .asCounted())
        .isEqualTo(GcActivity.UNKNOWN);
  }
}
