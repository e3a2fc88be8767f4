package dev.hellobench.importer.read;

import static dev.hellobench.testing.SavedOutputs.JTL;
import static dev.hellobench.testing.SavedOutputs.WRK;
import static dev.hellobench.testing.SavedOutputs.XML_JTL;
import static dev.hellobench.testing.SavedOutputs.load;
import static dev.hellobench.testing.SavedOutputs.only;
import static dev.hellobench.testing.SavedOutputs.read;
import static dev.hellobench.testing.SavedOutputs.refusal;
import static dev.hellobench.testing.SavedOutputs.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XmlJtlTest {
  private static final String CUT_OFF = XML_JTL.substring(0, XML_JTL.indexOf(" ts=\"1700000010"));

  @Test
  void itGivesTheFiguresOfTheSameSamplesInCsvAndCountsNoSubSample() {
    assertThat(load(XML_JTL)).isEqualTo(load(JTL));
    assertThat(only(XML_JTL).setup()).isEqualTo(only(JTL).setup());
    assertThat(warnings(XML_JTL)).isEmpty();
    assertThat(
            load(XML_JTL.replace("s=\"true\"", "s=\"false\"").replace("\"200\"", "\"503\""))
                .errors())
        .isEqualTo(Map.of("status", 3L));
  }

  @Test
  void aTransactionThatHoldsItsRequestsCountsOnce() {
    String parent = "rm=\"Number of samples in transaction : 2\" na=\"2\">";
    assertThat(load(XML_JTL.replace("rm=\"OK\" na=\"2\">", parent))).isEqualTo(load(JTL));
  }

  @Test
  void whateverAnAnswerHoldsChangesNothing() {
    for (String body : List.of(WRK, "&#x0;&#27;&#xd83d;\u0001", "\n```\n")) {
      assertThat(load(XML_JTL.replace("BODY", body))).isEqualTo(load(JTL));
    }
  }

  @Test
  @Tag("slow")
  void anAnswerMayBeAnEndlessLineOfEscapedMarkup() {
    assertThat(load(XML_JTL.replace("BODY", "&lt;p&gt;".repeat(250_000)))).isEqualTo(load(JTL));
  }

  @Test
  @Tag("slow")
  void noSampleIsLostInAFileOfOneEndlessLine() {
    String sample = "<httpSample t=\"5\" ts=\"1700000000123\" s=\"true\" lb=\"首页\"/>";
    Recording found = only("<testResults>" + sample.repeat(40_000) + "</testResults>");
    assertThat(found.load().orElseThrow().completed()).isEqualTo(40_000);
    assertThat(found.setup().target()).contains("首页");
  }

  @Test
  void itMayStandAmongNotesAndOtherOutputs() {
    String samples =
        XML_JTL.substring(XML_JTL.indexOf("<httpSample"), XML_JTL.indexOf("</testResults"));
    String notes =
        "<testResults> is its root.\n" + XML_JTL + "```xml\n" + CUT_OFF + "\n```\n" + samples + WRK;
    assertThat(read(notes).recordings())
        .extracting(found -> found.load().orElseThrow().completed())
        .containsExactly(3L, 2L, 3L, 20_005L);
  }

  @Test
  void aFileThatIsCutOffGivesItsWholeSamplesAndSaysSo() {
    assertThat(load(CUT_OFF).completed()).isEqualTo(2);
    assertThat(warnings(CUT_OFF)).containsExactly("cut_off 9");
    assertThat(read(CUT_OFF + "\n" + XML_JTL).recordings()).hasSize(2);
  }

  @Test
  void aDamagedOrEmptyFileGivesNoResult() {
    String damaged = XML_JTL.replace("</responseData>", "</other>");
    assertThat(read(damaged).recordings()).isEmpty();
    assertThat(refusal(damaged).line()).isEqualTo(7);
    assertThat(refusal(XML_JTL.replace("t=\"30\"", "")).reason().english()).contains("row 9");
    assertThat(refusal("<testResults version=\"1.2\">\n</testResults>").reason().english())
        .contains("no samples");
  }

  @Test
  void noEntityIsLookedUp(@TempDir Path folder) throws IOException {
    Path other =
        Files.writeString(folder.resolve("other.xml"), "<sample t=\"1\" ts=\"1\" s=\"true\"/>");
    String text =
        XML_JTL
            .replace("?>", "?><!DOCTYPE testResults [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>")
            .replace("<sample ", "<!-- -->&e;<sample ");
    assertThat(read(text).recordings()).isEmpty();
    assertThat(refusal(text).reason().english()).contains("not valid XML");
  }
}
