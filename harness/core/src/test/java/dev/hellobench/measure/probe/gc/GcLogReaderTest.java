package dev.hellobench.measure.probe.gc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GcLogReaderTest {
  private static GcActivity read(String log) {
    GcTally tally = new GcTally();
    GcLogReader.eventsIn(log).forEach(tally::add);
    return tally.activity();
  }

  private static void assertCounts(
      GcActivity gc, long young, long full, long pauses, double millis) {
    assertThat(List.of(gc.youngCollections(), gc.fullCollections(), gc.pauses()))
        .containsExactly(Optional.of(young), Optional.of(full), Optional.of(pauses));
    assertThat(1000 * gc.pauseSeconds().orElseThrow()).isCloseTo(millis, within(1e-6));
  }

  @Test
  void concurrentWorkAndTheStartOfAPauseAreNoPauses() {
    GcActivity gc =
        read(
            """
            [0.110s][info][gc,start] GC(9) Pause Young (Concurrent Start) (G1 Evacuation Pause)
            [0.110s][info][gc,phases] GC(9)   Evacuate Collection Set: 1.1ms
            [0.110s][info][gc] GC(9) Pause Young (Concurrent Start) (G1 Evacuation Pause) 53M->34M(64M) 1,500ms
            [0.115s][info][gc] GC(10) Pause Remark 41M->41M(64M) 0.250ms
            [0.119s][info][gc] GC(10) Concurrent Mark Cycle 9.563ms
            GC(21) Pause Full (G1 Compaction Pause) 63M->25M(64M) 9.000ms
            """);

    assertCounts(gc, 1, 1, 3, 10.75);
    assertThat(gc.logged().orElseThrow().longestMillis()).contains(9.0);
  }

  @Test
  void aFullCollectionWithinAYoungOneIsNotCountedTwice() {
    assertCounts(
        read(
            """
            [1.0s][info][gc] GC(8) Pause Full (Allocation Failure) 59M->27M(61M) 10.000ms
            [1.0s][info][gc] GC(7) Pause Young (Allocation Failure) 59M->27M(61M) 10.500ms
            """),
        1,
        1,
        2,
        10.5);
  }

  @Test
  void zgcHasCyclesPausesAndStalls() {
    GcActivity gc =
        read(
            """
            [0.071s][info][gc] GC(3) Minor Collection (Allocation Stall)
            [0.072s][info][gc,phases] GC(3) y: Pause Mark Start 0.011ms
            [0.073s][info][gc,phases] GC(3) y: Young Generation 32M(50%)->26M(41%) 0.003s
            [0.074s][info][gc] GC(3) Minor Collection (Allocation Stall) 32M(50%)->26M(41%) 0.003s
            [0.176s][info][gc] Allocation Stall (main) 1.619ms
            [0.180s][info][gc,phases] GC(4) O: Pause Mark End 0.005ms
            """);

    assertCounts(gc, 1, 0, 2, 0.016);
    assertThat(gc.logged().orElseThrow().allocationStalls()).isEqualTo(1);
  }

  @Test
  void withoutItsPhasesThePausesOfZgcAreUnknownAndNotZero() {
    GcActivity gc = read("[0.142s][info][gc] GC(0) Garbage Collection (Warmup) 48M(75%)->14M(22%)");

    assertThat(gc.pauses()).isEmpty();
    assertThat(gc.pauseSeconds()).isEmpty();
  }

  @Test
  void theShortPausesOfCmsAreNoFullCollectionsButItsFailureIs() {
    assertCounts(
        read(
            """
            0.077: [GC (Allocation Failure) 0.077: [ParNew
            Desired survivor size 1114112 bytes, new threshold 1 (max 6)
            : 17472K->2175K(19648K), 0.0018000 secs] 17472K->2697K(63360K), 0.0020000 secs] [Times: user=0.00 sys=0.00, real=0.00 secs]
            0.399: [GC (CMS Initial Mark) [1 CMS-initial-mark: 23159K(43712K)] 25688K(63360K), 0.0001000 secs]
            0.401: [CMS-concurrent-mark: 0.002/0.002 secs] [Times: user=0.01 sys=0.00, real=0.00 secs]
            0.402: [GC (CMS Final Remark) [YG occupancy: 3931 K (19648 K)]0.402: [Rescan (parallel) , 0.0001078 secs] 27389K(63360K), 0.0005000 secs]
            0.500: [GC (Allocation Failure) 0.500: [ParNew: 19647K->19647K(19648K), 0.0000200 secs]0.500: [CMS0.501: [CMS-concurrent-mark: 0.002/0.003 secs] [Times: user=0.01 sys=0.00, real=0.00 secs]
             (concurrent mode failure): 43000K->27000K(43712K), 0.0090000 secs] 62647K->27000K(63360K), [Metaspace: 2745K->2745K(1056768K)], 0.0100000 secs]
            """),
        1,
        1,
        4,
        12.6);
  }

  @Test
  void g1OnJdk8HasPausesBetweenItsConcurrentPhases() {
    assertCounts(
        read(
            """
            0.051: [GC pause (G1 Evacuation Pause) (young), 0.0020000 secs]
                  [GC Worker Start (ms): Min: 51.9, Avg: 51.9, Max: 52.0, Diff: 0.0]
            0.516: [GC concurrent-mark-end, 0.0033191 secs]
            0.521: [GC remark 0.521: [GC ref-proc, 0.0000216 secs], 0.0008000 secs]
            0.522: [GC cleanup 39141K->39141K(65536K), 0.0002000 secs]
            0.551: [GC pause (G1 Evacuation Pause) (mixed)-- 40447K->36351K(65536K), 0.0010000 secs]
            """),
        2,
        0,
        4,
        4);
  }

  @Test
  void theHeapIsTheWholeOneAndTheTimeIsNotTheDate() {
    assertThat(
            GcLogReader.eventsIn(
                "2026-01-02T05:44:22.648+0800: 0.661: [Full GC (Ergonomics) [PSYoungGen:"
                    + " 1888K->0K(17920K)] 4096K->1024K(61952K), [Metaspace:"
                    + " 2745K->2745K(1056768K)], 0.0100000 secs]"))
        .containsExactly(
            new GcEvent(
                GcEvent.Kind.FULL_PAUSE,
                Optional.of(0.661),
                10,
                Optional.of(new GcEvent.HeapUse(4, 1))));
  }
}
