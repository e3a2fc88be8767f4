package dev.hellobench.importer.read;

import static dev.hellobench.testing.SavedOutputs.AGGREGATE;
import static dev.hellobench.testing.SavedOutputs.JTL;
import static dev.hellobench.testing.SavedOutputs.SUMMARISER;
import static dev.hellobench.testing.SavedOutputs.load;
import static dev.hellobench.testing.SavedOutputs.only;
import static dev.hellobench.testing.SavedOutputs.read;
import static dev.hellobench.testing.SavedOutputs.warnings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.LoadResult;
import dev.hellobench.testing.SavedOutputs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JMeterFilesTest {
  private static final String TOTAL = SUMMARISER.substring(SUMMARISER.indexOf("summary ="));

  @Test
  void aSummariserThatStopsBeforeTheEndGivesItsLastTotalAndSaysSo() {
    String text = SUMMARISER + SUMMARISER.lines().findFirst().orElseThrow();
    assertThat(load(text).completed()).isEqualTo(6000);
    assertThat(warnings(text)).containsExactly("cut_off 4");
    assertThat(read(SUMMARISER.replace(TOTAL, "")).refusals())
        .extracting(FoundResults.Refusal::line)
        .containsExactly(2);
  }

  @Test
  void totalsAreSeparateRunsUnlessOneCanFollowTheOther() {
    String later = TOTAL.replace("6000 in 00:00:40", "9000 in 00:01:00");
    assertThat(read(later + TOTAL).recordings()).hasSize(2);
    assertThat(read(TOTAL + "... end of run\n" + later).recordings()).hasSize(2);
    assertThat(warnings(TOTAL + later)).containsExactly("runs_joined 2");
  }

  @Test
  void anOldSummariserInALogIsRead() {
    assertThat(
            load("2012/01/02 10:00:00 INFO  - jmeter.reporters.Summariser: Generate Summary Results"
                    + " = 500 in 12.5s = 40.0/s Avg: 7 Min: 1 Max: 70 Err: 5 (1.00%)")
                .okRps())
        .isEqualTo(39.6);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "| Label | # Samples | Average | Max | Error % | Throughput |\n"
            + "|---|---|---|---|---|---|\n"
            + "| a b | 2,000 | 12 | 1,300 | 5.00% | 66.5/sec |",
        "Label # Samples Average Max Error % Throughput\nHome page 2000 12 1300 5.00% 3990/min",
        "sampler_label,aggregate_report_count,average,aggregate_report_max,aggregate_report_error%,aggregate_report_rate\n"
            + "TOTAL,2000,12,1300,0.05,66.5",
        "Label,Anz. der Proben,Durchschnitt,Max,% Fehler,Durchsatz\n"
            + "Gesamt,2000,12,1300,\"5,000%\",\"66,50000\"",
        "Label\t#Samples\tFAIL\tError %\tAverage\tMax\tTransactions/s\n"
            + "Total\t2000\t100\t5.00%\t12.00\t1300\t66.50\n"
            + "a\t2000\t100\t5.00%\t12.00\t1300\t66.50",
        "TOTAL,2000,12,9,20,31,64,1,1300,5.000%,66.50000,8.10,7.00"
      })
  void eachShapeOfTheAggregateReportIsRead(String table) {
    LoadResult load = load(table);
    assertThat(List.of(load.completed(), load.failed())).containsExactly(2000L, 100L);
    assertThat(load.reportedRps()).isEqualTo(66.5);
    assertThat(load.latency().maxMillis()).contains(1300.0);
  }

  @Test
  void aLatencyThatIsNoNumberIsLeftOutAndNamed() {
    String table = AGGREGATE.replace("1300", "2%");
    assertThat(load(table).latency().maxMillis()).isEmpty();
    assertThat(warnings(table)).contains("no_number 3");
  }

  @Test
  void withoutATotalEachSamplerIsAResult() {
    assertThat(read(AGGREGATE.replace("TOTAL", "Login")).recordings())
        .extracting(found -> found.setup().target().orElseThrow())
        .containsExactly("Home page", "Login");
    assertThat(read(AGGREGATE.replace("TOTAL", "Login")).recordings().get(0).warnings())
        .containsExactly(ImportNote.NO_TOTAL.at(3));
  }

  @Test
  void failuresThatComeFromARoundedShareAreCalledApproximate() {
    assertThat(warnings(AGGREGATE.replace("2000", "2000000").replace("0.000%", "0.123%")))
        .contains("failures_from_percent 3");
  }

  @Test
  void damagedAndCutOffRowsOfAJtlAreLeftOutAndNamed() {
    String text = JTL.replace("1200,Home", "12x0,Home") + "1700000010200,3,Ho";
    assertThat(load(text).completed()).isEqualTo(2);
    assertThat(warnings(text)).containsExactly("rows_skipped 3", "cut_off 5");
  }

  @Test
  void aQuoteThatNeverClosesCostsOneRow() {
    assertThat(load(JTL.replace("10,Home", "10,\"Home")).completed()).isEqualTo(2);
  }

  @Test
  void cellsMayBeSpelledAsASpreadsheetDoes() {
    assertThat(
            only(
                JTL.replace(",1200,", ",1.2E+03,")
                    .replace(",10,", ",１０,")
                    .replace("0004123", "0004.123")))
        .isEqualTo(only(JTL));
  }

  @Test
  void aLabelMayHoldAnyCharacterAndTheDelimiter() {
    assertThat(only(JTL.replace("Home", "\"首页 😀, \"\"new\"\"\"")).setup().target())
        .contains("首页 😀, \"new\"");
  }

  @Test
  void timeStampsMayBeDates() {
    String text =
        JTL.replace("1700000000123", "2025/03/04 23:59:55.123")
            .replace("1700000004123", "2025/03/04 23:59:59.123")
            .replace("1700000010093", "2025/03/05 00:00:05.093");
    assertThat(only(text)).isEqualTo(only(JTL));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.7E+12", "1700000000000", "03/04/25 10:00:00"})
  void timeStampsThatASpreadsheetRuinedGiveLatenciesButNoRate(String stamp) {
    Recording found = only(JTL.replaceAll("17[0-9]{11}", stamp).replace("true", "TRUE"));
    assertThat(found.okRps()).isEmpty();
    assertThat(found.latency().flatMap(Latency::maxMillis)).contains(1200.0);
    assertThat(found.warnings()).extracting(ImportNote::of).containsExactly(ImportNote.NO_RATE);
  }

  @Test
  void aTotalIsNotNamedAfterTheOnlyRowThatIsLeftOfSeveral() {
    assertThat(only(AGGREGATE).setup().target()).contains("Home page");
    assertThat(only(AGGREGATE.replace("page,2000", "page,500")).setup().target()).isEmpty();
  }

  @Test
  void aTransactionIsNoRequestUnlessNothingElseWasSaved() {
    String transaction =
        "1700000000123,9000,All,200,\"Number of samples in transaction : 3, number of failing"
            + " samples : 0\",U,,true,2\n";
    assertThat(load(JTL + transaction)).isEqualTo(load(JTL));
    assertThat(warnings(JTL + transaction)).containsExactly("transactions_left_out");
    assertThat(load(transaction).latency().maxMillis()).contains(9000.0);
  }

  @Test
  void aRunThatJMeterAppendedIsAResultOfItsOwn() {
    String ending = JTL.replaceFirst(",2\n$", ",1\n");
    String again = ending.substring(ending.indexOf('\n') + 1).replace("17000000", "17000009");
    assertThat(read(ending + again).recordings())
        .extracting(Recording::line, found -> found.okRps().orElseThrow())
        .containsExactly(tuple(1, 0.3), tuple(5, 0.3));
  }

  @Test
  void aLongSilenceThatMayBeAPauseGivesNoRate() {
    String text = JTL + "1700000900001,5,Home,200,OK,U,,true,2\n";
    assertThat(load(text).completed()).isEqualTo(4);
    assertThat(only(text).reportedRps()).isEmpty();
    assertThat(warnings(text)).containsExactly("no_rate_across_gap 5");
  }

  @Test
  void noSamplesGiveNoResultAndTheReason() {
    String zeros =
        ",0,0,0,0,0,0,9223372036854775807,-9223372036854775808,0.000%,.00000,0.00,0.00\n";
    for (String text :
        List.of(
            AGGREGATE.lines().findFirst().orElseThrow() + "\nTOTAL" + zeros,
            SavedOutputs.WRK.replace("20005", "0").replace("2000.50", "0.00"))) {
      assertThat(read(text).recordings()).isEmpty();
      assertThat(SavedOutputs.refusal(text).reason().english()).contains("has no requests");
    }
    FoundResults oneUnused = read(AGGREGATE.replaceFirst("TOTAL.*\n", "Login" + zeros));
    assertThat(oneUnused.recordings()).extracting(Recording::line).containsExactly(2);
    assertThat(oneUnused.refusals()).extracting(FoundResults.Refusal::line).containsExactly(3);
  }
}
