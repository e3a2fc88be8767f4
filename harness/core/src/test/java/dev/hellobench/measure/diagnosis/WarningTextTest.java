package dev.hellobench.measure.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.testing.FakeMeasurement;
import dev.hellobench.text.Json;
import dev.hellobench.text.Language;
import dev.hellobench.text.Message;
import dev.hellobench.text.Messages;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

class WarningTextTest {
  private static String chinese(Warning warning) {
    return Messages.in(Language.ZH, warning::text);
  }

  private static Warning read(JsonNode stored) {
    return Json.storedReader(stored, Warning.class).readValue(stored);
  }

  private static Warning errors() {
    FakeMeasurement seen = new FakeMeasurement();
    seen.errors = Map.of("status", 604L, "timeout", 3L);
    return Errors.warning(seen.measurement().load()).orElseThrow();
  }

  @ParameterizedTest
  @EnumSource
  void aWarningIsAtMostTwoSentencesAndHasItsChinese(Warning.Kind kind) {
    Map<String, ?> otherCause =
        Map.of("sent", 1, "connections", 1, "limit", "0 s", "watched", true);
    for (Warning warning : List.of(kind.with(Map.of()), kind.with(otherCause))) {
      assertThat(warning.text().split("(?<=\\.) ")).hasSizeBetween(1, 2);
      assertThat(chinese(warning)).endsWith("。");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aBottleneckHasItsChinese(Bottleneck.Kind kind) {
    assertThat(Messages.in(Language.ZH, kind::heading)).isNotEqualTo(kind.heading());
  }

  @Test
  void aServersWordsStayAsTheyAre() {
    Message words = Message.verbatim("said $1 \\ {fault}");
    assertThat(Warning.Kind.EXPECTED_FAULT.with(Map.of("fault", words)).text())
        .contains("said $1 \\ {fault}");
  }

  @Test
  void aCountOfErrorsCannotBeTakenForAStatusCodeHoweverItWasStored() {
    JsonNode byKind =
        Json.MAPPER.valueToTree(
            Map.of("kind", "errors", "values", Map.of("counts", "status 604, timeout 3")));
    for (Warning warning : List.of(read(Json.toStored(errors())), read(byKind))) {
      assertThat(warning.text()).contains("(604 with a wrong status, 3 with a timeout)");
      assertThat(chinese(warning)).contains("604 次状态码不对，3 次超时").doesNotContain("failed");
    }
  }

  @Test
  void countsThatWereStoredAsASentenceAreShownAsTheyAre() {
    assertThat(read(Json.MAPPER.valueToTree(errors())).text())
        .contains("(604 with a wrong status, 3 with a timeout)");
  }
}
