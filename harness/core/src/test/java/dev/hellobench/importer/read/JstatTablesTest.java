package dev.hellobench.importer.read;

import static dev.hellobench.testing.SavedOutputs.JSTAT;
import static dev.hellobench.testing.SavedOutputs.only;
import static dev.hellobench.testing.SavedOutputs.read;
import static dev.hellobench.testing.SavedOutputs.warnings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hellobench.measure.probe.gc.GcActivity;
import dev.hellobench.testing.SavedOutputs;
import java.util.List;
import org.junit.jupiter.api.Test;

class JstatTablesTest {
  private static final List<String> LINES = JSTAT.lines().map(line -> line + "\n").toList();

  private static List<Long> youngCollections(String text) {
    return read(text).recordings().stream()
        .map(found -> found.gc().orElseThrow().youngCollections().orElseThrow())
        .toList();
  }

  @Test
  void theFiguresAreTheLastRowMinusTheFirst() {
    GcActivity gc = only(JSTAT).gc().orElseThrow();
    assertThat(List.of(gc.youngCollections().orElseThrow(), gc.fullCollections().orElseThrow()))
        .containsExactly(7L, 2L);
    assertThat(gc.youngSeconds().orElseThrow()).isCloseTo(0.25, within(1e-9));
  }

  @Test
  void aSingleRowCountsFromTheStartOfTheJvm() {
    assertThat(youngCollections(LINES.get(0) + LINES.get(1))).containsExactly(10L);
    assertThat(warnings(LINES.get(0) + LINES.get(1))).containsExactly("since_jvm_start");
  }

  @Test
  void aRepeatedHeaderGoesOnButAnotherCallOrAnotherJvmDoesNot() {
    String first = LINES.get(0) + LINES.get(1);
    String second = LINES.get(0) + LINES.get(2);
    assertThat(youngCollections(first + second)).containsExactly(7L);
    assertThat(youngCollections(first + "$ jstat -gcutil 42\n" + second)).containsExactly(10L, 17L);
    assertThat(youngCollections(JSTAT + LINES.get(1) + LINES.get(2))).containsExactly(7L, 7L);
  }

  @Test
  void wrappedLinesCausesAndClocksChangeNothing() {
    assertThat(youngCollections(JSTAT.replaceAll("(?m)^((?: +\\S+){8})", "$1\n")))
        .containsExactly(7L);
    assertThat(
            youngCollections(
                JSTAT
                    .replace(" GCT\n", " GCT LGCC GCC\n")
                    .replace("0\n", "0 Allocation Failure No GC\n")))
        .containsExactly(7L);
    assertThat(youngCollections(JSTAT.replaceAll("(?m)^", "10:00:01 "))).containsExactly(7L);
    assertThat(
            youngCollections(JSTAT.replace('.', ',').replace(" GCT\n", " GCT <- see, it grows\n")))
        .containsExactly(7L);
    assertThat(youngCollections(JSTAT.replaceAll("(?<=\\S) +", ","))).containsExactly(7L);
  }

  @Test
  void aLastRowThatIsCutOffIsNamed() {
    assertThat(warnings(JSTAT + " 0.00  50.00  10.00  22")).containsExactly("cut_off 4");
  }

  @Test
  void shenandoahsPhasesAreNoFullCollections() {
    String text =
        "S0 S1 E O M CCS YGC YGCT FGC FGCT CGC CGCT GCT\n"
            + "- - - 9.0 95.0 90.0 0 0.000 8 0.020 - - 0.020\n"
            + "- - - 9.5 95.0 90.0 0 0.000 40 0.090 - - 0.090\n";
    assertThat(only(text).gc().orElseThrow().fullCollections()).isEmpty();
    assertThat(warnings(text)).containsExactly("no_generations");
  }

  @Test
  void aTimeThatFellIsUnknownAndNotNegative() {
    GcActivity gc =
        SavedOutputs.only(SavedOutputs.JSTAT.replace("1.350", "0.350")).gc().orElseThrow();
    assertThat(gc.youngCollections()).contains(7L);
    assertThat(gc.youngSeconds()).isEmpty();
  }
}
