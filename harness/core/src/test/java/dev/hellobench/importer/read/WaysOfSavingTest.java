package dev.hellobench.importer.read;

import static dev.hellobench.testing.SavedOutputs.AB;
import static dev.hellobench.testing.SavedOutputs.AGGREGATE;
import static dev.hellobench.testing.SavedOutputs.ALL;
import static dev.hellobench.testing.SavedOutputs.JSTAT;
import static dev.hellobench.testing.SavedOutputs.JTL;
import static dev.hellobench.testing.SavedOutputs.SB;
import static dev.hellobench.testing.SavedOutputs.SUMMARISER;
import static dev.hellobench.testing.SavedOutputs.WRK;
import static dev.hellobench.testing.SavedOutputs.load;
import static dev.hellobench.testing.SavedOutputs.only;
import static dev.hellobench.testing.SavedOutputs.read;
import static dev.hellobench.testing.SavedOutputs.warnings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.hellobench.measure.load.Latency;
import dev.hellobench.measure.load.Line;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WaysOfSavingTest {
  private static List<?> figures(FoundResults results) {
    return results.recordings().stream()
        .map(
            found ->
                List.of(found.tool(), found.setup(), found.load(), found.gc(), found.warnings()))
        .toList();
  }

  static List<Named<UnaryOperator<String>>> waysOfSaving() {
    return List.of(
        named("CRLF", text -> text.replace("\n", "\r\n")),
        named("CR", text -> text.replace("\n", "\r")),
        named("no last line end", String::stripTrailing),
        named("double spacing", text -> text.replace("\n", "\n\n")),
        named("collapsed spacing", text -> text.replaceAll("\\h+", " ")),
        named("tabs", text -> text.replaceAll(" {2,}", "\t")),
        named("no-break spaces", text -> text.replace(' ', '\u00A0')),
        named("entities", text -> text.replace(" ", "&nbsp;").replace("\n", "<br>\n")),
        named("colours", text -> text.replaceAll("(?m)^.+$", "\u001b[1;32m$0\u001b[0m")),
        named("a quote", text -> text.replaceAll("(?m)^", "> ")),
        named("bold figures", text -> text.replaceAll("[0-9][0-9.]+", "**$0**")),
        named(
            "prose and a fence",
            text ->
                "We got 99% of it, in 3 runs:\n```text\n"
                    + text
                    + "```\n2 things stand out, 50% 7 times.\n"));
  }

  @ParameterizedTest
  @MethodSource("waysOfSaving")
  void theWayOfSavingChangesNothing(UnaryOperator<String> saved) {
    for (String text : ALL) {
      assertThat(figures(read(saved.apply(text))))
          .as(text)
          .hasSize(1)
          .isEqualTo(figures(read(text)));
    }
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "GBK,false"})
  void chineseHeadingsAreReadInEachEncoding(String charset, boolean marked) {
    String table = "Label,# 样本,平均值,最大值,异常 %,吞吐量\n首页,20,5,9,0.00%,2.5\n总体,20,5,9,0.00%,2.5\n";
    FoundResults results =
        read(((marked ? "\uFEFF" : "") + table).getBytes(Charset.forName(charset)));
    assertThat(results.recordings())
        .singleElement()
        .extracting(found -> found.setup().target())
        .isEqualTo(Optional.of("首页"));
  }

  @Test
  void germanNamesAreReadInWindows1252() {
    String table =
        "Label,Anz. der Proben,Durchschnitt,% Fehler,Durchsatz\nÜbersicht,20,5,0.00%,2.5\n";
    assertThat(read(table.getBytes(Charset.forName("windows-1252"))).recordings())
        .extracting(found -> found.setup().target())
        .containsExactly(Optional.of("Übersicht"));
  }

  @Test
  void utf16WithoutItsMarkKeepsItsLineNumbers() {
    byte[] bytes = ("notes\n\n" + WRK).replace("\n", "\r\n").getBytes(Charset.forName("UTF-16LE"));
    assertThat(read(bytes).recordings()).extracting(Recording::line).containsExactly(3);
  }

  @Test
  void decimalCommasAndSemicolonsChangeNothing() {
    for (String text :
        List.of(
            WRK, AB, SB, SUMMARISER, JSTAT, AGGREGATE.replace(',', ';'), JTL.replace(',', ';'))) {
      assertThat(
              only(
                  text.replaceAll("(?<=[0-9])\\.(?=[0-9])", ",").replace("127,0,0,1", "127.0.0.1")))
          .isEqualTo(only(text));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"20,005|2,000.50", "20.005|2.000,50", "20 005|2 000,50", "20’005|2’000.50"})
  void thousandsMayBeSeparated(String count, String rate) {
    assertThat(only(WRK.replace("20005", count).replace("2000.50", rate))).isEqualTo(only(WRK));
  }

  @Test
  void aRateThatLostDigitsIsDoubted() {
    assertThat(warnings(WRK.substring(0, WRK.indexOf("00.50")))).contains("rate_disagrees 12");
  }

  @Test
  void aLogsPrefixAndLostLineEndsChangeNothing() {
    for (String text : List.of(WRK, AB, SB)) {
      assertThat(load(text.replaceAll("(?m)^", "bench_1  | 2025-03-04T10:00:00Z ")))
          .isEqualTo(load(text));
      assertThat(load(text.replace("\n", " "))).isEqualTo(load(text));
    }
  }

  @Test
  void severalRunsOfSeveralToolsComeInTheirOrder() {
    String all = String.join("\nThen:\n", ALL);
    FoundResults results =
        read(all + "\nAgain:\n" + all.replace("summary =   6000", "summary =   5990"));
    assertThat(results.recordings())
        .extracting(Recording::tool)
        .containsExactly(
            "wrk", "ab", "sb", "jmeter", "jmeter", "jmeter", "jstat", "wrk", "ab", "sb", "jmeter",
            "jmeter", "jmeter", "jstat");
    assertThat(results.recordings()).allMatch(found -> found.warnings().isEmpty());
  }

  @Test
  void aRunThatIsCutOffLendsNothingToTheNext() {
    FoundResults results =
        read(WRK.substring(0, WRK.indexOf("  20005")) + WRK.replaceAll("(?m)^ +[0-9]+%.*\n", ""));
    assertThat(results.refusals()).extracting(FoundResults.Refusal::line).containsExactly(1);
    assertThat(results.recordings())
        .singleElement()
        .matches(found -> found.latency().flatMap(Latency::p99Millis).isEmpty());
  }

  @Test
  void anArchiveIsNotSearched() {
    byte[] bytes = new byte[100_000];
    new Random(1).nextBytes(bytes);
    byte[] text = ("\n" + WRK).getBytes(UTF_8);
    System.arraycopy(text, 0, bytes, 70_000, text.length);
    assertThat(read(bytes).recordings()).isEmpty();
  }

  @Test
  void noCutOrDamageEndsInAnException() {
    Random random = new Random(1);
    for (String text : ALL) {
      for (int round = 0; round < 25; round++) {
        StringBuilder damaged =
            new StringBuilder(text.substring(0, text.length() - random.nextInt(text.length() / 2)));
        damaged.insert(
            random.nextInt(damaged.length()),
            List.of("99999999999999999999", ",", ".", "\"", "-", "\n").get(round % 6));
        assertThat(read(damaged.toString()).recordings())
            .allMatch(found -> found.okRps().orElse(0.0) >= 0);
      }
    }
  }

  @Test
  void anOverlongLineIsNotCutWithinACharacter() {
    String kept = SavedLine.of(new Line(1, "x" + "😀".repeat(5000) + "x")).cells();
    assertThat(kept).contains("😀").matches(UTF_8.newEncoder()::canEncode);
  }
}
