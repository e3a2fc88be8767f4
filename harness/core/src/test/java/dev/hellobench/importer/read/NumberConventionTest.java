package dev.hellobench.importer.read;

import static dev.hellobench.testing.SavedOutputs.AB;
import static dev.hellobench.testing.SavedOutputs.JSTAT;
import static dev.hellobench.testing.SavedOutputs.JTL;
import static dev.hellobench.testing.SavedOutputs.SUMMARISER;
import static dev.hellobench.testing.SavedOutputs.WRK;
import static dev.hellobench.testing.SavedOutputs.load;
import static dev.hellobench.testing.SavedOutputs.only;
import static dev.hellobench.testing.SavedOutputs.read;
import static dev.hellobench.testing.SavedOutputs.refusal;
import static dev.hellobench.testing.SavedOutputs.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.load.LoadResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberConventionTest {
  private static final String HEADER = "Label;# Samples;Average;Max;Error %;Throughput;KB/sec\n";
  private static final String UNDECIDED = HEADER + "Cart;900;8;40;0%;2.750;3\n";

  private static List<Double> rates(String text) {
    return read(text).recordings().stream().flatMap(each -> each.reportedRps().stream()).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Cart;900;8;40;0%;2.750;3,5     |900  |2750",
        "Cart;900;8;40;0%;2.750;3.5     |900  |2.75",
        "Cart;900;8;40;0%;2,750;3,5     |900  |2.75",
        "Cart;900;8;40;0%;2,750;3.5     |900  |2750",
        "Cart;900;8;40;1,000%;2.750;3   |900  |2750",
        "Cart;45.678;8;40;0%;2.750;3    |45678|2750",
        "Cart;45,678;8;40;0%;2.750;3    |45678|2.75",
        "Cart;45.000;8;40;0%;2.750;3    |45000|2750",
        "Cart;900;8;1.400;0%;2.750;3    |900  |2750",
        "Cart;45.000;8.000;40.000;0.000%;2.750;3.000|45|2.75"
      })
  void theOtherCellsOfATableDecide(String row, long samples, double rate) {
    LoadResult load = load(HEADER + row);
    assertThat(load.completed()).isEqualTo(samples);
    assertThat(load.reportedRps()).isEqualTo(rate);
    assertThat(warnings(HEADER + row)).doesNotContain("ambiguous_number 2");
  }

  @Test
  void soDoLaterRowsAndOtherOutputs() {
    assertThat(rates(UNDECIDED + "Pay;900;8;40;0%;7,5;3\n")).containsExactly(2750.0, 7.5);
    assertThat(rates(UNDECIDED + WRK)).containsExactly(2.75, 2000.5);
    assertThat(rates(UNDECIDED + SUMMARISER.replace('.', ','))).containsExactly(2750.0, 150.0);
  }

  @Test
  void anOutputsOwnNumbersComeBeforeThoseOfAnotherTool() {
    assertThat(rates(WRK + UNDECIDED.replace(";3\n", ";3,5\n"))).containsExactly(2000.5, 2750.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        UNDECIDED,
        UNDECIDED + "Version 1.5 was used, at 10.20.30.40.\n",
        HEADER + "Cart;45.678;8;40;0.00%;2.750;3\n",
        "\nRPS: 2.750 (requests/second)\nMax: 40ms\n"
      })
  void whatStaysAmbiguousIsRefusedWithItsCell(String text) {
    assertThat(read(text).recordings()).isEmpty();
    assertThat(refusal(text).line()).isEqualTo(2);
    assertThat(refusal(text).reason().english()).contains("'2.750'", "Write 2750", "or 2.7500");
  }

  @Test
  void outputsThatDisagreeDecideNothingButAreRead() {
    String text = UNDECIDED + WRK + SUMMARISER.replace('.', ',');
    assertThat(rates(text)).containsExactly(2000.5, 150.0);
    assertThat(refusal(text).line()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2.750", "2,750"})
  void aRateIsItsCountOverItsTime(String rate) {
    assertThat(rates("27500 requests in 10s\nRequests/sec: " + rate)).containsExactly(2750.0);
    assertThat(rates("275 requests in 100s\nRequests/sec: " + rate)).containsExactly(2.75);
    assertThat(rates("(took 00:00:12.5)\nStatus 200: 30250\nRPS: " + rate + " (requests/second)"))
        .containsExactly(2750.0);
    assertThat(rates("summary = 275 in 00:01:40 = " + rate + "/s Avg: 7 Min: 1 Max: 9 Err: 0 (0%)"))
        .containsExactly(2.75);
  }

  @Test
  void latenciesAndTimesFollowTheConventionToo() {
    assertThat(load(AB.replace("1420", "1,420"))).isEqualTo(load(AB));
    assertThat(load(AB.replace('.', ',').replace("1420", "1.420"))).isEqualTo(load(AB));
    assertThat(load(WRK.replace("1.25s", "1.250s"))).isEqualTo(load(WRK));
    assertThat(only(JSTAT.replace("1.100", "1,100").replace("1.350", "1,350")).gc())
        .hasValueSatisfying(gc -> assertThat(gc.youngSeconds()).contains(250.0));
  }

  @Test
  void aJtlHasWholeMillisecondsUnlessOtherRowsHaveDecimals() {
    String grouped = JTL.replace(",1200,", ",1.200,");
    assertThat(load(grouped)).isEqualTo(load(JTL));
    assertThat(refusal(grouped.replace(",30,", ",0.030,")).line()).isEqualTo(3);
  }

  @Test
  void anErrorShareWithoutItsSignIsReadOnlyIfOneReadingFits() {
    assertThat(load(HEADER + "Cart;40;8;40;0.05;7;3\n").failed()).isEqualTo(2);
    assertThat(load(HEADER + "Cart;2000;8;40;2.5;7;3\n").failed()).isEqualTo(50);
    assertThat(refusal(HEADER + "Cart;2000;8;40;0.05;7;3\n").reason().english()).contains("'0.05'");
  }
}
